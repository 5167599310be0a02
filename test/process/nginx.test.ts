import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram, freePort } from '../../scripts/programs.js';
import { describeWith } from '../support/programs.ts';
import { startServerProcess } from '../support/server-process.ts';
import { Visitor } from '../support/visitor.ts';
import { newHome } from '../terminal/terminal.ts';

/** Runs nginx with the manual's own configuration, changed only in its addresses and its certificate. */
async function startNginx(upstream) {
  const folder = newHome();
  chmodSync(folder, 0o755);
  const [key, certificate] = ['privkey.pem', 'fullchain.pem'].map((name) => join(folder, name));
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
    { stdio: 'ignore' },
  );
  const port = await freePort();
  const site = /```nginx\n([^`]+)```/
    .exec(readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replaceAll('/etc/letsencrypt/live/games.example.org', folder)
    .replaceAll('http://127.0.0.1:3000', upstream);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; pid ${folder}/pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`,
  );
  const nginx = spawn(findProgram('nginx'), ['-e', 'stderr', '-c', file], { stdio: 'ignore' });
  onTestFinished(() => nginx.kill() && once(nginx, 'exit'));
  const ca = readFileSync(certificate);
  const url = `https://127.0.0.1:${port}`;
  async function call(path, { body, ...options } = {}) {
    const [response] = await once(
      request(url + path, { ca, method: body ? 'POST' : 'GET', ...options }).end(body),
      'response',
    );
    return {
      status: response.statusCode,
      headers: response.headers,
      text: (await response.toArray()).join(''),
    };
  }
  await expect.poll(() => call('/healthz')).toMatchObject({ status: 200 });
  return { url, ca, call };
}

describeWith(['nginx', 'openssl'], 'behind the manual’s nginx', () => {
  test('games are played over TLS, large uploads pass, metrics do not, and an address cannot be forged', async () => {
    const server = await startServerProcess({
      env: { TRUST_PROXY: '1', RATE_LIMITS: 'on', RATE_ADDRESS_PLAYERS: '1' },
    });
    onTestFinished(server.stop);
    const { url, ca, call } = await startNginx(server.url);
    const page = await call('/r/ABCDEF');
    expect([page.status, page.headers['strict-transport-security']]).toEqual([
      200,
      expect.stringContaining('max-age'),
    ]);
    expect((await call('/metrics')).status).toBe(403);

    const registerFrom = (localAddress, claimed) =>
      call('/api/players', { body: '{"name":"A"}', localAddress, headers: { 'x-forwarded-for': claimed } });
    const answers = [
      await registerFrom('127.0.0.1', '10.0.0.1'),
      await registerFrom('127.0.0.1', '10.0.0.2'),
      await registerFrom('127.0.0.2', '10.0.0.1'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([201, 429, 201]);

    const identity = JSON.parse(answers[0].text);
    for (const transport of ['websocket', 'polling']) {
      const ada = await new Visitor(url, identity, {
        ca,
        transports: [transport],
        extraHeaders: { origin: url },
      }).connected();
      const room = await ada.create('chess');
      await ada.join(room);
      await ada.must(room, { type: 'sit', seat: 'white' });
      expect((await ada.state(room)).seats.white.player.id).toBe(ada.id);
      ada.close();
    }
    const body = `1. e4 ${' '.repeat(9_000_000)} *`;
    expect(
      (await call('/api/imports', { body, headers: { authorization: `Bearer ${identity.token}` } })).status,
    ).toBe(201);
  });
});
