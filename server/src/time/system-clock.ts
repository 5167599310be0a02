import type { Clock } from '@turnhall/shared/room-client/surroundings';

/** About 24.8 days. `setTimeout` takes anything longer for one millisecond. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  after(ms, task) {
    const wait = (left: number) =>
      left <= LONGEST_TIMEOUT_MS
        ? setTimeout(task, left)
        : setTimeout(() => {
            timer = wait(left - LONGEST_TIMEOUT_MS);
          }, LONGEST_TIMEOUT_MS);
    let timer: ReturnType<typeof setTimeout> = wait(ms);
    return () => clearTimeout(timer);
  },
};
