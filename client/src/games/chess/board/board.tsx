// biome-ignore-all lint/a11y/useSemanticElements: a grid of buttons has no element of its own
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus belongs to the cells, not to their rows
import './board.css';
import { mdiCrown } from '@mdi/js';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { useId, useRef, useState } from 'preact/hooks';
import { Icon } from '../../../design/icon.tsx';
import { PieceArt } from '../pieces/piece-art.tsx';
import { chessWords, t } from '../words/screen-words.ts';
import { fileOf, type Path, type Pieces, placeOf, rankOf, rowsFor, squareAt } from './squares.ts';
import { type Hand, usePicking } from './use-picking.ts';
import { useSlides } from './use-slides.ts';

const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface BoardProps {
  pieces: Pieces;
  bottom: Color;
  hand: Hand;
  lastMove?: Path;
  /** Whether the server has yet to answer `lastMove`. */
  isPending: boolean;
  premove?: Path;
  check?: string;
  winner?: Color;
}

const touches = (path: Path | undefined, square: string) => path?.from === square || path?.to === square;
/** The value of a `data-` attribute that is either there or not. */
const mark = (isSet: boolean) => isSet || undefined;

export function Board({ pieces, bottom, hand, lastMove, isPending, premove, check, winner }: BoardProps) {
  const board = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const [cursor, setCursor] = useState(bottom === 'white' ? 'e2' : 'e7');
  const onCarried = useSlides(board, pieces, bottom);
  const { picked, targets, press, cancel, pointerHandlers } = usePicking({ board, bottom, hand, onCarried });

  function onKeyDown(event: KeyboardEvent, square: string) {
    if (event.key === 'Escape') cancel();
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { column, row } = placeOf(square, bottom);
    const next = squareAt(column + arrow[0], row + arrow[1], bottom);
    board.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  function drawSquare(square: string, column: number, row: number) {
    const piece = pieces.get(square);
    const label = [
      square,
      piece ? chessWords.piece(piece) : t('board.empty'),
      square === check && t('board.check'),
      targets.includes(square) && t('board.target'),
      touches(premove, square) && t('board.premove'),
    ];
    return (
      <button
        key={square}
        type="button"
        role="gridcell"
        class="square"
        tabIndex={square === cursor ? 0 : -1}
        aria-label={label.filter(Boolean).join(', ')}
        aria-selected={square === picked}
        data-square={square}
        data-piece={piece && `${piece.color} ${piece.role}`}
        data-file={row === 7 ? square.charAt(0) : undefined}
        data-rank={column === 0 ? square.charAt(1) : undefined}
        data-dark={mark((fileOf(square) + rankOf(square)) % 2 === 0)}
        data-movable={mark(hand.canPick(square))}
        data-target={mark(targets.includes(square))}
        data-last={mark(touches(lastMove, square))}
        data-pending={mark(isPending && lastMove?.to === square)}
        data-premove={mark(touches(premove, square))}
        data-check={mark(square === check)}
        onFocus={() => setCursor(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        // A pointer's click has been dealt with; one that counts no presses is a key's or a screen reader's.
        onClick={(event) => event.detail === 0 && press(square)}
        // The mouse leaves the focus off the board, so that the arrow keys go on stepping through the moves.
        onMouseDown={(event) => event.preventDefault()}
      >
        {piece && (
          <span key={`${piece.color} ${piece.role}`} class="piece">
            <PieceArt color={piece.color} kind={piece.role} />
          </span>
        )}
        {piece?.role === 'king' && piece.color === winner && (
          <span class="laurel">
            <Icon path={mdiCrown} />
          </span>
        )}
      </button>
    );
  }

  return (
    <>
      <div
        ref={board}
        class="board"
        role="grid"
        aria-label={t('board.label')}
        aria-describedby={keysId}
        {...pointerHandlers}
      >
        {rowsFor(bottom).map((squares, row) => (
          <div key={row} class="board-row" role="row">
            {squares.map((square, column) => drawSquare(square, column, row))}
          </div>
        ))}
      </div>
      <p id={keysId} hidden>
        {t('board.keys')}
      </p>
    </>
  );
}
