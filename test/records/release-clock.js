// Preloaded into a release's server by store-release.ts, so that the release runs on a clock that is turned by
// messages. Absences then take no real time, and nothing moves between the last look at a room and the kill.
import { isMainThread } from 'node:worker_threads';
import { tsImport } from 'tsx/esm/api';

if (isMainThread) {
  const { handClock } = await tsImport('../support/hand-clock.ts', import.meta.url);
  const clock = handClock();
  const { setTimeout: setReal, clearTimeout: clearReal } = globalThis;
  // Only the timers of the server's own clock: its libraries' timers keep real time.
  const isServersClock = () => /^ +at Object\.after /.test(new Error().stack.split('\n')[3]);
  Date.now = clock.now;
  globalThis.setTimeout = (task, ms, ...rest) =>
    isServersClock() ? clock.after(ms, task) : setReal(task, ms, ...rest);
  globalThis.clearTimeout = (timer) => (typeof timer === 'function' ? timer() : clearReal(timer));
  process.on('message', async ({ turn, ms }) => {
    await clock[turn](ms);
    process.send(clock.now());
  });
}
