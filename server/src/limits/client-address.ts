import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';

/** An IPv6 address counts as its first 64 bits, since one household has all the addresses behind them. */
function networkOf(text: string | undefined): string | undefined {
  // ipaddr.js would find that out by throwing, which costs as much as the rest of a small request.
  if (!text) return undefined;
  // Some proxies add the port.
  const bare = text.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  const prefix = address.parts.slice(0, 4).map((part) => part.toString(16));
  return `${prefix.join(':')}::/64`;
}

export function peerAddress(socket: Socket): string {
  return networkOf(socket.remoteAddress) ?? 'unknown';
}

/**
 * Whom a request counts against. Each trusted proxy adds the address that it saw to the end of
 * `X-Forwarded-For`; whatever stands before those, the client may have made up.
 */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 ? proxyaddr(request, (_, hop) => hop < proxies) : undefined;
  return networkOf(forwarded) ?? peerAddress(request.socket);
}

/** Where no proxy is trusted, the visitor that an untrusted one names. It may be made up. */
export function claimedAddress(request: IncomingMessage, proxies: number): string | undefined {
  return proxies === 0 && request.headers['x-forwarded-for'] ? clientAddress(request, 1) : undefined;
}
