import './promotion-chooser.css';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PieceArt } from '../pieces/piece-art.tsx';
import { chessWords, t } from '../words/screen-words.ts';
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
  return (
    <div
      ref={chooser}
      class="promotion"
      role="dialog"
      aria-label={t('board.promote')}
      onKeyDown={(event) => event.key === 'Escape' && onCancel()}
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
