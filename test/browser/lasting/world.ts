import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { openStage } from '../../support/stage.ts';
import { button, identityOf } from '../support.ts';

// The tests in this folder run on SQLite, and again on two nodes. Their servers are in this process, on a clock that
// ticks by itself and can also be moved on by days.

const TICK_MS = 100;

export async function openWorld(hall, env) {
  const stage = await openStage({ env });
  const other = await stage.otherNode();
  let work = Promise.resolve();
  /** One thing at a time moves the clock. */
  const inTurn = (task) => (work = work.then(task));
  let isOver = false;
  const ticking = (async () => {
    for (; !isOver; await sleep(TICK_MS)) await inTurn(() => stage.clock.advance(TICK_MS));
  })();
  onTestFinished(() => {
    isOver = true;
    return ticking;
  });

  /** A new browser, at an address of the first node or of `node`. It has its player by the time that this returns. */
  async function open(path = '/', { node = stage, ...options } = {}) {
    const page = await hall.visit(path, { baseURL: node.url, ...options });
    await nameButton(page).waitFor();
    return page;
  }

  return {
    stage,
    other,
    open,
    passTime: (ms) => inTurn(() => stage.passTime(ms)),
    restart: () =>
      inTurn(async () => {
        const nodes = [...new Set([stage, other])];
        for (const node of nodes) await node.service.close();
        for (const node of nodes) await node.start();
      }),
    /** A new browser on the other node, which has become the same player as `page` by a transfer link. */
    async secondDevice(page, options) {
      const { token, player } = await identityOf(page);
      const { code } = await stage.call('POST', '/players/me/transfer', { token });
      const device = await open(`/carry#${code}`, { node: other, ...options });
      await button(device, `Play as ${player.name}`).click();
      await headline(device).waitFor();
      return device;
    },
  };
}

export const nameButton = (page) => page.getByRole('button', { name: 'change your name' });
export const headline = (page) => page.getByRole('heading', { name: 'Pull up a chair.' });
export const shownName = async (page) => (await nameButton(page).getAttribute('aria-label')).split(':')[0];

export async function newTab(page, path = '/') {
  const tab = await page.context().newPage();
  await tab.goto(path);
  await nameButton(tab).waitFor();
  return tab;
}

export async function openPlayerPage(page) {
  await nameButton(page).click();
  await page.getByRole('link', { name: 'Recovery key, devices' }).click();
}

/** What Safari does after a week: all that scripts have stored goes, and cookies stay. */
export async function loseStorage(page) {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin,
    storageTypes: 'local_storage,service_workers',
  });
  const { origins } = await page.context().storageState();
  if (origins.length > 0) throw new Error('The storage is still there.');
}
