import { useEffect, useState } from 'preact/hooks';
import { api, type ServerFacts } from '../../session/api.ts';
import { type InvitationLink, invitationLink, isLoopback } from './invitation-link.ts';

/** The address of one of this server's pages that is best for others to open. */
export function useInvitationLink(path: string): InvitationLink {
  const [server, setServer] = useState<ServerFacts>();
  useEffect(() => {
    if (isLoopback(location.origin)) void api.server().then((answer) => answer.ok && setServer(answer));
  }, []);
  return invitationLink(path, location.origin, server);
}
