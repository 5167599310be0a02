import '../../room/invitation/invitation.css';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ownPath } from '../../browser/page-facts.ts';
import type { Club } from '../../room/club/use-club.ts';
import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { QrCode } from '../../room/invitation/qr-code.tsx';
import { clubPath, PLAYER_PATH } from '../../room/room-path.ts';
import { hasKey } from '../../session/session.ts';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page } from '../../words/page-words.ts';
import { Check, Fault, Section, TextField, t, timeText } from './parts.tsx';

// What concerns a club as a whole: its link, its announcement, its settings, and leaving or ending it.

/** `path` may be that of one of its tournaments, which lets people in as well. */
export function ClubInvitation({ club, path = clubPath(club.code) }: { club: Club; path?: string }) {
  const { url, reach } = useInvitationLink(path);
  return (
    <div class="invitation">
      <CopyField
        label={page('invite.link')}
        text={url}
        copied={page('invite.copied')}
        hint={reach && page(`invite.${reach}`)}
      />
      <div class="invitation-ticket">
        <QrCode text={url} label={page('invite.qr')} />
        <p>{t(club.locked ? 'invite.locked' : 'invite.hint')}</p>
      </div>
    </div>
  );
}

export function Announcement({ club }: { club: Club }) {
  const { announcement, isOrganiser } = club;
  const [text, setText] = useState('');

  async function post() {
    if (await club.send({ type: 'announce', text })) setText('');
  }

  if (!announcement && !isOrganiser) return null;
  return (
    <Section title={t('announce.title')}>
      {announcement && (
        <div class="club-announcement notice" role="status">
          <p>
            {announcement.text}
            <span class="hint">
              {t('announce.by', { name: announcement.by, time: timeText(announcement.at) })}
            </span>
          </p>
          {isOrganiser && (
            <button
              type="button"
              class="button small"
              onClick={() => club.send({ type: 'announce', text: '' })}
            >
              {t('announce.clear')}
            </button>
          )}
        </div>
      )}
      {isOrganiser && (
        <Form onSubmit={post}>
          <TextField label={t('announce.label')} value={text} onChange={setText}>
            <button type="submit" class="button">
              {t('announce.do')}
            </button>
          </TextField>
        </Form>
      )}
    </Section>
  );
}

export function SettingsDialog({ club, onClose }: { club: Club; onClose(): void }) {
  const { route } = useLocation();
  const [changes, setChanges] = useState<{ name?: string; locked?: boolean; chat?: boolean }>({});
  const [fault, setFault] = useState<string>();
  const { name, locked, chat } = { ...club, ...changes };

  /** Only what was changed, so that another organiser's change meanwhile stands. */
  async function save() {
    if (await club.send({ type: 'settings', ...changes }, setFault)) onClose();
  }

  async function remove() {
    if (!(await club.send({ type: 'delete' }, setFault))) return;
    toast(t('delete.done'));
    route(ownPath('/'));
  }

  return (
    <Dialog title={t('settings')} onClose={onClose}>
      <Form class="stack" onSubmit={save}>
        <TextField label={t('new.name')} value={name} onChange={(name) => setChanges({ ...changes, name })} />
        <Check
          label={t('settings.locked')}
          hint={t('settings.locked-hint')}
          checked={locked}
          onChange={(locked) => setChanges({ ...changes, locked })}
        />
        <Check
          label={t('settings.chat')}
          hint={t('settings.chat-hint')}
          checked={chat}
          onChange={(chat) => setChanges({ ...changes, chat })}
        />
        <Fault text={fault} />
        <button type="submit" class="button primary">
          {page('name.save')}
        </button>
      </Form>
      {hasKey.value === false && (
        <a class="hint" href={PLAYER_PATH}>
          {t('settings.key')}
        </a>
      )}
      <ConfirmedButton
        class="button"
        title={t('delete.title', { name: club.name })}
        hint={t('delete.hint')}
        action={t('delete.confirm')}
        onConfirm={remove}
      >
        {t('delete.do')}
      </ConfirmedButton>
    </Dialog>
  );
}

export function QuitButton({ club }: { club: Club }) {
  if (!club.may({ type: 'quit' })) return null;
  return (
    <ConfirmedButton
      class="club-quit button small"
      title={t('quit.title', { name: club.name })}
      hint={t('quit.hint')}
      action={t('quit.confirm')}
      onConfirm={() => club.send({ type: 'quit' })}
    >
      {t('quit.do')}
    </ConfirmedButton>
  );
}
