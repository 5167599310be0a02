import { computed, effect, signal } from '@preact/signals';
import type { OwnRoom } from '@turnhall/shared/protocol/state';
import { isLooking } from '../browser/attention.ts';
import { api } from './api.ts';
import { fetchPages, followList } from './live-list.ts';
import { linkStatus, type Session } from './session.ts';

/** A page of the player's own list holds 100 rooms. */
const MOST_PAGES = 5;
const BUSY_PAUSE_MS = 10_000;

/** The player's unfinished rooms, the nearest deadline first. Absent until they have come. */
export const ownRooms = signal<OwnRoom[]>();
/** The room on this page, which knows better than the list whose turn it is. */
export const openRoom = signal<string>();
export const isMyTurnHere = signal(false);

/** The games that wait for the player, apart from the one on this page. */
export const turnsElsewhere = computed(
  () => ownRooms.value?.filter(({ room, yourTurn }) => yourTurn && room !== openRoom.value) ?? [],
);

/** Until the list has been fetched again, it takes the word of the room that is being left. */
export function closeRoom(code: string): void {
  const hasMoved = ({ room }: OwnRoom) => room === code && !isMyTurnHere.peek();
  ownRooms.value = ownRooms.peek()?.map((room) => (hasMoved(room) ? { ...room, yourTurn: false } : room));
  if (openRoom.peek() === code) openRoom.value = undefined;
}

export function isLiveRow({ status, deadline }: OwnRoom): boolean {
  return status === 'playing' && deadline !== undefined && deadline.kind !== 'days';
}

function byUrgency(a: OwnRoom, b: OwnRoom): number {
  const dueAt = ({ deadline }: OwnRoom) => deadline?.at ?? Number.MAX_SAFE_INTEGER;
  return dueAt(a) - dueAt(b) || b.createdAt - a.createdAt;
}

/** Keeps `ownRooms` up to date, and tells `onChange` of each room that has changed out of the player's sight. */
export function followInbox(
  { connection, token }: Session,
  onChange: (room: OwnRoom, before: OwnRoom | undefined) => void,
): () => void {
  /** The rooms that have been on this page since the list was last fetched. */
  let visited = new Set<string | undefined>();

  async function load() {
    const seen = visited;
    const page = await fetchPages(MOST_PAGES, (cursor) => api.unfinishedRooms(token, cursor));
    return page && { rooms: page.rooms.sort(byUrgency), seen };
  }

  const list = followList(connection, 'inbox:watch', load, ({ rooms, seen }) => {
    const before = ownRooms.peek();
    ownRooms.value = rooms;
    if (visited === seen) visited = new Set([openRoom.peek()]);
    for (const room of before ? rooms : []) {
      if (!seen.has(room.room) && !visited.has(room.room))
        onChange(
          room,
          before?.find((each) => each.room === room.room),
        );
    }
  });
  let cancelLater: (() => void) | undefined;

  /** A game that the player is busy with, here or in another tab, must not fetch the list after each of its moves. */
  function hear(codes: string[] | undefined): void {
    const others = codes?.filter((code) => code !== openRoom.peek());
    const isBusy = (code: string) =>
      ownRooms.peek()?.some((room) => room.room === code && room.status === 'playing' && room.looking);
    if (!others?.every(isBusy)) list.refresh();
    else if (others.length > 0) {
      cancelLater ??= connection.clock.after(BUSY_PAUSE_MS, () => {
        cancelLater = undefined;
        list.refresh();
      });
    }
  }

  const stops = [
    list.stop,
    connection.on('inbox:changed', ({ rooms }) => hear(rooms)),
    () => cancelLater?.(),
    openRoom.subscribe((room) => {
      const hasLeftOne = [...visited].some(Boolean);
      visited = new Set([...visited, room]);
      if (hasLeftOne) list.refresh();
    }),
    effect(() => {
      const on = isLooking.value;
      if (linkStatus.value === 'online') void connection.request('player:look', { on });
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    ownRooms.value = undefined;
  };
}
