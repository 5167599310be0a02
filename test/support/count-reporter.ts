import { lacksPublicData } from './public-data.ts';

/** Ends a run with one plain line of totals, for whatever reads the log. */
export default class CountReporter {
  onTestRunEnd(modules) {
    const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((state) =>
      modules.flatMap((module) => [...module.children.allTests(state)].map(({ fullName }) => fullName)),
    );
    for (const name of skipped.filter(lacksPublicData)) console.log(`Skipped for want of its files: ${name}`);
    console.log(`${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`);
    const unexcused = skipped.filter((name) => !lacksPublicData(name));
    if (process.env.CI && unexcused.length > 0) {
      console.error(
        `CI may skip only tests whose public files are absent, and not:\n${unexcused.join('\n')}`,
      );
      process.exitCode = 1;
    }
  }
}
