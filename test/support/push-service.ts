import { execFileSync } from 'node:child_process';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, globalAgent } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

// A push service on 127.0.0.1. It reads messages by RFC 8291 and RFC 8292 itself, and shares no code with the sender.

/** A key and its certificate, as one PEM text. */
function makeCertificate() {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', '-'];
  const subject = ['-subj', '/CN=push', '-addext', 'subjectAltName=IP:127.0.0.1'];
  return execFileSync('openssl', ['req', '-x509', ...key, ...subject], { stdio: 'pipe' });
}

/** The claims and the key of a VAPID header, if its signature is good. */
function readVapid(header) {
  const [, head, claims, signature, publicKey] = /^vapid t=([^.]+)\.([^.]+)\.(\S+), k=(\S+)$/.exec(header);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [1, 33].map((from) => point.subarray(from, from + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  return verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'))
    ? { publicKey, ...JSON.parse(Buffer.from(claims, 'base64url').toString()) }
    : undefined;
}

function decrypt(body, { ecdh, auth }) {
  const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), senderKey]);
  const material = Buffer.from(hkdfSync('sha256', ecdh.computeSecret(senderKey), auth, info, 32));
  const derive = (name, length) =>
    Buffer.from(hkdfSync('sha256', material, salt, `Content-Encoding: ${name}\0`, length));
  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** Only servers in this process trust it. */
export async function startPushService() {
  const pem = makeCertificate();
  globalAgent.options.ca = pem;
  onTestFinished(() => void delete globalAgent.options.ca);
  const browsers = new Map();
  const server = createServer({ key: pem, cert: pem }, async (request, response) => {
    const browser = browsers.get(request.url);
    const vapid = readVapid(request.headers.authorization);
    if (!browser || vapid?.aud !== `https://${service.host}`) return void response.writeHead(403).end();
    browser.received.push({
      vapid,
      headers: request.headers,
      message: decrypt(await buffer(request), browser),
    });
    const answer = browser.answers.shift() ?? [201];
    if (typeof answer === 'function') answer(response);
    else response.writeHead(...answer).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const service = {
    host: `127.0.0.1:${server.address().port}`,
    connections: 0,
    /**
     * One browser's end. `answers` are what the service says to its next messages: a status with headers, or a
     * function that is handed the response.
     */
    subscribe(...answers) {
      const [path, ecdh, auth] = [`/to/${browsers.size}`, createECDH('prime256v1'), randomBytes(16)];
      const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
      const json = { endpoint: `https://${service.host}${path}`, expirationTime: null, keys };
      const browser = { ecdh, auth, json, answers, received: [] };
      browsers.set(path, browser);
      return browser;
    },
  };
  server.on('connection', () => service.connections++);
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return service;
}
