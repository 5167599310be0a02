import './club.css';
import { parseClubCode } from '@turnhall/shared/protocol/room-code';
import { useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { localPath, ownPath } from '../../browser/page-facts.ts';
import { useClub } from '../../room/club/use-club.ts';
import { clubPath } from '../../room/room-path.ts';
import type { Session } from '../../session/session.ts';
import { Form } from '../../ui/form.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords } from '../../words/page-words.ts';
import { ClubPage } from './club-page.tsx';
import { startClub, useCard } from './entering.tsx';
import { MemberPage } from './member-page.tsx';
import { Fault, isUnknown, TextField, t, Unjoined } from './parts.tsx';
import { RosterPage } from './roster-page.tsx';
import { WallPage } from './wall-page.tsx';

/** Joins the club in the address, and shows whichever of its pages is asked for. */
export function ClubPages({ session }: { session: Session }) {
  const [, , given = '', section, member] = localPath(useRoute().path).split('/');
  const code = parseClubCode(given);
  const { club, error } = useClub(session, code);
  const card = useCard(code);
  if (!club || club.deleted || isUnknown(error))
    return <Unjoined error={error} isGone={club !== undefined} title={t('lost')} hint={t('lost-hint')} />;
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
    const made = await startClub(connection, { id, name, ownName });
    if (made.ok) route(clubPath(made.club), true);
    else setFault(roomWords.error(made.error));
  }

  return (
    <NarrowPage title={page('club.start')} aside={<a href={ownPath('/')}>{page('lost.home')}</a>}>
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
