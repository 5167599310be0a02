import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../browser/chromium.ts';
import { square, startGame } from '../browser/steps.ts';
import { register, Visitor } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { printTable, round } from './statistics.ts';

const FRAME_MS = 1000 / 60;

/** Kilobytes of script that a first visit loads: gzipped, and as the server sent it. */
async function weigh(page, path) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto(path, { waitUntil: 'networkidle' });
  let [gzipped, sent] = [0, 0];
  for (const script of scripts) {
    gzipped += gzipSync(await script.body()).length;
    sent += (await script.request().sizes()).responseBodySize;
  }
  await page.close();
  return [round(gzipped / 1000), round(sent / 1000)];
}

/** The frames that are dropped, of 300, while a knight is carried round the board for five seconds. */
async function droppedInDrag(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const board = await page.getByRole('grid').boundingBox();
  await square(page, 'g1').hover();
  await page.mouse.down();
  await sleep(200);
  let isOver = false;
  const frames = page
    .evaluate(async () => {
      const times = [];
      while (times.length <= 300) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    })
    .finally(() => {
      isOver = true;
    });
  for (let angle = 0; !isOver; angle += 0.06) {
    const at = (wave) => board.width * (0.5 + 0.4 * wave(angle));
    await page.mouse.move(board.x + at(Math.cos), board.y + at(Math.sin));
  }
  if ((await page.locator('[data-carried]').count()) !== 1) throw new Error('No piece was carried.');
  await page.mouse.move(0, 0);
  await page.mouse.up();
  return (await frames).reduce((sum, ms) => sum + Math.max(0, Math.round(ms / FRAME_MS) - 1), 0);
}

export async function measurePage() {
  const [server, browser] = [await turnhall.start(), await launchChromium({ isWhole: true })];
  const newPage = (locale = 'en-GB') => browser.newPage({ baseURL: server.url, locale });
  try {
    const host = await new Visitor(server.url, await register(server.url, 'Host')).connected();
    const rows = [
      ['the home page', ...(await weigh(await newPage(), '/'))],
      ['the home page, in Korean', ...(await weigh(await newPage('ko-KR'), '/'))],
    ];
    for (const game of ['chess', 'planets', 'heroes'])
      rows.push([
        `an invitation to ${game}`,
        ...(await weigh(await newPage(), `/r/${await host.create(game)}`)),
      ]);
    printTable('Script on a first visit, kB', ['To', 'gzipped', 'as sent'], rows);
    const { white } = await startGame(await newPage(), await newPage());
    const dropped = [];
    while (dropped.length < 5) dropped.push(await droppedInDrag(white));
    console.log(`\nFive drags with the CPU throttled 4 times drop ${dropped.join(', ')} of 300 frames.`);
  } finally {
    await browser.close();
    await server.stop();
  }
}
