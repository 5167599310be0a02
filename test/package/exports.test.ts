import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tableUnder } from '../support/manual.ts';
import { install, manifest, ROOT, runNode, TSC } from './installation.ts';

/** Programs rely on these. A name may be added here, and never changed or taken away. */
const PROMISED = {
  chess: {
    values: 'chess START_FEN parseFen makeFen legalMoves playMove perft',
    types: 'ChessOptions ChessState ChessAction ChessView ChessEvent Position PlayedMove',
  },
  planets: { values: 'planets', types: 'PlanetsOptions PlanetsState PlanetsAction PlanetsView PlanetsEvent' },
  heroes: { values: 'heroes', types: 'HeroesOptions HeroesState HeroesAction HeroesView HeroesEvent' },
  rules: {
    values: 'games findGame isRefusal SPECTATORS REVEALED seededChance pick verifyRecord',
    types: `Game Seat Action GameEvent Step Refusal Outcome Chance Bot BotLevel Situation GameRecord RecordStep
      Verdict Witness`,
  },
  client: {
    values: 'register connect Connection RoomClient ClubClient TournamentClient seatsOf mayDo',
    types: `TournamentCommand TournamentSnapshot Identity Player Policy RoomSnapshot ClubCommand ClubSnapshot ClubState RoomState RoomEvent RoomSummary Versioned Command Request RequestName
      Answer Answers ApiError ErrorCode Broadcasts Update ChatLine Presence LinkStatus Surroundings`,
  },
  tournaments: {
    values: 'pairSwiss pairRoundRobin pairKnockout pairArena standingsOf bracketOf TIEBREAKS',
    types:
      'Round Pairing Result Format TournamentState TournamentGame Entrant Progress Standing Term Tiebreak Match',
  },
  game: {
    values:
      'between pick seededChance shuffle defineGame z isDraw isRefusal isRoomEvent toPlainLine DAY_MS MOST_TURN_DAYS REVEALED SPECTATORS',
    types:
      'Game GameDefinition Table Chance Action Bot BotLevel Duel FileFormat ForeignGame ForeignStep FoundGame GameEvent GameRecord GameText GameWords ImportFault Language Outcome RecordStep Refusal Seat SeatState Situation Step Timing',
  },
  check: { values: 'checkGame describeFault', types: 'CheckOptions CheckReport GameFault' },
  server: { values: 'createTurnhall', types: 'Turnhall TurnhallOptions' },
};

const namesIn = (text) => text.match(/\w+/g).sort();

test('the package has the promised entries, and no others', () => {
  expect(Object.keys(manifest.exports)).toEqual(
    [...Object.keys(PROMISED), 'package.json'].map((entry) => `./${entry}`),
  );
});

test.each(Object.entries(PROMISED))(
  'turnhall/%s exports, declares and documents the promised names, and no others',
  async (entry, { values, types }) => {
    const script = `console.log(Object.keys(await import('turnhall/${entry}')).join(' '))`;
    const { output } = await runNode(['--input-type=module', '-e', script], install());
    expect(namesIn(output)).toEqual(namesIn(values));

    const declarations = readFileSync(join(ROOT, manifest.exports[`./${entry}`].types), 'utf8');
    const declared = declarations.replace(/ from '.*'|[\w*]+ as |\b(export|type)\b/g, '');
    expect(namesIn(declared)).toEqual(namesIn(`${values} ${types}`));

    const row = tableUnder('programming', 'Programming').find(([name]) => name === `\`turnhall/${entry}\``);
    expect(row.slice(1).map(namesIn)).toEqual([values, types].map(namesIn));
  },
);

test('a strict program type-checks under nodenext and under bundler, and runs', async () => {
  const project = install();
  cpSync(new URL('consumer', import.meta.url), project, { recursive: true });
  for (const args of [[TSC], [TSC, '-p', 'tsconfig.bundler.json'], ['program.js']])
    expect(await runNode(args, project)).toEqual({ code: 0, output: '' });
});
