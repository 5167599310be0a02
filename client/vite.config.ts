import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';

const api = process.env.TURNHALL_API;

/**
 * Left alone, the bundler gives a room some fifty files, and a browser fetches six at a time. Each group takes what it
 * names and all that this imports, unless an earlier group has it. A dot stands for either kind of slash.
 */
const FILES_THAT_GO_TOGETHER = [
  { name: 'first', tags: ['$initial' as const] },
  { name: 'parts', test: /client.src.ui.|\bsides\.ts/ },
  { name: 'joining', test: /pages.room.room-page/ },
  { name: 'table', test: /pages.room.room-frame|client.src.room.(announcer|chat|duel|invitation|time)./ },
];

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
    rolldownOptions: { output: { codeSplitting: { groups: FILES_THAT_GO_TOGETHER } } },
    outDir: '../dist/page',
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: api ? { '/api': { target: api }, '/socket.io': { target: api, ws: true } } : undefined,
  },
});
