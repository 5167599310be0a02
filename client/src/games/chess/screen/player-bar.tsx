import './player-bar.css';
import { type Color, opposite, type Role } from '@turnhall/shared/games/chess/piece';
import { scoreOf } from '@turnhall/shared/games/chess/score';
import type { Room } from '../../../room/room.ts';
import { SeatClock } from '../../../room/time/seat-clock.tsx';
import { toast } from '../../../ui/notices/toasts.tsx';
import { t as page, roomWords } from '../../../words/page-words.ts';
import { PieceArt } from '../pieces/piece-art.tsx';
import type { Moment } from '../play/line.ts';
import { chessWords, t } from '../words.ts';

const BY_WORTH: Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

const WORTH: Record<Role, number> = { king: 0, queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1 };

function materialOf({ pieces }: Moment, color: Color): number {
  return [...pieces.values()].reduce(
    (sum, piece) => sum + (piece.color === color ? WORTH[piece.role] : 0),
    0,
  );
}

function Captures({ color, moment }: { color: Color; moment: Moment }) {
  const taken = BY_WORTH.flatMap((role) =>
    moment.captured.filter((piece) => piece.color !== color && piece.role === role),
  );
  if (taken.length === 0) return null;
  return (
    <span
      class="captures"
      role="img"
      aria-label={t('player.captured', { pieces: taken.map(chessWords.piece).join(', ') })}
    >
      {taken.map((piece, index) => (
        <span key={index}>
          <PieceArt color={piece.color} kind={piece.role} />
        </span>
      ))}
    </span>
  );
}

/** One side of the board: who plays it, what they have taken, their score and their clock. */
export function PlayerBar({ room, color, moment }: { room: Room; color: Color; moment: Moment }) {
  const { seats, toAct, status } = room.state;
  const seat = seats[color];
  const player = seat?.player;
  const isAway = status === 'playing' && player && room.presence?.away[player.id] !== undefined;
  const score = scoreOf(moment.position);
  const lead = materialOf(moment, color) - materialOf(moment, opposite(color));
  return (
    <div class="player-bar" data-side={color} data-to-move={toAct.includes(color) || undefined}>
      <span class="player-token" role="img" aria-label={chessWords.seat(color)}>
        <PieceArt color={color} kind="king" />
      </span>
      <div class="player-facts">
        <p class="row">
          <strong class="clipped">{seat && roomWords.holder(seat)}</strong>
          {player?.id === room.me.id && <span class="tag">{page('room.you')}</span>}
          {isAway && <span class="tag">{page('room.away')}</span>}
        </p>
        <p class="player-score row">
          <button
            type="button"
            tabIndex={-1}
            title={t('player.score-hint')}
            onClick={() => toast(t('player.score-hint'))}
          >
            {t('player.score', { score: score[color] })}
          </button>
          {lead > 0 && <strong>+{lead}</strong>}
          <Captures color={color} moment={moment} />
        </p>
      </div>
      <SeatClock room={room} seat={color} />
    </div>
  );
}
