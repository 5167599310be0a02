import { spawn, spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findProgram, freePort } from '../../scripts/programs.js';

export const SITE = readFileSync(new URL('../../scripts/cluster/nginx.conf', import.meta.url), 'utf8');

/** Whether this machine's nginx has `resolve`. */
export function canResolve() {
  const [version] = /[\d.]+/.exec(spawnSync(findProgram('nginx'), ['-v']).stderr);
  return version.localeCompare('1.27.3', 'en', { numeric: true }) >= 0;
}

/** Stands for Docker's name server: every name in `names` is 127.0.0.1, and no other exists. */
async function startNameServer(names) {
  const server = createSocket('udp4').on('message', (query, { port }) => {
    const exists = names.has(query.toString('latin1', 13, 13 + query[12]));
    const isAnswered = exists && query.readUInt16BE(query.length - 4) === 1;
    // RFC 1035, section 4.1: the header after its id, the question, and one A record.
    const header = Buffer.from([0x81, exists ? 0x80 : 0x83, 0, 1, 0, Number(isAnswered), 0, 0, 0, 0]);
    const record = Buffer.from(isAnswered ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4, 127, 0, 0, 1] : []);
    server.send([query.subarray(0, 2), header, query.subarray(12), record], port, '127.0.0.1');
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** Runs the shipped file, changed only in its addresses. An older nginx gets it without `resolve`, as the file says. */
export async function startNginx(nodePorts, names = new Set(['node1', 'node2'])) {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-nginx-'));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const keepsNames = canResolve() && SITE.includes(' resolve;');
  const site = (keepsNames ? SITE : SITE.replaceAll(' resolve;', ';'))
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.11', await startNameServer(names))
    .replace(/(node(\d)):3000/g, (_, name, n) => `${keepsNames ? name : '127.0.0.1'}:${nodePorts[n - 1]}`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join(' ');
  const [file, log] = ['nginx.conf', 'access.log'].map((name) => join(folder, name));
  const logging = `log_format brief '$status $request'; access_log ${log} brief;`;
  writeFileSync(
    file,
    `daemon off; pid ${folder}/pid; error_log stderr; events {} http { ${logging} ${scratch}\n${site} }`,
  );
  const nginx = spawn(findProgram('nginx'), ['-e', 'stderr', '-c', file], { stdio: 'ignore' });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true, force: true });
  });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/healthz`)).status).toBe(200);
  // Until the names are first resolved, it has no node to ask.
  const warmUp = readFileSync(log, 'utf8').length;
  const lines = () => readFileSync(log, 'utf8').slice(warmUp).split('\n');
  return { url, serverErrors: () => lines().filter((line) => line.startsWith('5')) };
}
