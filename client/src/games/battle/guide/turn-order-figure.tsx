import './turn-order-figure.css';
import type { ComponentChildren } from 'preact';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battleGuide');

/** Who follows whom, in pictures. */
export function TurnOrderFigure({ steps }: { steps: { name: string; art: ComponentChildren }[] }) {
  return (
    <ol class="procession" aria-label={t('order')}>
      {steps.map(({ name, art }) => (
        <li key={name}>
          <span>{art}</span>
          {name}
        </li>
      ))}
    </ol>
  );
}
