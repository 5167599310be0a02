import './past-game.css';
import { mdiPlay } from '@mdi/js';
import { pastTeamOf, resultFor } from '@turnhall/shared/protocol/past-games';
import { teamOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { RoomSummary } from '@turnhall/shared/protocol/state';
import { findGame } from '../../games/list.ts';
import { replayPath } from '../../room/room-path.ts';
import { Icon } from '../../ui/icon.tsx';
import { language } from '../../words/language.ts';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';

const t = wordsOf('history');

/** Everyone who played for a team. Someone who never came did not, if a bot stood in. */
function namesOf({ seats, former = [], unseen }: RoomSummary, team: string): string {
  const holders = [...former, ...Object.values(seats)]
    .filter((seat) => seat.team === team)
    .map((seat) => (seat.bot && unseen?.includes(seat.player?.id ?? '') ? { team, bot: seat.bot } : seat))
    .sort((a, b) => Number(!a.player) - Number(!b.player));
  return [...new Set(holders.flatMap((seat) => roomWords.holder(seat) ?? []))].join(', ');
}

/** The reader's opponents; or both sides, in a game that they only hosted or imported. */
export function headline(room: RoomSummary, myTeam: string | undefined): string {
  const sides = teamsIn(room.seats)
    .filter((team) => team !== myTeam)
    .map((team) => namesOf(room, team));
  const names = sides.filter(Boolean).join(page('hall.versus'));
  if (!names) return t('nobody');
  if (room.imported && sides.every((side) => side === '?')) return t('nameless');
  return myTeam === undefined ? names : t('against', { names });
}

/** In a duel's notation, first side first: `1–0`. */
function scoreOf({ seats, outcome }: RoomSummary): string {
  return teamsIn(seats)
    .map((team) => (team === outcome?.winner ? 1 : 0))
    .join('–');
}

const eventOf = ({ event = '' }: RoomSummary) => (/[^?\s-]/.test(event) ? event : page('room.imported'));

/** When a game was played. An imported game has its file's date, which may lack the day or the month. */
function dateOf({ createdAt, imported, playedOn }: RoomSummary) {
  if (!imported) {
    const date = new Date(createdAt);
    return {
      iso: date.toISOString(),
      text: date.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' }),
    };
  }
  const [, month, day] = playedOn?.split('-') ?? [];
  const parts = {
    year: 'numeric',
    month: month ? 'short' : undefined,
    day: day ? 'numeric' : undefined,
    timeZone: 'UTC',
  } as const;
  const date = new Date(playedOn ?? '');
  return Number.isNaN(date.getTime())
    ? undefined
    : { iso: playedOn, text: date.toLocaleDateString(language(), parts) };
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
  const myTeam = pastTeamOf(room, playerId);
  const result = resultFor(room, playerId);
  const date = dateOf(room);
  return (
    <a class="past-game" href={replayPath(room.room)} onClick={onOpen}>
      <span class="past-result" data-result={result}>
        {result === 'decided' ? scoreOf(room) : t(`result.${result}`)}
      </span>
      <span class="past-text">
        <strong>{headline(room, myTeam)}</strong>
        <span class="hint clipped">
          {game?.title() ?? room.game} · {room.imported ? eventOf(room) : game?.describe(room.options)}
        </span>
        {myTeam !== lastTeam && <span class="hint">{t('left-early')}</span>}
        {date && (
          <time class="hint" dateTime={date.iso}>
            {date.text}
          </time>
        )}
      </span>
      <span class="button small">
        <Icon path={mdiPlay} />
        <span class="past-action">{t('replay')}</span>
      </span>
    </a>
  );
}
