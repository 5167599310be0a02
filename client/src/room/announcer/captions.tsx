import './captions.css';
import { mdiAccountVoice, mdiAccountVoiceOff } from '@mdi/js';
import { useId } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { wordsOf } from '../../words/page-words.ts';
import { hindrance, isSwitchedOn, latestLines, switchAnnouncer } from './announcer.ts';

const t = wordsOf('announcer');

/** The announcer's latest words, and its switch. It is no live region: a game tells a screen reader itself. */
export function Captions() {
  const noteId = useId();
  const lines = latestLines.value();
  const isOn = isSwitchedOn.value;
  const why = hindrance.value;
  const isVoiceless = why === 'no-speech' || why === 'no-voice';
  const note = t(isOn || isVoiceless ? `note.${why ?? 'on'}` : 'note.off');
  const text = lines.map((line) => line.text).join(' ');

  function press() {
    if (isVoiceless) toast(note);
    else switchAnnouncer();
  }

  return (
    <div class="captions" data-urgent={lines.some(({ urgent }) => urgent) || undefined}>
      <button
        type="button"
        class="icon-button"
        role="switch"
        aria-checked={isOn && !isVoiceless}
        aria-label={t('switch')}
        aria-describedby={noteId}
        title={note}
        onClick={press}
      >
        <Icon path={isOn && !why ? mdiAccountVoice : mdiAccountVoiceOff} />
      </button>
      {text && (
        <p class="caption" title={text}>
          {text}
        </p>
      )}
      <p id={noteId} class={text ? 'unseen' : 'captions-note'}>
        {note}
      </p>
    </div>
  );
}
