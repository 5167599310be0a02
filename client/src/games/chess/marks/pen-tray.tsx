import './pen-tray.css';
import { INKS } from '@turnhall/shared/games/chess/pgn/tree';
import { useId } from 'preact/hooks';
import { IconButton } from '../../../ui/icon.tsx';
import { ARROW_ICON } from '../icons.ts';
import { t } from '../words.ts';
import type { Sketch } from './use-sketch.ts';

export function PenButton({ sketch }: { sketch: Sketch }) {
  return (
    <IconButton
      path={ARROW_ICON}
      label={t('marks.pen')}
      isPressed={sketch.hasPen}
      onClick={() => sketch.setPen(!sketch.hasPen)}
    />
  );
}

export function PenTray({ sketch }: { sketch: Sketch }) {
  const name = useId();
  return (
    <div class="pen-tray">
      <fieldset aria-label={t('marks.ink')}>
        {INKS.map((ink) => (
          <input
            key={ink}
            type="radio"
            name={name}
            aria-label={t(`ink.${ink}`)}
            title={t(`ink.${ink}`)}
            data-ink={ink}
            checked={ink === sketch.ink}
            onChange={() => sketch.setInk(ink)}
          />
        ))}
      </fieldset>
      <button type="button" class="button small" onClick={sketch.clear}>
        {t('marks.clear')}
      </button>
      <p class="hint">{t('marks.hint')}</p>
    </div>
  );
}
