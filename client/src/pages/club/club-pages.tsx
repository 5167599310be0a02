import './club.css';
import { FOUNDER } from '@turnhall/shared/protocol/club';
import { parseClubCode } from '@turnhall/shared/protocol/room-code';
import type { ClubCommand } from '@turnhall/shared/protocol/schemas';
import { useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { useClub } from '../../room/club/use-club.ts';
import { LostPage } from '../../room/lost-page.tsx';
import { clubPath } from '../../room/room-path.ts';
import type { Session } from '../../session/session.ts';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords } from '../../words/page-words.ts';
import { ClubPage } from './club-page.tsx';
import { useCard } from './entering.tsx';
import { MemberPage } from './member-page.tsx';
import { Fault, TextField, t } from './parts.tsx';
import { RosterPage } from './roster-page.tsx';
import { WallPage } from './wall-page.tsx';

/** Joins the club in the address, and shows whichever of its pages is asked for. */
export function ClubPages({ session }: { session: Session }) {
  const [, , given = '', section, member] = useRoute().path.split('/');
  const code = parseClubCode(given);
  const { club, error } = useClub(session, code);
  const card = useCard(code);
  if (club?.deleted || error?.code === 'not-found' || error?.code === 'bad-request')
    return <LostPage title={t('lost')} hint={t('lost-hint')} />;
  if (!club) {
    const isFinal = error && error.code !== 'unauthorized' && error.retryAfterMs === undefined;
    return isFinal ? (
      <LostPage title={page('lost.trouble')} hint={roomWords.error(error)} canReload />
    ) : (
      <Loading />
    );
  }
  if (section === 'wall') return <WallPage club={club} />;
  if (section !== 'members') return <ClubPage key={code} club={club} card={card} />;
  return member ? <MemberPage key={member} club={club} member={member} /> : <RosterPage club={club} />;
}

export function NewClubPage({ session: { connection, player } }: { session: Session }) {
  const { route } = useLocation();
  const [name, setName] = useState('');
  const [ownName, setOwnName] = useState(player.name);
  const [fault, setFault] = useState<string>();
  // One for the whole form, so that no second press makes a second club.
  const [id] = useState(() => connection.makeId());

  async function start() {
    const made = await connection.request('club:create', { name, id });
    if (!made.ok) return setFault(roomWords.error(made.error));
    const send = (command: ClubCommand) =>
      connection.request('club:command', { club: made.club, id: connection.makeId(), command });
    // The club's name may have been changed since an attempt that was refused for the other.
    const answers = [
      await send({ type: 'settings', name }),
      await send({ type: 'rename', member: FOUNDER, name: ownName }),
    ];
    const refusal = answers.find((answer) => !answer.ok);
    if (refusal && !refusal.ok) setFault(roomWords.error(refusal.error));
    else route(clubPath(made.club), true);
  }

  return (
    <NarrowPage title={page('club.start')} aside={<a href="/">{page('lost.home')}</a>}>
      <Form class="panel stack" onSubmit={start}>
        <p>{t('new.hint')}</p>
        <TextField label={t('new.name')} value={name} onChange={setName} />
        <TextField label={t('new.own-name')} value={ownName} onChange={setOwnName} />
        <Fault text={fault} />
        <button type="submit" class="button primary">
          {t('new.do')}
        </button>
      </Form>
    </NarrowPage>
  );
}
