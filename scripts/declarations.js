// Writes the type declarations of the package's exports.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { promisify } from 'node:util';
import { root } from './freshness.js';

/** An import of the project's own, as `from '…'`, `import '…'` or `import("…")`. */
const OWN_IMPORT = /(?<=(?:from |import |import\()['"])(?:\.\.?\/|@turnhall\/)[^'"]+/g;

async function emit(outDir) {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const flags = ['-p', join(root, 'server/tsconfig.library.json'), '--outDir', outDir];
  await promisify(execFile)(process.execPath, [tsc, ...flags]).catch(({ stdout, stderr }) => {
    throw new Error(`The type declarations could not be made:\n${stdout}${stderr}`);
  });
}

/** The module that an import names, as a path from the root with no extension. */
function resolve(specifier, importer) {
  const path = specifier.startsWith('.')
    ? posix.join(posix.dirname(importer), specifier)
    : specifier.replace(/^@turnhall\/(\w+)/, '$1/src');
  return path.replace(/\.[jt]s$/, '');
}

/**
 * The compiler leaves imports as they are in the source: `.ts` files, and workspaces that no installation has.
 * So each becomes a relative `.js` path, and only the modules that `entries` lead to are kept.
 */
export async function buildDeclarations(entries, outDir) {
  const emitted = mkdtempSync(join(tmpdir(), 'turnhall-types-'));
  try {
    await emit(emitted);
    rmSync(outDir, { recursive: true, force: true });
    const modules = new Set(entries.map((entry) => entry.replace(/\.ts$/, '')));
    for (const module of modules) {
      const text = readFileSync(join(emitted, `${module}.d.ts`), 'utf8').replace(OWN_IMPORT, (specifier) => {
        const imported = resolve(specifier, module);
        modules.add(imported);
        return `${posix.relative(posix.dirname(module), imported).replace(/^(?!\.)/, './')}.js`;
      });
      const file = join(outDir, `${module}.d.ts`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  } finally {
    rmSync(emitted, { recursive: true, force: true });
  }
}
