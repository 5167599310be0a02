import { describe } from 'vitest';
import { findProgram } from '../../scripts/programs.js';

/** A suite that needs programs of the machine's. Without them it is skipped loudly, and under CI it fails. */
export function describeWith(names, title, define) {
  const missing = names.filter((name) => !findProgram(name)).join(' and ');
  if (missing && process.env.CI) throw new Error(`CI must run "${title}", and cannot find ${missing}.`);
  if (missing) process.stderr.write(`\n!!! SKIPPED "${title}": install ${missing} to run it.\n`);
  describe.skipIf(missing)(title, define);
}
