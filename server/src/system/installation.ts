import { fileURLToPath } from 'node:url';
import { version } from '../../../package.json';

export const VERSION: string = version;

/** The build puts all of the server's files side by side in `dist`, and the page in a folder there. */
export const PAGE_DIR = fileURLToPath(new URL('page', import.meta.url));
export const WORKER_SCRIPT = fileURLToPath(new URL('worker.js', import.meta.url));
export const WRITER_SCRIPT = fileURLToPath(new URL('writer.js', import.meta.url));
export const PACKAGE_DIR = fileURLToPath(new URL('..', import.meta.url));
