import { type ParseArgsConfig, parseArgs } from 'node:util';
import { CliError, messageOf } from '../system/errors.ts';

/** `parseArgs`, with its complaint cut to one sentence. */
export function parseArguments<Config extends ParseArgsConfig>(command: string, config: Config) {
  try {
    return parseArgs(config);
  } catch (error) {
    const [complaint] = messageOf(error).split(/\.\s|\n/);
    throw new CliError(`${complaint}; see turnhall ${command} --help.`);
  }
}

export function columns(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('  ')}`.trimEnd())
    .join('\n');
}

export function oneOf<Word extends string>(flag: string, words: readonly Word[], given: string): Word {
  const word = words.find((known) => known === given.toLowerCase());
  if (word === undefined)
    throw new CliError(`${flag} must be one of ${words.join(', ')}, not ${JSON.stringify(given)}.`);
  return word;
}

export function parseOptions(json: string): object {
  try {
    const options: unknown = JSON.parse(json);
    if (typeof options === 'object' && options !== null) return options;
  } catch {
    // Told below, in the same words.
  }
  throw new CliError(`--options must be a JSON object, not ${json}.`);
}
