import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/programs.js';

/** A name for the test's server that, unlike `localhost`, is no secure context. */
export const LAN_NAME = 'turnhall.test';

const ARGS = [
  '--no-sandbox',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

export const chromiumPath = findProgram('chromium') ?? findProgram('chromium-browser');

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath, args: ARGS });
