import './past-game.css';
import { mdiPlay } from '@mdi/js';
import { isDraw } from '@turnhall/shared/contract/game';
import { placeIn } from '@turnhall/shared/contract/sides';
import { teamOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { RoomSummary } from '@turnhall/shared/protocol/state';
import { findGame } from '../../games/list.ts';
import { replayPath } from '../../room/room-path.ts';
import { Icon } from '../../ui/icon.tsx';
import { language } from '../../words/language.ts';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';

const t = wordsOf('history');

function resultOf({ outcome, unseen }: RoomSummary, playerId: string, myTeam: string | undefined) {
  if (outcome?.ranking && myTeam !== undefined && placeIn(outcome, myTeam) > 1) return 'lost';
  if (outcome?.winner === undefined) return outcome && isDraw(outcome) ? 'draw' : 'none';
  if (myTeam === undefined) return 'decided';
  if (unseen?.includes(playerId)) return 'unseen';
  return outcome.winner === myTeam ? 'won' : 'lost';
}

/** Everyone who played for a team. Someone who never came did not, if a bot stood in. */
function namesOf({ seats, former = [], unseen }: RoomSummary, team: string): string {
  const holders = [...former, ...Object.values(seats)]
    .filter((seat) => seat.team === team)
    .map((seat) => (seat.bot && unseen?.includes(seat.player?.id ?? '') ? { team, bot: seat.bot } : seat))
    .sort((a, b) => Number(!a.player) - Number(!b.player));
  return [...new Set(holders.flatMap((seat) => roomWords.holder(seat) ?? []))].join(', ');
}

/** The reader's opponents; or both sides, in a game that they only hosted or imported. */
function headline(room: RoomSummary, myTeam: string | undefined): string {
  const sides = teamsIn(room.seats)
    .filter((team) => team !== myTeam)
    .map((team) => namesOf(room, team));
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

export function PastGame({
  room,
  playerId,
  onOpen,
}: {
  room: RoomSummary;
  playerId: string;
  onOpen(): void;
}) {
  const game = findGame(room.game);
  const lastTeam = teamOf(room.seats, playerId);
  const myTeam = lastTeam ?? room.former?.find(({ player }) => player?.id === playerId)?.team;
  const result = resultOf(room, playerId, myTeam);
  const date = new Date(room.createdAt);
  return (
    <a class="past-game" href={replayPath(room.room)} onClick={onOpen}>
      <span class="past-result" data-result={result}>
        {result === 'decided' ? scoreOf(room) : t(`result.${result}`)}
      </span>
      <span class="past-text">
        <strong>{headline(room, myTeam)}</strong>
        <span class="hint clipped">
          {game?.title() ?? room.game} ·{' '}
          {room.imported ? page('room.imported') : game?.describe(room.options)}
        </span>
        {myTeam !== lastTeam && <span class="hint">{t('left-early')}</span>}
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
