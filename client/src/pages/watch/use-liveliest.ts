import { isBetweenPeople, teamOf } from '@turnhall/shared/protocol/seating';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isWriting } from '../../room/chat/draft.ts';
import { api } from '../../session/api.ts';

const LOOK_EVERY_MS = 3000;
/** A game that is no longer the one to watch stays for this many more looks, so that its result can be read. */
const LINGERING_LOOKS = 2;

interface Liveliest {
  /** Absent until there has been a game to show. */
  room?: string;
  hasLooked: boolean;
  /** The other lively games, in the order in which they would be shown. */
  others: string[];
}

/** Whether the viewer is doing something that moving on would cut short. A game marks its own with `data-studied`. */
const isBusyIn = (room: string) =>
  isWriting(room) || document.querySelector('[data-studied], dialog[open]') !== null;

/**
 * Stays with a game until it is over, or until one between people can take the place of one that is not.
 * The returned function skips to the next game.
 */
export function useLiveliest(player: string): [Liveliest, () => void] {
  const [shown, setShown] = useState<Liveliest>({ hasLooked: false, others: [] });
  const skip = useRef(() => {});
  useEffect(() => {
    const skipped: string[] = [];
    let [lively, quietLooks]: [string[], number] = [[], 0];
    let room: string | undefined;
    const others = () =>
      lively.filter((code) => code !== room).sort((a, b) => skipped.lastIndexOf(a) - skipped.lastIndexOf(b));

    function show(next: string | undefined) {
      if (next !== room) quietLooks = 0;
      room = next;
      setShown({ room, hasLooked: true, others: others() });
    }

    async function look() {
      const answer = await api.livelyRooms();
      if (!answer.ok) return;
      const rooms = answer.rooms.filter(({ seats }) => !teamOf(seats, player));
      const best = rooms
        .filter(({ seats, paused }) => isBetweenPeople(seats) && !paused)
        .map((each) => each.room);
      lively = rooms.map((each) => each.room);
      // A game that the viewer has skipped is not forced on them again.
      const isOutdone =
        room !== undefined && !best.includes(room) && best.some((code) => !skipped.includes(code));
      quietLooks = room && ((lively.includes(room) && !isOutdone) || isBusyIn(room)) ? 0 : quietLooks + 1;
      show(!room || quietLooks > LINGERING_LOOKS ? (others()[0] ?? room) : room);
    }

    skip.current = () => {
      if (room) skipped.push(room);
      show(others()[0] ?? room);
    };
    void look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [player]);
  return [shown, () => skip.current()];
}
