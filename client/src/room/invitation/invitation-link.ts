import { useEffect, useState } from 'preact/hooks';
import { api, type ServerFacts } from '../../session/api.ts';

export interface InvitationLink {
  url: string;
  /** Who can open it, where that is not everyone who can open this page. */
  reach?: 'lan' | 'local';
}

function isLoopback(origin: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(origin).hostname);
}

/** A link to `localhost` is useless to a friend, so there the server's own idea of its address is used. */
export function invitationLink(path: string, origin: string, server?: ServerFacts): InvitationLink {
  const at = (base: string) => base.replace(/\/+$/, '') + path;
  if (!isLoopback(origin)) return { url: at(origin) };
  if (server?.publicUrl) return { url: at(server.publicUrl) };
  if (server?.lanUrl) return { url: at(server.lanUrl), reach: 'lan' };
  return { url: at(origin), reach: server && 'local' };
}

/** The address of one of this server's pages that is best for others to open. */
export function useInvitationLink(path: string): InvitationLink {
  const [server, setServer] = useState<ServerFacts>();
  useEffect(() => {
    if (isLoopback(location.origin)) void api.server().then((answer) => answer.ok && setServer(answer));
  }, []);
  return invitationLink(path, location.origin, server);
}
