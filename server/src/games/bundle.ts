import { existsSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build, type Message, type Plugin } from 'esbuild';
import { PACKAGE_DIR } from '../system/installation.ts';

// An outside game is bundled twice at the start, for the server and for the page. So it may be TypeScript, and every
// thread and every browser runs the same rules, whatever becomes of the files afterwards.

const ASSETS = ['.png', '.jpg', '.jpeg', '.gif', '.svg', '.webp', '.avif', '.woff', '.woff2', '.ttf'];

export interface Bundles {
  /** An ES module for Node. */
  script: string;
  /** What the page fetches, by name: `game.js`, and any `game.css` and pictures. */
  files: Map<string, Uint8Array>;
  /** Every file that went in. */
  sources: string[];
}

/** A lone file has no `node_modules`, and takes these two from the Turnhall that runs it. */
const lendPackages: Plugin = {
  name: 'lend-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^(turnhall|zod)(\/|$)/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const own = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      const { pluginData: _, ...found } =
        own.errors.length > 0
          ? await bundler.resolve(path, { kind, resolveDir: PACKAGE_DIR, pluginData: true })
          : own;
      return found;
    });
  },
};

/** Only a bot may use Node's own modules, and the page runs no bot. */
const withoutNode: Plugin = {
  name: 'without-node',
  setup(bundler) {
    const filter = new RegExp(`^(node:.*|${builtinModules.join('|')})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'node' }));
    bundler.onLoad({ filter: /./, namespace: 'node' }, () => ({ contents: 'module.exports = {}' }));
  },
};

/** A file, a folder, or the name of a package that is installed here. */
function entryOf(path: string): NonNullable<BuildOptions['stdin']> {
  const manifest = join(path, 'package.json');
  const { name, exports } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : Object();
  // A package's `exports` count only when it is imported by its name.
  const isByName = name !== undefined && exports !== undefined;
  const specifier = isByName ? name : existsSync(path) ? resolve(path) : path;
  return {
    contents: `import * as game from ${JSON.stringify(specifier)}; export default game.default;`,
    resolveDir: resolve(isByName ? path : '.'),
  };
}

function describe({ text, location }: Message): string {
  if (location?.file === '<stdin>') return 'there is no such file, folder with a main file, or package';
  return location ? `${text} (${location.file}:${location.line})` : text;
}

async function bundle(path: string, assets: 'file' | 'empty', options: BuildOptions) {
  const loader = Object.fromEntries(ASSETS.map((extension) => [extension, assets]));
  const common = {
    bundle: true,
    format: 'esm',
    outfile: 'game.js',
    logLevel: 'silent',
    write: false,
    metafile: true,
  } as const;
  return build({ stdin: entryOf(path), loader, ...options, ...common }).catch(
    (error: { errors?: Message[] }) => {
      throw error.errors?.[0] ? new Error(describe(error.errors[0])) : error;
    },
  );
}

/** If bundling fails, the error's message is a clause that can follow “cannot be loaded:”. */
export async function bundleForServer(path: string): Promise<Pick<Bundles, 'script' | 'sources'>> {
  const url = JSON.stringify(pathToFileURL(path).href);
  const { outputFiles, metafile } = await bundle(path, 'empty', {
    platform: 'node',
    target: 'node20',
    plugins: [lendPackages],
    define: { 'import.meta.url': url },
    banner: {
      js: `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(${url});`,
    },
    // Or each line of a stack trace would hold the whole script.
    footer: { js: `//# sourceURL=${encodeURIComponent(basename(resolve(path)))}.bundle.js` },
  });
  const script = outputFiles.find((file) => file.path.endsWith('.js'))?.text ?? '';
  return { script, sources: Object.keys(metafile.inputs).map((file) => resolve(file)) };
}

/** `publicPath` is where the page finds the files. */
export async function bundleForPage(path: string, publicPath: string): Promise<Bundles['files']> {
  const options = { platform: 'browser', target: 'es2022', minify: true, publicPath } as const;
  const { outputFiles } = await bundle(path, 'file', { ...options, plugins: [lendPackages, withoutNode] });
  return new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
}
