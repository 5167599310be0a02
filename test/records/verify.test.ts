import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitTo } from '@turnhall/shared/chance/fairness';
import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { newHome, runTurnhall } from '../terminal/terminal.ts';
import { recordGame } from './record-game.ts';

const stepOf = (record, test) => record.steps.findIndex(({ action }) => action && test(action));

function verifyChanged(record, change, witness) {
  const copy = structuredClone(record);
  change(copy);
  return verifyRecord(copy, games, witness);
}

test.each(['planets', 'heroes'])(
  'a record of %s holds, and a changed seed, draw, action or outcome is caught',
  async (game) => {
    const record = await recordGame(await openStage(), game, {}, 1);
    const { commitment, ids } = record.fairness;
    expect(verifyRecord(record, games, { commitment, ids })).toMatchObject({
      ok: true,
      steps: record.steps.length,
    });

    expect(verifyChanged(record, ({ fairness }) => Object.assign(fairness, { seed: 'other' })).fault).toBe(
      'seed',
    );
    const reseed = ({ fairness }) =>
      Object.assign(fairness, { seed: 'other', commitment: commitTo('other') });
    expect(verifyChanged(record, reseed, { commitment }).fault).toBe('commitment');
    expect(verifyChanged(record, reseed).fault).toBe('step');
    expect(verifyChanged(record, ({ fairness }) => fairness.ids.pop(), { ids }).fault).toBe('own-id');

    const drawn = stepOf(record, ({ type, target }) => type === 'attack' && !target);
    const redraw = ({ steps }) => Object.assign(steps[drawn].events[0], { target: steps[drawn].seat });
    expect(verifyChanged(record, redraw)).toMatchObject({
      fault: 'step',
      step: drawn + 1,
      v: record.steps[drawn].v,
    });

    const aimed = stepOf(record, ({ type, target }) => type === 'attack' && target);
    const reaim = ({ steps }) => Object.assign(steps[aimed].action, { target: steps[aimed].seat });
    expect(verifyChanged(record, reaim)).toMatchObject({
      fault: 'step',
      step: aimed + 1,
      detail: expect.stringContaining('needs-enemy'),
    });
    expect(verifyChanged(record, ({ steps }) => steps.splice(aimed, 1))).toMatchObject({ fault: 'step' });

    const loser = Object.values(record.seats).find(({ team }) => team !== record.outcome.winner).team;
    for (const parts of [1, 2]) {
      const flip = ({ outcome, steps }) =>
        [outcome, steps.at(-1).events.at(-1)]
          .slice(0, parts)
          .map((part) => Object.assign(part, { winner: loser }));
      expect(verifyChanged(record, flip).fault).toBe('outcome');
    }
    expect(verifyChanged(record, ({ view }) => Object.assign(view, { round: 999 })).fault).toBe('outcome');
  },
);

test('a resignation holds, but not with its winner changed, and an unfinished game cannot be checked', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  const exported = async () => (await stage.get(`/api/rooms/${room}/export?format=json`)).body;
  await play('e4', 'e5');
  expect(verifyRecord(await exported(), games).fault).toBe('not-ended');
  await white.must(room, { type: 'resign' });
  const record = await exported();
  expect(verifyRecord(record, games).ok).toBe(true);
  expect(
    verifyRecord(JSON.parse(JSON.stringify(record).replaceAll('"winner":"black"', '"winner":"white"')), games)
      .fault,
  ).toBe('outcome');
});

test('a mangled record gets a verdict, never an exception', async () => {
  const record = await recordGame(await openStage(), 'heroes', {}, 2);
  const property = fc.property(
    fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
    fc.jsonValue({ maxDepth: 1 }),
    (path, value) => {
      const verdict = verifyChanged(record, (copy) => {
        let [holder, key] = [{ copy }, 'copy'];
        for (const choice of path) {
          const keys = typeof holder[key] === 'object' ? Object.keys(holder[key]) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[choice % keys.length]];
        }
        holder[key] = value;
      });
      expect(verdict.ok || verdict.detail.length > 0).toBe(true);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test('turnhall verify takes a link or a file however it was saved, and says what is wrong in one line', async () => {
  const stage = await openStage();
  const record = await recordGame(stage, 'heroes', {}, 3);
  const file = join(newHome(), 'game.json');
  const verify = async (source, content, ...flags) => {
    if (content !== undefined) writeFileSync(source, content);
    const terminal = runTurnhall(['verify', source, ...flags]);
    return `${await terminal.exited} ${terminal.output}`;
  };
  expect(await verify(`${stage.url}/r/${record.room}?at=3`)).toMatch(
    /^0 The dice were fair\..* all \d\d+ draws/,
  );
  expect(await verify(file, Buffer.from(`\ufeff${JSON.stringify(record, null, 2)}`, 'utf16le'))).toMatch(
    /^0 /,
  );
  expect(await verify(file, undefined, '--commitment', 'abc')).toMatch(/^1 The commitment is not the one/);
  record.steps[1].events[0].weapons.gun += 1;
  expect(await verify(file, JSON.stringify(record))).toMatch(
    /^1 The record differs from the rules at step 2\. \(the record has [^\n]+\n$/,
  );
  for (const content of ['', 'Hero battle, room', '[]', '{"format":"turnhall-record"}']) {
    expect(await verify(file, content)).toMatch(/^1 This is not a Turnhall record\.[^\n]+\n$/);
  }
  expect(await verify(`${file}.missing`)).toMatch(/^1 .*cannot be read \(ENOENT\)/);
});
