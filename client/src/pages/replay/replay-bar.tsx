import './replay-bar.css';
import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiClose,
  mdiLinkVariant,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from '@mdi/js';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomPath } from '../../room/room-path.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { wordsOf } from '../../words/page-words.ts';
import { MomentLink } from './moment-link.tsx';
import { type Playback, SPEEDS } from './use-playback.ts';

const t = wordsOf('replay');

/** No button is ever disabled, since one that had the focus would drop it at the end of the game. */
export function ReplayBar({ code, playback }: { code: string; playback: Playback }) {
  const { moment, index, lastIndex, isPlaying, speed, goTo, playOrPause, setSpeed } = playback;
  const [isSharing, setSharing] = useState(false);
  const playButton = useRef<HTMLButtonElement>(null);
  // The link that led here is gone, and the focus with it.
  useLayoutEffect(() => playButton.current?.focus({ preventScroll: true }), []);

  function share() {
    goTo(index);
    setSharing(true);
  }

  return (
    <>
      <section class="replay-bar" aria-label={t('title')}>
        <div class="replay-track">
          <strong>{t('title')}</strong>
          <input
            type="range"
            min={0}
            max={lastIndex}
            value={index}
            aria-label={t('moment')}
            aria-valuetext={t('place', { index, lastIndex })}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <span class="replay-place" aria-hidden="true">
            {index} / {lastIndex}
          </span>
        </div>
        <div class="replay-steps">
          <IconButton path={mdiPageFirst} label={t('first')} onClick={() => goTo(0)} />
          <IconButton path={mdiChevronLeft} label={t('previous')} repeats onClick={() => goTo(index - 1)} />
          <button
            ref={playButton}
            type="button"
            class="replay-play"
            aria-label={t(isPlaying ? 'pause' : 'play')}
            title={t('keys')}
            onClick={playOrPause}
          >
            <Icon path={isPlaying ? mdiPause : mdiPlay} />
          </button>
          <IconButton path={mdiChevronRight} label={t('next')} repeats onClick={() => goTo(index + 1)} />
          <IconButton path={mdiPageLast} label={t('last')} onClick={() => goTo(lastIndex)} />
        </div>
        <div class="replay-extras">
          <select
            aria-label={t('speed')}
            value={speed}
            onChange={(event) => setSpeed(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((choice) => (
              <option key={choice} value={choice}>
                {choice}×
              </option>
            ))}
          </select>
          <IconButton path={mdiLinkVariant} label={t('link')} onClick={share} />
          <a class="icon-button" href={roomPath(code)} aria-label={t('leave')} title={t('leave')}>
            <Icon path={mdiClose} />
          </a>
        </div>
      </section>
      {isSharing && <MomentLink code={code} v={moment.v} onClose={() => setSharing(false)} />}
    </>
  );
}
