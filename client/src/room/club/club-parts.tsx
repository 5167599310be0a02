import { type ClubState, placeOf } from '@turnhall/shared/protocol/club';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import type { Player } from '@turnhall/shared/protocol/state';
import { useEffect, useState } from 'preact/hooks';
import { withWords } from '../../words/language.ts';
import { partText } from '../../words/page-words.ts';
import type { Room } from '../room.ts';

// What a room shows because it is a club's.

/** Few readers are organisers, so their button and its words come on demand. */
export function OrganiserButton({ room: { club, code } }: { room: Room }) {
  const [part, setPart] = useState<typeof import('./decide-button.tsx')>();
  useEffect(() => {
    if (club?.isOrganiser) withWords(import('./decide-button.tsx'), 'club').then(setPart, () => {});
  }, [club?.isOrganiser]);
  return club && part ? <part.DecideButton club={club} room={code} /> : null;
}

/** Why the club does not let the reader write here, if it does not. */
export function chatObstacleOf({ club }: Room): string | undefined {
  if (!club) return undefined;
  if (!club.own) return partText('club.outsider');
  if (club.own.silenced) return partText('club.silenced', { name: club.own.silencedBy ?? '' });
  return club.chat ? undefined : partText('club.chat-off', { name: club.chatOffBy ?? '' });
}

/** By name first, since a place may have changed device, and a shared device may have changed place. */
function placeOfAuthor(club: Pick<ClubState, 'members'>, { id, name }: Player): string | undefined {
  return Object.keys(club.members).find((member) => club.members[member]?.name === name) ?? placeOf(club, id);
}

/** What was written by someone who is now silenced, or gone from the club, is left for organisers alone. */
export function isSilencedLine({ club }: Room, { from }: ChatLine): boolean {
  if (!club || club.isOrganiser || club.deleted) return false;
  const author = club.members[placeOfAuthor(club, from) ?? ''];
  return !author || author.silenced === true;
}

export function SilenceButton({
  room: { club },
  author,
  onDone,
}: {
  room: Room;
  author: Player;
  onDone(): void;
}) {
  const member = club && placeOfAuthor(club, author);
  if (!club?.isOrganiser || member === undefined) return null;
  const on = !club.members[member]?.silenced;

  function press(id: string) {
    onDone();
    void club?.send({ type: 'silence', member: id, on });
  }

  return (
    <button type="button" class="button" onClick={() => press(member)}>
      {partText(on ? 'club.silence' : 'club.unsilence', { name: author.name })}
    </button>
  );
}
