// What the page writes on its cards, buttons and prompts is read back here, and held against what the rules then do.
import { seededChance } from '@turnhall/shared/chance/chance';
import { ALLY_OF, FIST, SEATS } from '@turnhall/shared/games/heroes/cast';
import { BODIES, RINGS } from '@turnhall/shared/games/planets/cast';
import { namedTargets } from '@turnhall/shared/games/planets/legal';
import { describe, expect, test, vi } from 'vitest';
import * as heroMenu from '../../client/src/games/heroes/turn/action-menu.ts';
import * as heroPage from '../../client/src/games/heroes/turn/prospects.ts';
import * as warMenu from '../../client/src/games/planets/screen/turn/action-menu.ts';
import * as warPage from '../../client/src/games/planets/screen/turn/prospects.ts';
import { gameAt, positions, RULE_SETS } from './positions.ts';

// The reader's language is a browser's setting.
vi.mock('../../client/src/words/language.ts', () => ({ language: () => 'en' }));

const LOWEST = { below: () => 0 };
const EVEN = { below: (bound) => bound >> 1 };
const HIGHEST = { below: (bound) => bound - 1 };

const RANGE = '([\\d,]+)(?:–([\\d,]+))?';
const toNumber = (text) => Number(text.replace(/[,+≈]/g, '').replace('−', '-'));
const toRange = ([, least, most = least]) => [toNumber(least), toNumber(most)];
const rangeAfter = (lead, text) => toRange(text.match(new RegExp(lead + RANGE)));
const spanOf = (values) => [Math.min(...values), Math.max(...values)];

/** Each "N damage to X" and "N HP for X" in a card's words, as `[X, least, most]`. */
function promisesIn(words) {
  const pattern = new RegExp(`${RANGE} (?:damage to|HP for) (.+?)(?=[,.]|$)`, 'g');
  return [...words.matchAll(pattern)].map((match) => [match[3], ...toRange(match)]);
}

/** The same of what really happened, over all these outcomes of one action. A hit that one of them lacks counts as 0. */
function resultsIn(outcomes, nameOf) {
  const changes = outcomes.map(({ events }) =>
    events.filter(({ type }) => ['attack', 'splash', 'heal'].includes(type)),
  );
  const longest = changes.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.map(({ target }, index) => [
    nameOf(target),
    ...spanOf(changes.map((events) => events[index]?.damage ?? events[index]?.amount ?? 0)),
  ]);
}

/** The figure on a card is the first that its words give, and "knock-out" is there when that is sure. */
function checkCard({ headline, words, notes }, [[, least, most]], outcomes) {
  expect(rangeAfter('', headline), words).toEqual([least, most]);
  const isSure = outcomes.every(({ events }) => events.find((event) => 'hp' in event).hp === 0);
  if (!words.includes('hits you back')) expect(notes.includes('knock-out'), words).toBe(isSure);
}

