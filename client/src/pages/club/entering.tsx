import type { Connection } from '@turnhall/shared/client/connection';
import { FOUNDER, memberAt, membersAt, placeOnCard } from '@turnhall/shared/protocol/club';
import type { Answer } from '@turnhall/shared/protocol/errors';
import type { ClubCommand } from '@turnhall/shared/protocol/schemas';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useEngagement } from '../../browser/attention.ts';
import { recall, remember } from '../../browser/storage.ts';
import type { Club } from '../../room/club/use-club.ts';
import { roomPath } from '../../room/room-path.ts';
import { Form } from '../../ui/form.tsx';
import { t as page } from '../../words/page-words.ts';
import { Fault, Section, TextField, t } from './parts.tsx';

// How someone comes to hold a place: by starting a club, by a name, or by a card.

/** With the same `id`, it gives the same club under the names that are asked for now. */
export async function startClub(
  connection: Connection,
  { id, name, ownName }: { id: string; name: string; ownName: string },
): Promise<Answer<{ club: string }>> {
  const made = await connection.request('club:create', { name, id });
  if (!made.ok) return made;
  const namings: ClubCommand[] = [
    { type: 'settings', name },
    { type: 'rename', member: FOUNDER, name: ownName },
  ];
  for (const command of namings) {
    const answer = await connection.request('club:command', {
      club: made.club,
      id: connection.makeId(),
      command,
    });
    if (!answer.ok) return answer;
  }
  return made;
}

export interface HeldCard {
  text?: string;
  drop(): void;
}

/** The card in the address, which leaves it at once and outlasts a reload. */
export function useCard(club: string): HeldCard {
  const [held, setHeld] = useState<{ club: string; card: string } | undefined>(
    () => JSON.parse(recall('tabCard') ?? 'null') ?? undefined,
  );

  function hold(next: typeof held) {
    remember('tabCard', next && JSON.stringify(next));
    setHeld(next);
  }

  useLayoutEffect(() => {
    function take() {
      if (!location.hash) return;
      hold({ club, card: location.hash.slice(1) });
      history.replaceState(null, '', location.pathname);
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, [club]);
  const text = held?.club === club ? held.card : undefined;
  // On a shared computer, a table that waits for the pupil before must not carry this one off.
  useEngagement(text !== undefined);
  return { text, drop: () => hold(undefined) };
}

/** Enters by a card, and goes on to a live game that the place is playing. */
function useCardEntry(club: Club, onRefused: (sentence: string) => void) {
  const { route } = useLocation();
  return async (card: string): Promise<string | undefined> => {
    const member = (await club.send({ type: 'enter', card }, onRefused))?.member;
    const [room] =
      Object.entries(club.tables).find(
        ([, table]) => table.started && !table.slow && membersAt(table).includes(member ?? ''),
      ) ?? [];
    if (room) route(roomPath(room));
    return member;
  };
}

/** A card is used only on the press, so that a link's preview, or a look at someone else's card, takes nothing. */
export function CardOffer({ club, card: { text = '', drop } }: { club: Club; card: HeldCard }) {
  const [fault, setFault] = useState<string>();
  const enter = useCardEntry(club, setFault);
  const id = placeOnCard(text);
  const place = memberAt(club, id);
  useLayoutEffect(() => {
    if (club.own?.id === id) drop();
  }, [club.own?.id, id]);
  return (
    <Section title={t('enter.title')}>
      {place && <p>{t('enter.as', { name: place.name })}</p>}
      {place?.player && <p class="hint">{t('enter.moves')}</p>}
      {club.own && <p class="notice">{t('enter.replaces', { name: club.own.name })}</p>}
      <Fault text={fault} />
      <div class="club-buttons">
        <button type="button" class="button primary" onClick={() => enter(text)}>
          {place ? t('enter.as-do', { name: place.name }) : t('enter.use-card')}
        </button>
        <button type="button" class="button" onClick={drop}>
          {page('shell.cancel')}
        </button>
      </div>
    </Section>
  );
}

export function EnterForm({
  club,
  title = t('enter.title'),
  onEntered,
}: {
  club: Club;
  title?: string;
  onEntered?(): void;
}) {
  const [name, setName] = useState('');
  const [card, setCard] = useState('');
  const [hasCard, setHasCard] = useState(false);
  const [fault, setFault] = useState<string>();
  const enterByCard = useCardEntry(club, setFault);
  const isByCard = hasCard || club.locked;
  useLayoutEffect(() => setFault(undefined), [name, card, isByCard]);

  async function enter() {
    if (await (isByCard ? enterByCard(card) : club.send({ type: 'enter', name }, setFault))) onEntered?.();
  }

  return (
    <Section title={title}>
      {club.locked && <p>{t('invite.locked')}</p>}
      <Form onSubmit={enter}>
        <TextField
          label={isByCard ? t('enter.card') : page('name.label')}
          value={isByCard ? card : name}
          onChange={isByCard ? setCard : setName}
        >
          <button type="submit" class="button primary">
            {t('enter.do')}
          </button>
        </TextField>
      </Form>
      <Fault text={fault} />
      {!club.locked && (
        <button
          type="button"
          class="button small"
          aria-pressed={hasCard}
          onClick={() => setHasCard(!hasCard)}
        >
          {t('enter.have-card')}
        </button>
      )}
    </Section>
  );
}
