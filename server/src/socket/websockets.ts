import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import { type WebSocket, WebSocketServer } from 'ws';

/** A WebSocket, and the TCP stream under it. */
export interface Channel {
  webSocket: WebSocket;
  stream: Duplex;
}

/** The polling session that a request belongs to. Of two, engine.io takes the last. */
export function sessionOf({ url = '' }: IncomingMessage): string | undefined {
  return new URL(url, 'http://localhost').searchParams.getAll('sid').at(-1) || undefined;
}

/** Finds each connection's WebSocket, which engine.io keeps to itself, by being its `wsEngine`. */
export function trackWebSockets() {
  const fresh = new WeakMap<IncomingMessage, Channel>();
  const upgrades = new Map<string, Channel>();

  class TrackingServer extends WebSocketServer {
    override handleUpgrade(...[request, stream, head, done]: Parameters<WebSocketServer['handleUpgrade']>) {
      super.handleUpgrade(request, stream, head, (webSocket) => {
        const session = sessionOf(request);
        if (session) {
          upgrades.set(session, { webSocket, stream });
          stream.once('close', () => upgrades.delete(session));
        } else fresh.set(request, { webSocket, stream });
        done(webSocket, request);
      });
    }
  }

  /** Calls `found` at once, or when a connection that began by polling has upgraded. */
  function findChannel(conn: Socket['conn'], found: (channel: Channel) => void): void {
    const { sid } = conn.transport;
    const tell = (channel: Channel | undefined) => {
      if (!channel) throw new Error('engine.io opened a WebSocket without its wsEngine.');
      found(channel);
    };
    if (conn.transport.name === 'websocket') tell(fresh.get(conn.request));
    else conn.once('upgrade', () => tell(upgrades.get(sid)));
  }

  const wsEngine: typeof WebSocketServer<typeof WebSocket> = TrackingServer;
  return { wsEngine, findChannel };
}
