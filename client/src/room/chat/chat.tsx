import './chat.css';
import { mdiSend } from '@mdi/js';
import type { Player } from '@turnhall/shared/protocol/state';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { isTeamGame } from '../team/teams.ts';
import { AuthorDialog } from './author-dialog.tsx';
import { ChannelSwitch } from './channel-switch.tsx';
import { Line } from './line.tsx';
import { MutedList } from './muted-list.tsx';
import { mutedPlayers } from './muted-players.ts';

/** A reader who has scrolled further up than this is not pulled down by a new line. */
const NEAR_END_PX = 40;

/** Beside a replay, it is still the chat of the present. */
export function Chat({ room: shown }: { room: Room }) {
  const room = shown.replay?.present ?? shown;
  const [draft, setDraft] = useState('');
  const [isToTeam, setToTeam] = useState(false);
  const [author, setAuthor] = useState<Player>();
  const muted = mutedPlayers.value;
  const lines = room.chat.filter(
    ({ from }) => from.id === room.me.id || muted.every(({ id }) => id !== from.id),
  );
  const latest = new Map(lines.map((line) => [line.from.id, line]));
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const isAside = room.state.status === 'playing' && room.myTeam === undefined;
  const title = t(isAside ? 'chat.title-spectators' : 'chat.title');
  const team = room.myTeam && isTeamGame(room.state.seats) ? room.words.team(room.myTeam) : undefined;
  const channel = isAside ? 'spectators' : team && isToTeam ? 'team' : 'all';
  const prompt = team && isToTeam ? t('chat.write-team', { team }) : t('chat.write');

  // Words meant for one team must not reach other readers because their writer has lost the seat.
  useLayoutEffect(() => {
    if (isToTeam) setDraft('');
  }, [room.myTeam]);

  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [room.chat, muted]);

  // Muting and unmuting take away the button that the focus would go back to.
  const mutedBefore = useRef(muted);
  useEffect(() => {
    if (muted !== mutedBefore.current) log.current?.focus();
    mutedBefore.current = muted;
  }, [muted]);

  async function send() {
    const text = draft.trim();
    if (!text) return;
    setDraft('');
    isAtEnd.current = true;
    const isSent = await room.send({ type: 'chat', channel, text });
    if (!isSent) setDraft((newer) => (newer ? `${text} ${newer}` : text));
  }

  if (room.chatClosed) {
    return (
      <section class="panel stack">
        <h2>{title}</h2>
        <p class="hint">{t('chat.closed')}</p>
      </section>
    );
  }
  return (
    <section class="chat panel">
      <div class="chat-spread row">
        <h2>{title}</h2>
        <MutedList />
      </div>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
        }}
      >
        {lines.length === 0 && <p class="hint">{t(isAside ? 'chat.empty-spectators' : 'chat.empty')}</p>}
        {lines.map((line) => (
          <Line
            key={line.id}
            line={line}
            isMine={line.from.id === room.me.id}
            isLatest={latest.get(line.from.id) === line}
            onAuthor={() => setAuthor(line.from)}
          />
        ))}
      </div>
      {team && <ChannelSwitch teamName={team} isToTeam={isToTeam} onChange={setToTeam} />}
      <Form class="row" onSubmit={send}>
        <input
          class="field"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={prompt}
          placeholder={prompt}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="icon-button" aria-label={t('chat.send')}>
          <Icon path={mdiSend} />
        </button>
      </Form>
      {author && <AuthorDialog room={room} author={author} onClose={() => setAuthor(undefined)} />}
    </section>
  );
}
