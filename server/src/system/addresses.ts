import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from './settings.ts';

export interface Addresses {
  localUrl: string;
  /** Absent if no other machine can reach the server. */
  lanUrl?: string;
}

/** Bridges of containers and virtual machines, which a friend's phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun)/;

function lanAddress(): string | undefined {
  const candidates = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? []);
  return candidates.find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
}

export function addressesOf(host: string | undefined, port: number): Addresses {
  const urlOf = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host === undefined || host === '0.0.0.0' || host === '::') {
    const lan = lanAddress();
    return { localUrl: urlOf('localhost'), lanUrl: lan && urlOf(lan) };
  }
  return { localUrl: urlOf(host), lanUrl: isLoopback(host) ? undefined : urlOf(host) };
}
