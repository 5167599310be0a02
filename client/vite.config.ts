import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';

const api = process.env.TURNHALL_API;

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // The server may be under any sub-path, and puts that into the page.
  base: './',
  plugins: [preact()],
  resolve: {
    // The shared code's catalogues are those of every language. The page fetches only its reader's.
    alias: [
      {
        find: /^\.\/catalogues\.ts$/,
        replacement: fileURLToPath(new URL('src/words/catalogues.ts', import.meta.url)),
      },
    ],
  },
  build: {
    // The build adds no missing feature, so these are the first with all that the page uses, such as `:has()` and subgrid.
    target: ['chrome117', 'edge117', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: { polyfill: false },
    outDir: '../dist/page',
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: api ? { '/api': { target: api }, '/socket.io': { target: api, ws: true } } : undefined,
  },
});
