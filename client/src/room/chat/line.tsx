import { mdiDotsHorizontal } from '@mdi/js';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import { Icon } from '../../ui/icon.tsx';
import { partText } from '../../words/page-words.ts';

interface LineProps {
  line: ChatLine;
  isMine: boolean;
  /** Only a writer's latest line is a stop for the Tab key, or a long chat would have hundreds. */
  isLatest: boolean;
  onAuthor(): void;
}

export function Line({ line, isMine, isLatest, onAuthor }: LineProps) {
  const name = <bdi class="clipped">{line.from.name}</bdi>;
  return (
    <p class="chat-line" data-channel={line.channel} data-mine={isMine || undefined}>
      <span class="chat-author">
        {isMine ? (
          name
        ) : (
          <button
            type="button"
            class="row"
            aria-haspopup="dialog"
            title={partText('mute.about', { name: line.from.name })}
            tabIndex={isLatest ? 0 : -1}
            onClick={onAuthor}
          >
            {name}
            <Icon path={mdiDotsHorizontal} />
          </button>
        )}
        {line.channel !== 'all' && <span class="tag">{partText(`chat.channel.${line.channel}`)}</span>}
      </span>
      <bdi class="chat-text">{line.text}</bdi>
    </p>
  );
}

/** The reader's own line, until the server has it. */
export function UnsentLine({ text }: { text: string }) {
  return (
    <p class="chat-unsent" aria-hidden="true">
      <span class="chat-author">{partText('chat.sending')}</span>
      <bdi>{text}</bdi>
    </p>
  );
}