describe.each(RULE_SETS)('by the $rules rules of version $version', ({ rules, version }) => {
  const hasSecretGuards = rules === 'balanced' && version > 1;

  test('every forecast of the planet war is what then happens', () => {
    const game = gameAt('planets', version);
    const nameOf = game.text('en').seat;
    const checked = { hit: 0, block: 0, boost: 0 };
    const act = (state, seat, action, dice) =>
      game.apply(
        { ...state, truce: undefined, visitors: false, place: RINGS[state.first].indexOf(seat) },
        seat,
        action,
        dice,
      );

    /** What a body's next hit would deal to a fresh target, whose weakness it is if `scouted` is given. */
    function nextHit(state, seat, scouted) {
      const war = structuredClone(state);
      const target = BODIES.indexOf(seat) < 5 ? 'jupiter' : 'earth';
      for (const unit of Object.values(war.units)) unit.ward = unit.mirror = undefined;
      Object.assign(war.units[target], { hp: 1e9, scouted, weakness: seat });
      return act(war, seat, { type: 'attack', target }, EVEN).events.find(({ type }) => type === 'attack')
        .damage;
    }

    function checkAimed(state, view, seat, type, target) {
      const command = { actors: [seat], aiming: type, targets: namedTargets(view, seat, type) };
      const card = warPage.prospectFor(view, command, target);
      const outcomes = [LOWEST, HIGHEST].map((dice) => act(state, seat, { type, target }, dice));
      const [{ state: after, events }] = outcomes;
      if (type === 'cheer' || type === 'scout') {
        // Poison at the round's end may knock the cheered planet out.
        if (after.units[target].hp === 0) return;
        const gain =
          type === 'cheer'
            ? nextHit(after, target) - nextHit(state, target)
            : after.units[target].scouted - (state.units[target].scouted ?? 0);
        expect(toNumber(card.headline), card.words).toBe(gain);
        checked.boost++;
      } else if (events[0].blockedBy) {
        const [, counter] = resultsIn(outcomes, nameOf);
        for (const text of [card.words, warPage.promptOf(view, seat, type, true)]) {
          expect(text).toContain(`If ${nameOf(events[0].blockedBy)} guards it, you deal nothing`);
          expect(text.includes('and take ') ? rangeAfter('and take ', text) : undefined).toEqual(
            counter?.slice(1),
          );
        }
        checked.block++;
      } else if (card.headline.startsWith('breaks the mirror')) {
        expect(events).toContainEqual(expect.objectContaining({ reflected: true, damage: 0 }));
      } else {
        const results = resultsIn(outcomes, nameOf);
        expect(promisesIn(card.words), card.words).toEqual(results);
        checkCard(card, results, outcomes);
        checked.hit++;
      }
    }

    function checkStorm(state, view, seat) {
      const command = { actors: [seat], aiming: 'special', targets: [] };
      const shown = BODIES.flatMap((body) =>
        promisesIn(warPage.prospectFor(view, command, body)?.words ?? ''),
      );
      const outcomes = [LOWEST, HIGHEST].map((dice) => act(state, seat, { type: 'special' }, dice));
      expect(shown.sort()).toEqual(resultsIn(outcomes, nameOf).sort());
    }

    function checkGuard(state, view, seat, target) {
      const { state: after } = act(state, seat, { type: 'guard', target }, LOWEST);
      const enemy = (BODIES.indexOf(seat) < 5 ? BODIES.slice(5) : BODIES).find(
        (body) => after.units[body].hp > 0,
      );
      if (!after.units[seat].ward || game.outcome(after)) return;
      const outcomes = [LOWEST, HIGHEST].map((dice) => act(after, enemy, { type: 'attack', target }, dice));
      expect(rangeAfter('back for ', warPage.promptOf(view, seat, 'guard', true))).toEqual(
        resultsIn(outcomes, nameOf)[1].slice(1),
      );
    }

    function checkButtons(state, view, seat) {
      const details = Object.fromEntries(
        warMenu.actionMenu(view, seat, {}).map(({ id, detail }) => [id, detail]),
      );
      expect(toNumber(details.attack)).toBe(nextHit(state, seat));
      if (details.equip?.startsWith('+'))
        expect(toNumber(details.equip)).toBe(act(state, seat, { type: 'equip' }, EVEN).events[0].bonus);
      for (const type of ['heal', 'scout', 'cheer'].filter((type) => details[type])) {
        const targets = namedTargets(view, seat, type);
        const cards = targets.map((body) =>
          warPage.prospectFor(view, { actors: [seat], aiming: type, targets }, body),
        );
        expect(toNumber(details[type])).toBe(Math.max(...cards.map(({ headline }) => toNumber(headline))));
      }
    }

    for (const { state, seat, team } of positions(game, rules, 8)) {
      if (state.truce) continue;
      const view = game.view(state, team);
      checkButtons(state, view, seat);
      for (const { type, target } of game.legal(state, seat)) {
        if (target && type === 'guard') checkGuard(state, view, seat, target);
        else if (target) checkAimed(state, view, seat, type, target);
        else if (type === 'special' && seat === 'jupiter') checkStorm(state, view, seat);
      }
    }
    expect(checked.hit).toBeGreaterThan(1000);
    expect(checked.boost).toBeGreaterThan(100);
    expect(checked.block > 20).toBe(hasSecretGuards);
  });

  test('every forecast of the hero battle is what then happens', () => {
    const game = gameAt('heroes', version);
    const checked = { hit: 0, block: 0, cover: 0 };
    // Each weapon that may be drawn, and the bow's critical hit, meets both ends of the spread.
    const DICE = [0, 1].flatMap((spread) =>
      [0, 1].map((other) => ({ below: (bound) => ((bound === 61 ? spread : other) ? bound - 1 : 0) })),
    );

    function checkAimed(state, view, seat, aiming, target) {
      const nameOf = (id) => game.text('en').fighter(state, id);
      const card = heroPage.prospectFor(view, { actor: seat, aiming }, target);
      const action = { type: 'attack', target, weapon: aiming === 'drawn' ? undefined : aiming };
      const outcomes = DICE.map((dice) => game.apply(state, seat, action, dice));
      const results = resultsIn(outcomes, nameOf);
      const [attack] = outcomes[0].events;
      if (attack.blocked) {
        expect(card.notes.join()).toMatch(/unless.*Counter/);
        expect(card.words).toContain(`If ${nameOf(target)} counters, you deal nothing`);
        const taken = card.words.includes('and take ') ? rangeAfter('and take ', card.words) : undefined;
        expect(taken).toEqual(results[1]?.slice(1));
        checked.block++;
      } else if (promisesIn(card.words)[0][0] !== nameOf(attack.target)) {
        expect(card.notes.join()).toMatch(/unless.*Cover/);
        expect(rangeAfter(`If ${results[0][0]} covers, they take `, card.words)).toEqual(results[0].slice(1));
        checked.cover++;
      } else {
        expect(promisesIn(card.words), card.words).toEqual(results);
        checkCard(card, results, outcomes);
        checked.hit++;
      }
      return rangeAfter('', card.headline);
    }

    /** The stance's figure, against an enemy's bare hit on whom it guards. */
    function checkStance(state, seat, stance, detail) {
      const enemy = SEATS.find((id) => id[0] !== seat[0] && state.units[id].hp > 0);
      const fight = structuredClone({ ...state, round: 2 });
      for (const unit of Object.values(fight.units)) unit.stance = unit.guarding = unit.focused = undefined;
      const punch = (from, target, dice) =>
        game.apply(fight, from, { type: 'attack', target, weapon: FIST }, dice).events;
      const [{ damage: plain }] = punch(seat, enemy, EVEN);
      if (stance === 'focus') {
        fight.units[seat].focused = true;
        expect(punch(seat, enemy, EVEN)[0].damage - plain).toBe(toNumber(detail));
      } else if (stance === 'counter') {
        fight.units[seat].stance = stance;
        expect([LOWEST, HIGHEST].map((dice) => punch(enemy, seat, dice)[1].damage)).toEqual(
          rangeAfter('', detail),
        );
      } else {
        const [{ damage: full }] = punch(enemy, seat, EVEN);
        fight.units[seat].guarding = true;
        expect(punch(enemy, ALLY_OF[seat], EVEN)[0].damage).toBe(
          Math.round((full * rangeAfter('Take ', detail)[0]) / 100),
        );
      }
    }

    for (const { state, seat, team } of positions(game, rules, 25)) {
      if (state.round === 0) continue;
      const view = game.view(state, team);
      const enemies = SEATS.filter((id) => id[0] !== team && state.units[id].hp > 0);
      for (const { id, detail, refusal } of heroMenu.actionMenu(view, seat, {})) {
        if (refusal) continue;
        if (id !== 'guard') {
          const ranges = enemies.flatMap((target) => checkAimed(state, view, seat, id, target));
          expect(rangeAfter('', detail)).toEqual(spanOf(ranges));
        } else if (hasSecretGuards) {
          for (const button of heroMenu.guardMenu(view, seat, {}))
            checkStance(state, seat, button.id, button.detail);
        } else {
          checkStance(state, seat, 'cover', detail);
        }
      }
    }
    expect(checked.hit).toBeGreaterThan(1000);
    expect([checked.block > 20, checked.cover > 20]).toEqual([hasSecretGuards, hasSecretGuards]);
  });
});

test('a cheer that takes the place of a greater one is shown as a loss', () => {
  const game = gameAt('planets', 1);
  const { state } = game.setup(game.options.parse({}), seededChance(1));
  const [helper, leader] = state.first === 'jovian' ? ['moon', 'earth'] : ['comet', 'jupiter'];
  const command = { actors: [helper], aiming: 'cheer', targets: [leader] };
  expect(warPage.prospectFor(state, command, leader).headline).toBe('−2,000');
});
