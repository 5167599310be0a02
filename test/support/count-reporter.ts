/** Ends a run with one plain line of totals, for whatever reads the log. */
export default class CountReporter {
  onTestRunEnd(modules) {
    const count = (state) =>
      modules.reduce((sum, module) => sum + [...module.children.allTests(state)].length, 0);
    console.log(`${count('passed')} passed, ${count('failed')} failed, ${count('skipped')} skipped`);
    if (process.env.CI && count('skipped') > 0) {
      console.error('No test may be skipped in CI.');
      process.exitCode = 1;
    }
  }
}
