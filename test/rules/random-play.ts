import { isDeepStrictEqual } from 'node:util';
import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { isRefusal, SPECTATORS, teamsOf } from '@turnhall/shared/contract/game';
import { LANGUAGES } from '@turnhall/shared/languages/language';

const LONGEST_GAME = 2000;
const json = JSON.stringify;

function ensure(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

/** Every listed action is accepted, and every other is refused with a reason that has words. */
function checkLegality(game, state, seat, imaginable, texts) {
  const listed = new Set(game.legal(state, seat).map((action) => json(game.action.parse(action))));
  for (const action of imaginable) {
    const result = game.apply(state, seat, action, seededChance(0));
    ensure(
      listed.delete(json(action)) !== isRefusal(result),
      `${seat}: ${json(action)} is listed or refused wrongly`,
    );
    if (isRefusal(result))
      ensure(
        texts.every((text) => text.refusal(result.reason)),
        `${result.reason} has no words`,
      );
  }
  ensure(listed.size === 0, `${[...listed]} is listed but was not imagined`);
}

function checkTelling(game, state, events, texts) {
  for (const audience of [SPECTATORS, ...teamsOf(game.seats)]) {
    ensure(!json(game.view(state, audience)).includes('null'), 'a view holds null');
  }
  const view = game.view(state, SPECTATORS);
  for (const text of texts) {
    for (const line of [
      ...events.map((event) => text.event(event, view)),
      ...text.picture(view, { colour: false }),
    ]) {
      ensure(!/\{\{|undefined|NaN|event\./.test(line ?? ''), `"${line}" is not a finished sentence`);
    }
  }
}

/**
 * Plays one seeded game at random to its end, beside a twin that is saved and restored after each action.
 * With `thorough`, it also tries every imaginable action at every turn. It returns the kinds of event seen.
 */
export function playAtRandom(game, { options, seed, imaginable, check, thorough }) {
  const texts = thorough ? LANGUAGES.map((language) => game.text(language)) : [];
  const player = seededChance(seed);
  const [chance, twinChance] = [seededChance(~seed), seededChance(~seed)];
  const filled = game.options.parse(options);
  const start = game.setup(filled, chance);
  const kinds = new Set(start.events.map(({ type }) => type));
  let { state } = start;
  let saved = json(game.setup(filled, twinChance).state);
  try {
    if (thorough) checkTelling(game, state, start.events, texts);
    for (let turn = 0; !game.outcome(state); turn++) {
      ensure(turn < LONGEST_GAME, 'the game does not end');
      const seat = pick(player, game.toAct(state));
      const action = player.below(10) === 0 ? undefined : pick(player, game.legal(state, seat));
      const play = (from, draws) =>
        action ? game.apply(from, seat, action, draws) : game.timeOut(from, seat, draws);
      if (thorough) checkLegality(game, state, seat, imaginable, texts);
      const step = play(state, chance);
      if (thorough) ensure(isSame(state, saved), 'a state was changed in place');
      const twin = play(JSON.parse(saved), twinChance);
      saved = json(twin.state);
      ensure(isSame(step.state, saved) && json(step.events) === json(twin.events), 'the twin differs');
      state = step.state;
      for (const { type } of step.events) kinds.add(type);
      if (thorough) checkTelling(game, state, step.events, texts);
      check(state);
    }
    ensure(game.toAct(state).length === 0, 'a seat may act after the end');
  } catch (error) {
    throw new Error(`${game.id} with ${json(options)} and seed ${seed}: ${error.message}`, { cause: error });
  }
  return kinds;
}

/** Equal as JSON, whatever the order of the keys. */
function isSame(state, saved) {
  return json(state) === saved || isDeepStrictEqual(JSON.parse(json(state)), JSON.parse(saved));
}
