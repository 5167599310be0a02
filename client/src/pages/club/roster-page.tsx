import { busyMembers, type Member, nameKeyOf } from '@turnhall/shared/protocol/club';
import type { ClubCommand } from '@turnhall/shared/protocol/schemas';
import { useState } from 'preact/hooks';
import type { Club } from '../../room/club/use-club.ts';
import { WayBack } from '../../room/club/way-back.tsx';
import { clubPath } from '../../room/room-path.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page } from '../../words/page-words.ts';
import { AddSection } from './adding.tsx';
import { CardSheet, CardsSection, type IssuedCard, SingleCard } from './cards.tsx';
import { byName, Fault, Section, TextField, t } from './parts.tsx';
import { ChallengeDialog } from './starting.tsx';

const PEOPLE_AT_ONCE = 60;
/** A shorter roster needs no search. */
const SEARCHED_FROM = 20;

function ManageDialog({
  club,
  id,
  member,
  onClose,
}: {
  club: Club;
  id: string;
  member: Member;
  onClose(): void;
}) {
  const [name, setName] = useState(member.name);
  const [card, setCard] = useState<string>();
  const [fault, setFault] = useState<string>();
  const role = member.role === 'member' ? 'organiser' : 'member';

  async function send(command: ClubCommand) {
    if (await club.send(command, setFault)) onClose();
  }

  async function makeCard() {
    const answer = await club.send({ type: 'card', member: id }, setFault);
    if (answer) setCard(answer.card);
  }

  return (
    <Dialog title={member.name} onClose={onClose} onEdit={() => setFault(undefined)}>
      {card ? (
        <SingleCard club={club} card={{ name: member.name, text: card }} />
      ) : (
        <>
          <Form onSubmit={() => send({ type: 'rename', member: id, name })}>
            <TextField label={t('roster.name')} value={name} onChange={setName}>
              <button type="submit" class="button">
                {t('roster.rename')}
              </button>
            </TextField>
          </Form>
          <Fault text={fault} />
          <button
            type="button"
            class="button"
            onClick={() => send({ type: 'silence', member: id, on: !member.silenced })}
          >
            {t(member.silenced ? 'roster.unsilence' : 'roster.silence')}
          </button>
          <button type="button" class="button" onClick={() => send({ type: 'role', member: id, role })}>
            {t(role === 'organiser' ? 'roster.promote' : 'roster.demote')}
          </button>
          <button type="button" class="button" onClick={makeCard}>
            {t('roster.card')}
          </button>
          <p class="hint">{t('roster.card-hint')}</p>
          <ConfirmedButton
            class="button"
            title={t('roster.remove-title', { name: member.name })}
            hint={t('roster.remove-hint')}
            action={t('roster.remove-confirm')}
            onConfirm={() => send({ type: 'remove', member: id })}
          >
            {t('roster.remove')}
          </ConfirmedButton>
        </>
      )}
    </Dialog>
  );
}

/** People, and what the reader can do about each. A dialog stays open if its person drops out of `ids`. */
export function MemberList({
  club,
  ids,
  marksPresence,
}: {
  club: Club;
  ids: string[];
  marksPresence?: boolean;
}) {
  const [open, setOpen] = useState<{ id: string; what: 'challenge' | 'manage' }>();
  const close = () => setOpen(undefined);
  const busy = busyMembers(club);
  const chosen = open && club.members[open.id];

  function notesOf(id: string, { role, silenced, player }: Member): string {
    const presence = !player
      ? t('waiting')
      : busy.has(id)
        ? t('playing')
        : marksPresence && club.here.has(id) && t('here');
    const notes = [
      id === club.own?.id && page('room.you'),
      role === 'organiser' && t('organiser'),
      silenced && t('silenced'),
      presence,
    ];
    return notes.filter(Boolean).join(' · ');
  }

  function row(id: string, member: Member) {
    const { name } = member;
    return (
      <li key={id} class="club-row">
        <Avatar player={{ id: member.player ?? id, name }} />
        <a class="club-row-text" href={clubPath(club.code, 'members', id)}>
          <strong>{name}</strong>
          <span class="hint">{notesOf(id, member)}</span>
        </a>
        <span class="club-buttons">
          {club.own && id !== club.own.id && member.player && (
            <button
              type="button"
              class="button small"
              aria-label={t('challenge.of', { name })}
              onClick={() => setOpen({ id, what: 'challenge' })}
            >
              {t('challenge.do')}
            </button>
          )}
          {club.isOrganiser && (
            <button
              type="button"
              class="button small"
              aria-label={t('roster.manage-of', { name })}
              onClick={() => setOpen({ id, what: 'manage' })}
            >
              {t('roster.manage')}
            </button>
          )}
        </span>
      </li>
    );
  }

  return (
    <>
      <ul class="club-list">{ids.map((id) => club.members[id] && row(id, club.members[id]))}</ul>
      {chosen && open.what === 'challenge' && <ChallengeDialog club={club} rival={open.id} onClose={close} />}
      {chosen && open.what === 'manage' && (
        <ManageDialog club={club} id={open.id} member={chosen} onClose={close} />
      )}
    </>
  );
}

export function RosterPage({ club }: { club: Club }) {
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(PEOPLE_AT_ONCE);
  const [cards, setCards] = useState<IssuedCard[]>();
  const all = Object.keys(club.members);
  const found = all
    .filter((id) => nameKeyOf(club.members[id]?.name ?? '').includes(nameKeyOf(sought)))
    .sort(byName(club));
  if (cards) return <CardSheet club={club} cards={cards} onDone={() => setCards(undefined)} />;
  return (
    <NarrowPage title={club.name} aside={<WayBack to={{ club: club.code }} />}>
      {club.isOrganiser && <AddSection club={club} />}
      {club.isOrganiser && <CardsSection club={club} onIssued={setCards} />}
      <Section title={t('members')} aside={<span class="tag">{all.length}</span>}>
        {all.length >= SEARCHED_FROM && (
          <TextField label={t('roster.find')} value={sought} onChange={setSought} />
        )}
        <MemberList club={club} ids={found.slice(0, shown)} marksPresence />
        {found.length > shown && (
          <button type="button" class="button small" onClick={() => setShown(2 * shown)}>
            {page('hall.more')}
          </button>
        )}
      </Section>
    </NarrowPage>
  );
}
