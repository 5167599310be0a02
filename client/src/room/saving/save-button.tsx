import './save-button.css';
import { mdiTrayArrowDown } from '@mdi/js';
import { useState } from 'preact/hooks';
import { ownPath } from '../../browser/page-facts.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { language } from '../../words/language.ts';
import { wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';

const t = wordsOf('saving');

/** Offers the game as a file, in each format that it has. A dialog that is open stays when the button `isGone`. */
export function SaveButton({ room, isGone }: { room: Room; isGone?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const isOver = room.replay !== undefined || room.state.status === 'ended';
  const label = t(isOver ? 'result' : 'so-far');
  const formats = ['txt', ...(room.game.formats ?? []), 'json'];
  return (
    <>
      {!isGone && (
        <button type="button" class="button small" onClick={() => setOpen(true)}>
          <Icon path={mdiTrayArrowDown} />
          {label}
        </button>
      )}
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <ul class="save-formats">
            {formats.map((format) => (
              <li key={format}>
                {/* The router follows a link whose `download` is empty. The server's own name for the file wins. */}
                <a
                  download={`${room.code}.${format}`}
                  href={ownPath(`/api/rooms/${room.code}/export?format=${format}&lang=${language()}`)}
                >
                  <span class="save-extension">{format}</span>
                  <span>
                    <strong>{t.find(`format.${format}`)}</strong>
                    <span class="hint">{t.find(`format.${format}.hint`)}</span>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          {!isOver && <p class="hint">{t('no-secrets')}</p>}
        </Dialog>
      )}
    </>
  );
}
