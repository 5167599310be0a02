import './chat.css';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import type { Player } from '@turnhall/shared/protocol/state';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { partText } from '../../words/page-words.ts';
import { chatObstacleOf, isSilencedLine } from '../club/club-parts.tsx';
import type { Room } from '../room.ts';
import { AuthorDialog } from './author-dialog.tsx';
import { Composer } from './composer.tsx';
import { Line, UnsentLine } from './line.tsx';
import { MutedList } from './muted-list.tsx';
import { mutedPlayers } from './muted-players.ts';

/** A reader who has scrolled further up than this is not pulled down by a new line. */
const NEAR_END_PX = 40;

/** Beside a replay, it is still the chat of the present. */
export function Chat({ room: shown }: { room: Room }) {
  const room = shown.replay?.present ?? shown;
  const [author, setAuthor] = useState<Player>();
  const muted = mutedPlayers.value;
  const isHidden = (line: ChatLine) =>
    muted.some(({ id }) => id === line.from.id) || isSilencedLine(room, line);
  const lines = room.chat.filter((line) => line.from.id === room.me.id || !isHidden(line));
  const obstacle = chatObstacleOf(room);
  const latest = new Map(lines.map((line) => [line.from.id, line]));
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const isAside = room.state.status === 'playing' && room.myTeam === undefined;
  const title = partText(isAside ? 'chat.title-spectators' : 'chat.title');
  // A line comes back from the server just before its answer does.
  const unsent = room.pending.flatMap(({ id, command }) =>
    command.type === 'chat' && (room.isOffline || command.text !== latest.get(room.me.id)?.text)
      ? { id, text: command.text }
      : [],
  );

  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [room.chat, muted, unsent.length]);

  // Muting and unmuting take away the button that the focus would go back to.
  const mutedBefore = useRef(muted);
  useEffect(() => {
    if (muted !== mutedBefore.current) log.current?.focus();
    mutedBefore.current = muted;
  }, [muted]);

  if (room.chatClosed) {
    return (
      <section class="panel stack">
        <h2>{title}</h2>
        <p class="hint">{partText('chat.closed')}</p>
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
        {lines.length + unsent.length === 0 && (
          <p class="hint">{partText(isAside ? 'chat.empty-spectators' : 'chat.empty')}</p>
        )}
        {lines.map((line) => (
          <Line
            key={line.id}
            line={line}
            isMine={line.from.id === room.me.id}
            isLatest={latest.get(line.from.id) === line}
            onAuthor={() => setAuthor(line.from)}
          />
        ))}
        {unsent.map(({ id, text }) => (
          <UnsentLine key={id} text={text} />
        ))}
      </div>
      {obstacle ? (
        <p class="notice" role="status">
          {obstacle}
        </p>
      ) : (
        <Composer
          room={room}
          onSend={() => {
            isAtEnd.current = true;
          }}
        />
      )}
      {author && <AuthorDialog room={room} author={author} onClose={() => setAuthor(undefined)} />}
    </section>
  );
}
