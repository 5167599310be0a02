import type { BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { accepted, register, Visitor } from '../support/visitor.ts';
import type { Hall, Table } from './support.ts';

export const RAPID = { clock: { initialSeconds: 600, incrementSeconds: 0 } };

/** Ann and Ben: two programs that play games for a page to look at. Ann has the first team. */
export async function stageRivals(hall: Hall) {
  const { url } = hall.server;
  const enlist = async (name: string) => new Visitor(url, await register(url, name)).connected();
  const [ann, ben] = [await enlist('Ann'), await enlist('Ben')];
  onTestFinished(() => {
    for (const rival of [ann, ben]) rival.close();
  });

  async function begin(game: string, options: object): Promise<string> {
    const room = await ann.create(game, options);
    await Promise.all([ann.join(room), ben.join(room)]);
    const { seats } = await ann.state(room);
    const [first, second] = new Set(Object.keys(seats).map((seat) => seats[seat].team));
    await ann.must(room, { type: 'team', team: first });
    await ben.must(room, { type: 'team', team: second });
    if ((await ann.state(room)).status === 'lobby') await ann.must(room, { type: 'start' });
    return room;
  }

  async function toAct(room: string) {
    const { seats, toAct } = await ann.state(room);
    return { seat: toAct[0], rival: seats[toAct[0]].player.id === ann.id ? ann : ben };
  }

  /** Whoever is to act does the legal action that `choose` picks. */
  async function act(room: string, choose: (legal: { type: string }[]) => object | undefined): Promise<void> {
    const { seat, rival } = await toAct(room);
    const legal = accepted(await rival.ask('room:legal', { room })).actions[seat];
    accepted(await rival.act(room, seat, choose(legal) ?? legal[0]));
  }

  async function move(room: string, moves: string): Promise<void> {
    for (const move of moves.split(' ')) await act(room, () => ({ type: 'move', move }));
  }

  /** From its next load on, the page is Ann's. */
  async function beAnn(page: Page): Promise<void> {
    await page.addInitScript(
      (text) => localStorage.setItem('turnhall.identity', text),
      JSON.stringify(ann.identity),
    );
  }

  /** Opens a room in a new page of Ann's. */
  const asAnn = (room: string, options?: BrowserContextOptions) =>
    hall.visitAs(ann.identity, `/r/${room}`, options);

  return { ann, ben, begin, toAct, act, move, beAnn, asAnn };
}

/** Two pages in a game of chess that programs have begun, for a test that is not about getting there. */
export async function stageTable(hall: Hall, fen?: string): Promise<Table> {
  const { ann, ben, begin } = await stageRivals(hall);
  const room = await begin('chess', { ...RAPID, fen });
  const url = `${hall.server.url}/r/${room}`;
  const [white, black] = await Promise.all([ann, ben].map(({ identity }) => hall.visitAs(identity, url)));
  await Promise.all([white, black].map((page) => page.getByRole('grid').waitFor()));
  return { white, black, url };
}
