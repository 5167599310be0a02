import { useEffect, useState } from 'preact/hooks';
import { api, type ServerFacts } from '../../service/api.ts';
import { type InvitationLink, invitationLink, isLoopback } from './invitation-link.ts';

/** The address of a room that is best for others to open. */
export function useInvitationLink(code: string): InvitationLink {
  const [server, setServer] = useState<ServerFacts>();
  useEffect(() => {
    if (isLoopback(location.origin)) void api.server().then((answer) => answer.ok && setServer(answer));
  }, []);
  return invitationLink(code, location.origin, server);
}
