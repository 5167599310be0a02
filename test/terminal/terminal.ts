import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { SHORT_LIVED, TURNHALL } from '../support/server-process.ts';

export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'turnhall-home-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

const ON_A_TERMINAL = [
  'python3',
  '-c',
  'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))',
];

/** Runs the built command on pipes, or on a pseudo-terminal. */
export function runTurnhall(args, { home = newHome(), pty = false } = {}) {
  const [command, ...rest] = [
    ...(pty ? ON_A_TERMINAL : []),
    process.execPath,
    ...SHORT_LIVED,
    TURNHALL,
    ...args,
  ];
  const child = spawn(command, rest, {
    env: { PATH: process.env.PATH, TERM: 'xterm', LANG: 'en_GB.UTF-8', TURNHALL_HOME: home },
  });
  onTestFinished(() => child.kill());
  let read = 0;
  const terminal = {
    output: '',
    exited: once(child, 'close').then(([code]) => code),
    type: (keys) => child.stdin.write(keys),
    endInput: () => child.stdin.end(),
    /** Waits for output that matches, after whatever was last waited for, and returns the match. */
    async shows(pattern) {
      await expect.poll(() => terminal.output.slice(read)).toMatch(pattern);
      const match = pattern.exec(terminal.output.slice(read));
      read += match.index + match[0].length;
      return match;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      terminal.output += text;
    });
  }
  return terminal;
}
