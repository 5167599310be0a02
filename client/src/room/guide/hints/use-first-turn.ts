import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../browser/storage.ts';
import { isMyTurn, type Room } from '../../room.ts';

const lessonsLearnt = () => recall('hints')?.split(' ') ?? [];

export function hasLearnt(lesson: string): boolean {
  return lessonsLearnt().includes(lesson);
}

function noteLearnt(lesson: string): void {
  remember('hints', [...new Set([...lessonsLearnt(), lesson])].join(' '));
}

interface Showing {
  lesson: string;
  turn: number;
  /** How many events the room had by then. */
  since: number;
}

/** Whether this turn needs a lesson: it does until one such turn is played, or the hint is dismissed. */
export function useFirstTurn(room: Room, lesson: string | undefined): { isDue: boolean; dismiss(): void } {
  const [showing, setShowing] = useState<Showing>();
  const { turn, status } = room.state;
  const isActing = status === 'playing' && !room.replay && isMyTurn(room);

  useEffect(() => {
    // Someone whose time ran out, or whose game was called off, may never have looked.
    const wasPlayed =
      showing &&
      showing.turn !== turn &&
      status === 'playing' &&
      !room.events.slice(showing.since).some(({ type }) => type === 'timeout');
    if (wasPlayed) noteLearnt(showing.lesson);
    const isNeeded = isActing && lesson !== undefined && !hasLearnt(lesson);
    setShowing(isNeeded ? { lesson, turn, since: room.events.length } : undefined);
  }, [turn, isActing, lesson]);

  function dismiss() {
    if (showing) noteLearnt(showing.lesson);
    setShowing(undefined);
  }

  return { isDue: isActing && showing?.turn === turn, dismiss };
}
