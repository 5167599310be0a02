import { teamOf } from '@turnhall/shared/protocol/seating';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api } from '../../session/api.ts';

const LOOK_EVERY_MS = 3000;
/** A game that has ended or gone quiet stays for this many more looks, so that its result can be read. */
const LINGERING_LOOKS = 2;

interface Liveliest {
  /** Absent until there has been a game to show. */
  room?: string;
  hasLooked: boolean;
  /** The other lively games, in the order in which they would be shown. */
  others: string[];
}

/** Stays with the liveliest game until it is over, and then takes the next. The function skips ahead. */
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
      lively = answer.rooms.filter(({ seats }) => !teamOf(seats, player)).map((each) => each.room);
      quietLooks = room && lively.includes(room) ? 0 : quietLooks + 1;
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
