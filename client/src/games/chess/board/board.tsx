// biome-ignore-all lint/a11y/useSemanticElements: a grid of buttons has no element of its own
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus belongs to the cells, not to their rows
import './board.css';
import { mdiCrown } from '@mdi/js';
import type { Fault } from '@turnhall/shared/games/chess/engine/review';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { useId, useRef, useState } from 'preact/hooks';
import { Icon } from '../../../ui/icon.tsx';
import { MarkLayer } from '../marks/mark-layer.tsx';
import { describeMark } from '../marks/mark-words.ts';
import type { Sketch } from '../marks/use-sketch.ts';
import { PieceArt } from '../pieces/piece-art.tsx';
import { FaultSign } from '../review/fault-sign.tsx';
import { describeFault } from '../review/review-words.ts';
import { chessWords, t } from '../words.ts';
import { fileOf, type Path, type Pieces, pathOf, rankOf, rowsFor } from './squares.ts';
import { useBoardInput } from './use-board-input.ts';
import type { Hand } from './use-picking.ts';

interface BoardProps {
  pieces: Pieces;
  bottom: Color;
  hand: Hand;
  sketch: Sketch;
  lastMove?: Path;
  /** What the review found wrong with `lastMove`. */
  fault?: Fault;
  /** A move to point out, in UCI, if not the review's. */
  advice?: string;
  /** Whether the server has yet to answer `lastMove`. */
  isPending: boolean;
  premove?: Path;
  check?: string;
  winner?: Color;
}

const touches = (path: Path | undefined, square: string) => path?.from === square || path?.to === square;
/** The value of a `data-` attribute that is either there or not. */
const mark = (isSet: boolean) => isSet || undefined;

export function Board(props: BoardProps) {
  const { pieces, bottom, hand, sketch, lastMove, fault, isPending, premove, check, winner } = props;
  const advice = props.advice ?? fault?.better.uci;
  const board = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const [cursor, setCursor] = useState(bottom === 'white' ? 'e2' : 'e7');
  const { picked, targets, draft, pointerHandlers, press, onKeyDown } = useBoardInput({
    board,
    pieces,
    bottom,
    hand,
    sketch,
  });

  function drawSquare(square: string, column: number, row: number) {
    const piece = pieces.get(square);
    const faultHere = square === lastMove?.to ? fault : undefined;
    const label = [
      square,
      piece ? chessWords.piece(piece) : t('board.empty'),
      square === check && t('board.check'),
      targets.includes(square) && t('board.target'),
      touches(premove, square) && t('board.premove'),
      square === lastMove?.from && t('board.last-from'),
      square === lastMove?.to && t('board.last-to'),
      ...sketch.marks.filter(({ from }) => from === square).map(describeMark),
      faultHere && describeFault(faultHere),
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
        {square === check && <span class="check-sign" />}
        {faultHere && <FaultSign severity={faultHere.severity} />}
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
        data-pen={mark(sketch.hasPen)}
        {...pointerHandlers}
      >
        {rowsFor(bottom).map((squares, row) => (
          <div key={row} class="board-row" role="row">
            {squares.map((square, column) => drawSquare(square, column, row))}
          </div>
        ))}
      </div>
      <MarkLayer
        marks={sketch.marks}
        draft={draft}
        advice={advice ? pathOf(advice) : undefined}
        bottom={bottom}
      />
      <p id={keysId} hidden>
        {t('board.keys')}
      </p>
    </>
  );
}
