/** A clock that moves only when a test turns it. */
export function handClock(start = 1_800_000_000_000) {
  let now = start;
  const timers = new Set();
  return {
    now: () => now,
    after(ms, task) {
      const timer = { at: now + ms, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    get pending() {
      return timers.size;
    },
    /** Runs each timer on the way, at its own time, and waits for what it returns unless told not to. */
    async advance(ms, { wait = true } = {}) {
      const end = now + ms;
      for (;;) {
        let next;
        for (const timer of timers) if (timer.at <= end && (!next || timer.at < next.at)) next = timer;
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        const running = next.task();
        if (wait) await running;
      }
      now = end;
    },
    /** Time passes and nothing runs, as for a process that is frozen. */
    jump(ms) {
      now += ms;
    },
  };
}
