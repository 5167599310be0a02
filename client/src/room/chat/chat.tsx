import './chat.css';
import { mdiSend } from '@mdi/js';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form } from '../../design/form.tsx';
import { Icon } from '../../design/icon.tsx';
import { t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { isTeamGame } from '../team/teams.ts';
import { ChannelSwitch } from './channel-switch.tsx';

/** A reader who has scrolled further up than this is not pulled down by a new line. */
const NEAR_END_PX = 40;

function Line({ line, isMine }: { line: ChatLine; isMine: boolean }) {
  return (
    <p class="chat-line" data-channel={line.channel} data-mine={isMine || undefined}>
      <span class="chat-author">
        <bdi class="clipped">{line.from.name}</bdi>
        {line.channel !== 'all' && <span class="tag">{t(`chat.channel.${line.channel}`)}</span>}
      </span>
      <bdi class="chat-text">{line.text}</bdi>
    </p>
  );
}

/** Beside a replay, it is still the chat of the present. */
export function Chat({ room: shown }: { room: Room }) {
  const room = shown.replay?.present ?? shown;
  const [draft, setDraft] = useState('');
  const [isToTeam, setToTeam] = useState(false);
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
  }, [room.chat]);

  async function send() {
    const text = draft.trim();
    if (!text) return;
    setDraft('');
    isAtEnd.current = true;
    const isSent = await room.send({ type: 'chat', channel, text });
    if (!isSent) setDraft((newer) => newer || text);
  }

  return (
    <section class="chat panel">
      <h2>{title}</h2>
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
        {room.chat.length === 0 && <p class="hint">{t(isAside ? 'chat.empty-spectators' : 'chat.empty')}</p>}
        {room.chat.map((line) => (
          <Line key={line.id} line={line} isMine={line.from.id === room.me.id} />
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
    </section>
  );
}
