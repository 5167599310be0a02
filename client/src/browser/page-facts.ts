import type { PageFacts } from '@turnhall/shared/protocol/game-listing';

const written = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="turnhall"]')?.content;

/** Vite's own server, in development, writes none. */
export const pageFacts: PageFacts = written ? JSON.parse(written) : { basePath: '', games: [] };

/** Every path of this server's goes through here, since it may be under a sub-path. */
export const ownPath = (path: string): string => pageFacts.basePath + path;

/** The reverse, for a path from the address bar. */
export const localPath = (path: string): string => path.slice(pageFacts.basePath.length);
