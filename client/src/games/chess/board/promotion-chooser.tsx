import './promotion-chooser.css';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PieceArt } from '../pieces/piece-art.tsx';
import { chessWords, t } from '../words.ts';
import { letterOf } from './cursor.ts';
import { placeOf } from './squares.ts';

const CHOICES = [
  ['queen', 'q'],
  ['knight', 'n'],
  ['rook', 'r'],
  ['bishop', 'b'],
] as const;

interface PromotionChooserProps {
  square: string;
  color: Color;
  bottom: Color;
  /** With the letter that ends the move in UCI. */
  onChoose(letter: string): void;
  onCancel(): void;
}

/** The four pieces in a column from the pawn's last square, so that the queen is under the pointer. */
export function PromotionChooser({ square, color, bottom, onChoose, onCancel }: PromotionChooserProps) {
  const chooser = useRef<HTMLDivElement>(null);
  const isPressed = useRef(false);
  const { column, row } = placeOf(square, bottom);
  useLayoutEffect(() => {
    const before = document.activeElement;
    chooser.current?.querySelector('button')?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const down = row === 0 ? 1 : -1;
    const steps: Record<string, number> = { ArrowDown: down, ArrowUp: -down, Tab: event.shiftKey ? -1 : 1 };
    const step = steps[event.key];
    const named = CHOICES.find(([, letter]) => letter === letterOf(event));
    if (step) {
      const buttons = [...(chooser.current?.querySelectorAll('button') ?? [])];
      const index = buttons.findIndex((button) => button.matches(':focus'));
      buttons.at((index + step) % buttons.length)?.focus();
    } else if (named) onChoose(named[1]);
    else if (event.key === 'Escape') onCancel();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={chooser}
      class="promotion"
      role="dialog"
      aria-label={t('board.promote')}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        isPressed.current = true;
        if (event.target === event.currentTarget) onCancel();
      }}
    >
      {CHOICES.map(([role, letter], index) => (
        <button
          key={role}
          type="button"
          aria-label={chessWords.piece({ color, role })}
          style={{ gridArea: `${row === 0 ? index + 1 : 8 - index} / ${column + 1}` }}
          // The tap that opened the chooser ends in a click on the queen, which is not a choice.
          onClick={(event) => (isPressed.current || event.detail === 0) && onChoose(letter)}
        >
          <PieceArt color={color} kind={role} />
        </button>
      ))}
    </div>
  );
}
