// npm run pictures: the README's screenshots, the link previews and the home-screen icons, from the built page.
import { mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../browser/chromium.ts';
import { fakeSpeech } from '../browser/speech.ts';
import { startServerProcess } from '../support/server-process.ts';
import { SCENES, stageScene } from './scenes.ts';

const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const server = await startServerProcess();
const browser = await launchChromium({ isWhole: true });
const newPage = (options) =>
  browser.newPage({ baseURL: server.url, locale: 'en-GB', reducedMotion: 'reduce', ...options });

/** The mark stays inside the circle that a phone may cut an icon to. */
async function drawIcons() {
  const mark = readFileSync(pathOf('client/public/favicon.svg'), 'utf8');
  for (const size of [180, 192, 512]) {
    const page = await newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0; padding: 10%; background: #17594d">${mark}`);
    await page.screenshot({ path: pathOf(`client/public/icons/${size}.png`) });
  }
}

async function drawPreviews() {
  const page = await newPage({
    viewport: { width: 624, height: 900 },
    deviceScaleFactor: 2,
    bypassCSP: true,
  });
  await page.goto('/');
  await page.addStyleTag({ content: '.game-cards { display: block } .game-card { border-radius: 0 }' });
  for (const [index, { game }] of SCENES.entries()) {
    const path = pathOf(`client/public/previews/${game}.jpg`);
    await page.locator('.game-card-art').nth(index).screenshot({ path, quality: 80 });
  }
}

async function drawGames() {
  for (const scene of SCENES) {
    const { room, players } = await stageScene(server.url, scene);
    const page = await newPage({ viewport: { width: 1280, height: 800 }, colorScheme: scene.theme });
    await page.addInitScript(
      `localStorage.setItem('turnhall.identity', ${JSON.stringify(JSON.stringify(players[0].identity))})`,
    );
    // tsx wraps the functions that go to the page in this, which the page lacks.
    await page.addInitScript('globalThis.__name = (value) => value');
    await fakeSpeech(page);
    await page.addInitScript(
      `localStorage.setItem('turnhall.hints', 'chess planets heroes-draft heroes-fight')`,
    );
    await page.goto(`/r/${room}`, { waitUntil: 'networkidle' });
    await page.screenshot({ path: pathOf(`docs/images/${scene.game}.png`) });
    for (const player of players) player.close();
  }
}

try {
  for (const folder of ['icons', 'previews'])
    mkdirSync(pathOf(`client/public/${folder}`), { recursive: true });
  await drawIcons();
  await drawPreviews();
  await drawGames();
} finally {
  await browser.close();
  await server.stop();
}
