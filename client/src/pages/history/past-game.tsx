import './past-game.css';
import { mdiPlay } from '@mdi/js';
import { isDraw } from '@turnhall/shared/contract/game';
import { teamOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { RoomSummary, Seats } from '@turnhall/shared/protocol/state';
import { findGame } from '../../games/list.ts';
import { replayPath } from '../../room/room-path.ts';
import { Icon } from '../../ui/icon.tsx';
import { language } from '../../words/language.ts';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';

const t = wordsOf('history');

function resultOf({ outcome }: RoomSummary, myTeam: string | undefined) {
  if (outcome?.winner === undefined) return outcome && isDraw(outcome) ? 'draw' : 'none';
  if (myTeam === undefined) return 'decided';
  return outcome.winner === myTeam ? 'won' : 'lost';
}

function namesOf(seats: Seats, team: string): string {
  const holders = Object.values(seats).flatMap(
    (seat) => (seat.team === team && roomWords.holder(seat)) || [],
  );
  return [...new Set(holders)].join(', ');
}

/** The reader's opponents; or both sides, in a game that they only hosted or imported. */
function headline(seats: Seats, myTeam: string | undefined): string {
  const sides = teamsIn(seats)
    .filter((team) => team !== myTeam)
    .map((team) => namesOf(seats, team));
  const names = sides.filter(Boolean).join(page('hall.versus'));
  if (!names) return t('nobody');
  return myTeam === undefined ? names : t('against', { names });
}

/** In a duel's notation, first side first: `1–0`. */
function scoreOf({ seats, outcome }: RoomSummary): string {
  return teamsIn(seats)
    .map((team) => (team === outcome?.winner ? 1 : 0))
    .join('–');
}

export function PastGame({ room, playerId }: { room: RoomSummary; playerId: string }) {
  const game = findGame(room.game);
  const myTeam = teamOf(room.seats, playerId);
  const result = resultOf(room, myTeam);
  const date = new Date(room.createdAt);
  return (
    <a class="past-game" href={replayPath(room.room)}>
      <span class="past-result" data-result={result}>
        {result === 'decided' ? scoreOf(room) : t(`result.${result}`)}
      </span>
      <span class="past-text">
        <strong>{headline(room.seats, myTeam)}</strong>
        <span class="hint clipped">
          {game?.title() ?? room.game} ·{' '}
          {room.imported ? page('room.imported') : game?.describe(room.options)}
        </span>
        <time class="hint" dateTime={date.toISOString()}>
          {date.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      </span>
      <span class="button small">
        <Icon path={mdiPlay} />
        <span class="past-action">{t('replay')}</span>
      </span>
    </a>
  );
}
