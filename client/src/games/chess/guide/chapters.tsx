import {
  mdiCrosshairsGps,
  mdiCrown,
  mdiFlagOutline,
  mdiHandshakeOutline,
  mdiHistory,
  mdiKeyboardReturn,
  mdiTimerSand,
  mdiWeatherNight,
  mdiWifiOff,
} from '@mdi/js';
import type { ChessOptions } from '@turnhall/shared/games/chess/state';
import { type Rules, VARIANTS } from '@turnhall/shared/games/chess/variants';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import type { Card, Chapter } from '../../../room/guide/book/chapter.tsx';
import { ARROW_KEYS, KeyList } from '../../../room/guide/book/key-list.tsx';
import { clockText } from '../../../room/time/clock-text.ts';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { Diagram } from './diagram.tsx';
import { KING_EXAMPLES, PIECE_EXAMPLES, SPECIAL_EXAMPLES, TYPED_MOVES } from './examples.ts';
import { quietMovesToDraw, repetitionsToDraw, worthOf } from './figures.ts';

const t = wordsOf('chessGuide');

const iconCard = (icon: string, title: string, text: string): Card => ({
  art: <Icon path={icon} />,
  title,
  text,
});

/** Chess960 differs only in its start and its castling. */
const wordsFor = (rules: Rules) => (VARIANTS[rules].hasCheck ? 'standard' : 'original');

export function piecesChapter(rules: Rules): Chapter {
  const cards = (['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const).map(
    (role): Card => ({
      art: <Diagram example={PIECE_EXAMPLES[role]} rules={rules} />,
      title: t(role),
      figures: role === 'king' ? undefined : [[t('worth'), String(worthOf(role))]],
      text: t(role === 'king' || role === 'pawn' ? `${role}.${wordsFor(rules)}` : `${role}.text`),
    }),
  );
  return { title: t('pieces'), lead: t('pieces.lead'), cards, isGallery: true };
}

export function specialChapter(rules: Rules): Chapter {
  const cards = (['castling', 'en-passant', 'promotion'] as const).map((move) => ({
    art: <Diagram example={SPECIAL_EXAMPLES[move]} rules="standard" />,
    title: t(move),
    text: t(move === 'castling' && VARIANTS[rules].isShuffled ? 'castling.shuffled' : `${move}.text`),
  }));
  return { title: t('special'), cards, isGallery: true };
}

const FATES = { standard: ['check', 'checkmate', 'stalemate'], original: ['capture'] } as const;

export function kingChapter(rules: Rules): Chapter {
  const cards = FATES[wordsFor(rules)].map((fate) => ({
    art: <Diagram example={KING_EXAMPLES[fate]} rules={rules} />,
    title: t(fate),
    text: t(`${fate}.text`),
  }));
  return { title: t('winning'), cards, isGallery: true };
}

export function endingsChapter(rules: Rules): Chapter {
  const deadEnd = VARIANTS[rules].drawsByMaterial ? 'material' : 'stuck';
  return {
    title: t('endings'),
    cards: [
      iconCard(mdiHistory, t('repetition'), t('repetition.text', { times: repetitionsToDraw(rules) })),
      iconCard(mdiWeatherNight, t('quiet'), t('quiet.text', { moves: quietMovesToDraw(rules) })),
      iconCard(mdiCrown, t(deadEnd), t(`${deadEnd}.text`)),
      iconCard(mdiHandshakeOutline, t('word'), t('word.text')),
      iconCard(mdiWifiOff, t('absence'), t('absence.text', { seconds: ABSENCE_MS / 1000 })),
    ],
  };
}

function describeClock({ clock, turnDays }: Partial<ChessOptions>): string {
  if (turnDays) return t('clock.days', { count: turnDays });
  if (!clock) return t('clock.none');
  const { initialSeconds, incrementSeconds: seconds } = clock;
  // With no initial time, each side starts with one increment.
  const time = clockText(1000 * (initialSeconds || seconds));
  return seconds > 0 ? t('clock.text', { time, seconds }) : t('clock.plain', { time });
}

export function clocksChapter(rules: Rules, options: Partial<ChessOptions>): Chapter {
  return {
    title: t('clocks'),
    cards: [
      iconCard(mdiTimerSand, t('clock'), describeClock(options)),
      iconCard(mdiFlagOutline, t('flag'), t(`flag.${wordsFor(rules)}`)),
    ],
  };
}

export function controlChapters(): Chapter[] {
  return [
    {
      title: t('controls'),
      cards: [
        iconCard(mdiCrosshairsGps, t('pointer'), t('pointer.text')),
        iconCard(mdiKeyboardReturn, t('typing'), t('typing.text', { examples: TYPED_MOVES.join(', ') })),
      ],
    },
    {
      title: t('keys'),
      picture: (
        <KeyList
          rows={[
            [['Tab'], t('keys.tab')],
            [ARROW_KEYS, t('keys.arrows')],
            [['Enter'], t('keys.enter')],
            [['Esc'], t('keys.escape')],
            [['←', '→'], t('keys.steps')],
          ]}
        />
      ),
    },
  ];
}
