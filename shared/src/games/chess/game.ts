import { defineGame } from '../../contract/define.ts';
import { legalMoves } from './board.ts';
import { endingOnTime } from './ending.ts';
import { chessBot } from './engine/bot.ts';
import { SHUFFLED_STARTS, shuffledStart } from './fen.ts';
import { parseMove } from './parse-move.ts';
import { pgn } from './pgn/format.ts';
import { BLACK, WHITE } from './piece.ts';
import { actionSchema, type ChessAction, type ChessOptions, optionsSchema, toMs } from './schemas.ts';
import { withoutOddCapital } from './spelling.ts';
import {
  advance,
  type ChessEvent,
  type ChessState,
  type ChessView,
  positionOf,
  startState,
  takeBack,
} from './state.ts';
import { VARIANTS } from './variants.ts';
import { chessText } from './words/chess-text.ts';

export const chess = defineGame<ChessOptions, ChessState, ChessAction, ChessView, ChessEvent>({
  id: 'chess',
  version: 1,
  seats: [
    { id: 'white', team: 'white' },
    { id: 'black', team: 'black' },
  ],
  options: optionsSchema,
  action: actionSchema,
  usesChance: false,
  usesChanceWith: ({ fen }) => fen === '',
  hasSecrets: false,
  duel: { plies: (state) => state.plies, takeBack },

  timing({ clock, turnDays }) {
    if (turnDays) return { kind: 'days', days: turnDays };
    if (!clock) return { kind: 'none' };
    return {
      kind: 'clock',
      initialMs: toMs(clock.initialSeconds),
      incrementMs: toMs(clock.incrementSeconds),
    };
  },

  setup: ({ fen, rules }, chance) => ({
    state: startState(fen || shuffledStart(chance.below(SHUFFLED_STARTS)), rules),
    events: [],
  }),

  toAct: (state) => (state.outcome ? [] : [state.turn]),

  legal: (state) => legalMoves(positionOf(state)).map((move) => ({ type: 'move', move })),

  apply(state, _seat, action) {
    const position = positionOf(state);
    const move = parseMove(position, action.move);
    if (typeof move !== 'number') return move;
    const next = advance(state, position, move);
    return { state: next.state, events: [next.event] };
  },

  asStored: (action) => ({ ...action, move: withoutOddCapital(action.move) }),

  timeOut(state, seat) {
    const outcome = endingOnTime(positionOf(state), seat === 'white' ? WHITE : BLACK);
    return { state: { ...state, outcome }, events: [] };
  },

  view({ fen, score, lastMove, check, rules, startFen }) {
    const view: ChessView = { fen, score };
    if (lastMove) view.lastMove = lastMove;
    if (check) view.check = check;
    if (VARIANTS[rules].isShuffled) view.start = startFen;
    return view;
  },

  outcome: (state) => state.outcome,

  bot: chessBot,
  text: chessText,
  formats: { pgn },
});
