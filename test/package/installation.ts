import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { SHORT_LIVED } from '../support/server-process.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
export const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Runs Node to its end. `output` is all that it printed. */
export function runNode(args, cwd = ROOT) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [...SHORT_LIVED, ...args],
      { cwd, env: { PATH: process.env.PATH } },
      (_, out, err) => resolve({ code: child.exitCode, output: out + err }),
    );
    onTestFinished(() => void child.kill());
  });
}

/**
 * A project outside the checkout that has the packed package and its declared dependencies, and no workspace.
 * check-installs.ts does the same through npm and its registry, which takes minutes.
 */
export function install(...more) {
  const project = mkdtempSync(join(tmpdir(), 'turnhall-consumer-'));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  const folder = join(project, 'node_modules/turnhall');
  mkdirSync(folder, { recursive: true });
  tarball ??= pack(project);
  execFileSync('tar', ['-xzf', '-', '--strip-components=1'], { cwd: folder, input: tarball });
  for (const name of [...Object.keys(manifest.dependencies), '@types/node', ...more]) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return project;
}

let tarball: Buffer | undefined;

function pack(folder) {
  const flags = ['--ignore-scripts', '--silent', '--no-update-notifier', '--pack-destination', folder];
  const file = join(
    folder,
    execFileSync('npm', ['pack', ...flags], { cwd: ROOT })
      .toString()
      .trim(),
  );
  const bytes = readFileSync(file);
  rmSync(file);
  return bytes;
}
