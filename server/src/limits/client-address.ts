import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';

/** The first 64 bits, since one household has all the addresses behind them. */
function networkOf(address: string): string {
  const [head = '', tail = ''] = new URL(`http://[${address}]`).hostname.slice(1, -1).split('::');
  const [front, back] = [head, tail].map((part) => part.split(':').filter(Boolean));
  const zeros = Array(8 - (front?.length ?? 0) - (back?.length ?? 0)).fill('0');
  return `${[front, zeros, back].flat().slice(0, 4).join(':')}::/64`;
}

function normalise(text: string): string | undefined {
  // Some proxies add the port, and a dual-stack socket shows IPv4 in IPv6's dress.
  const address = text
    .trim()
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/^::ffff:(?=\d+\.)|(?<=\.\d+):\d+$|%.*$/gi, '');
  if (isIPv4(address)) return address;
  return isIPv6(address) ? networkOf(address) : undefined;
}

/**
 * Whom a request counts against. Each trusted proxy adds the address that it saw to the end of
 * `X-Forwarded-For`; whatever stands before those, the client may have made up.
 */
export function clientAddress({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .slice(-proxies)[0]
      : undefined;
  return normalise(forwarded ?? '') ?? normalise(socket.remoteAddress ?? '') ?? 'unknown';
}
