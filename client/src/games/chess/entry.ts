import { isChessOptions } from '@turnhall/shared/games/chess/line';
import { VARIANTS } from '@turnhall/shared/games/chess/variants';
import type { GameEntry } from '../../room/game-entry.ts';
import { withWords } from '../../words/language.ts';
import { t as page, wordsOf } from '../../words/page-words.ts';
import { CardArt } from './card/card-art.tsx';

const t = wordsOf('chessCard');

/** Not the rules' `START_FEN`, whose module would bring the move generator into the first load. */
const USUAL_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w';

function describeClock(initial: number, seconds: number): string {
  const isInMinutes = initial === 0 || (initial >= 60 && initial % 30 === 0);
  return isInMinutes
    ? t('clock', { minutes: initial / 60, seconds })
    : t('clock-seconds', { initial, seconds });
}

function describe(options: object): string {
  if (!isChessOptions(options)) return '';
  const { clock, turnDays, fen, rules } = options;
  const pace = clock ? describeClock(clock.initialSeconds, clock.incrementSeconds) : t('no-clock');
  const parts = [turnDays ? page('slow.turn', { count: turnDays }) : pace];
  if (rules !== 'standard') parts.push(t(rules));
  if (fen && !fen.startsWith(`${USUAL_START} ${VARIANTS[rules].hasCastling ? 'KQkq' : '-'} `))
    parts.push(t('own-position'));
  return parts.join(' · ');
}

const quickChoice = (minutes: number, seconds: number) => ({
  label: () => t('clock', { minutes, seconds }),
  options: { clock: { initialSeconds: 60 * minutes, incrementSeconds: seconds } },
});

export const chess: GameEntry = {
  id: 'chess',
  title: () => t('title'),
  tagline: () => t('tagline'),
  Art: CardArt,
  describe,
  formats: ['pgn'],
  sides: 2,
  quickChoices: [quickChoice(10, 5), quickChoice(3, 2), quickChoice(1, 0)],
  load: async () => (await withWords(import('./module.tsx'), 'chess')).chessModule,
  loadPicture: () => import('./card/picture.tsx'),
  loadRules: async () => [(await import('@turnhall/shared/games/chess/game')).chess],
};
