import { randomInt } from 'node:crypto';
import { seededChance } from '@turnhall/shared/chance/chance';
import type { BotLevel } from '@turnhall/shared/contract/game';
import { colourDiagram, plainDiagram } from '@turnhall/shared/games/chess/diagram';
import { chessBot } from '@turnhall/shared/games/chess/engine/bot';
import { SHUFFLED_STARTS, START_FEN, shuffledStart } from '@turnhall/shared/games/chess/fen';
import type { Move } from '@turnhall/shared/games/chess/move';
import { parseMove } from '@turnhall/shared/games/chess/parse-move';
import {
  advance,
  type ChessEvent,
  type ChessState,
  positionOf,
  startState,
} from '@turnhall/shared/games/chess/state';
import { toPlainText } from '@turnhall/shared/games/chess/typography';
import { type Rules, VARIANTS } from '@turnhall/shared/games/chess/variants';
import { type ChessWords, makeChessWords } from '@turnhall/shared/games/chess/words/chess-words';
import { toPlainLine } from '@turnhall/shared/protocol/text-limits';
import type { Reader } from './reader.ts';

const error = (cause: string) => [`[ERROR] ${cause}`];

/** A game for two at one keyboard: each typed line gives the lines to print. */
export class LocalChess {
  hasEnded = false;
  #state: ChessState | undefined;
  readonly #words: ChessWords;
  #moves: ChessEvent[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly rules: Rules,
    /** The computer's level, if it plays Black. */
    private readonly bot?: BotLevel,
  ) {
    this.#words = makeChessWords(() => reader.language);
  }

  greeting(): string[] {
    const { t } = this.reader;
    return [t('local.begins'), t('local.how-to-start'), t('local.how-to-end'), t('local.how-to-move')];
  }

  prompt(): string {
    return this.#state && !this.#state.outcome ? `${this.#words.seat(this.#state.turn)}> ` : '> ';
  }

  answer(line: string): string[] {
    const { t } = this.reader;
    const [word = '', ...rest] = toPlainText(line).split(' ');
    const command = word.toLowerCase();
    if (command === '') return [];
    if (!['start', 'move', 'status', 'end'].includes(command)) {
      return error(t('local.unknown', { command: toPlainLine(word.slice(0, 40)) }));
    }
    if (command !== 'move' && rest.length > 0) return error(t('local.no-arguments', { command }));
    if (command === 'start') {
      const fen = VARIANTS[this.rules].isShuffled ? shuffledStart(randomInt(SHUFFLED_STARTS)) : START_FEN;
      this.#state = startState(fen, this.rules);
      this.#moves = [];
      return this.#board(this.#state);
    }
    if (command === 'end') {
      this.hasEnded = true;
      return this.#state ? this.#standing(this.#state, true) : [];
    }
    if (!this.#state) return error(t('local.not-started'));
    return command === 'status'
      ? this.#standing(this.#state, false)
      : this.#move(this.#state, rest.join(' '));
  }

  #move(state: ChessState, text: string): string[] {
    const { t } = this.reader;
    if (state.outcome) return error(t('local.over'));
    if (text === '') return error(t('local.move-what'));
    // Between two squares, B is a file and never a bishop.
    const move = parseMove(positionOf(state), /^[a-z]\d [a-z]\d/i.test(text) ? text.toLowerCase() : text);
    if (typeof move !== 'number') return error(this.#words.refusal(move.reason) ?? move.message);
    return this.#play(state, move);
  }

  /** The computer's move, if it is its turn. */
  reply(): string[] {
    const { bot: level, rules } = this;
    const state = this.#state;
    if (!level || !state || state.outcome || state.turn === 'white') return [];
    const situation = {
      level,
      seat: state.turn,
      options: { rules, fen: state.startFen },
      view: state,
      events: this.#moves,
    };
    const move = parseMove(
      positionOf(state),
      chessBot.choose(situation, seededChance(randomInt(2 ** 31))).move,
    );
    if (typeof move !== 'number') throw new Error(move.message);
    const lines = this.#play(state, move);
    return [...this.#moves.slice(-1).map(this.#words.move), ...lines];
  }

  #play(before: ChessState, move: Move): string[] {
    const { state, event } = advance(before, positionOf(before), move);
    this.#state = state;
    this.#moves.push(event);
    return [...this.#board(state), ...(state.outcome ? this.#standing(state, true) : [])];
  }

  #board({ fen, lastMove }: ChessState): string[] {
    return [...(this.reader.colour ? colourDiagram(fen, false, lastMove) : plainDiagram(fen)), ''];
  }

  #standing({ score, outcome }: ChessState, isFinal: boolean): string[] {
    const { t, roomWords } = this.reader;
    const sides = ['white', 'black'] as const;
    const scores = sides.map((side) =>
      t('local.score', { side: this.#words.seat(side), score: score[side] }),
    );
    if (outcome) return [...scores, roomWords.event({ type: 'end', ...outcome }, this.#words)];
    if (score.white === score.black) return [...scores, t(isFinal ? 'local.drawn' : 'local.level')];
    const side = this.#words.seat(score.white > score.black ? 'white' : 'black');
    return [...scores, t(isFinal ? 'local.by-score' : 'local.leads', { side })];
  }
}
