import './diagram.css';
import { mdiChevronRight } from '@mdi/js';
import { isInCheck } from '@turnhall/shared/games/chess/attacks';
import { restoreFen } from '@turnhall/shared/games/chess/fen-codec';
import { listMoves } from '@turnhall/shared/games/chess/generate';
import { parseUci, sourceOf, targetOf } from '@turnhall/shared/games/chess/move';
import { colorOf, EMPTY, type Piece, roleOf, sideOf } from '@turnhall/shared/games/chess/piece';
import type { Position } from '@turnhall/shared/games/chess/position';
import {
  fileOf,
  makeSquare,
  parseSquare,
  rankOf,
  type Square,
  squareAt,
} from '@turnhall/shared/games/chess/square';
import type { Rules } from '@turnhall/shared/games/chess/variants';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { PieceArt } from '../pieces/piece-art.tsx';
import { chessWords } from '../words.ts';
import type { Example } from './examples.ts';

const t = wordsOf('chessGuide');

/** In reading order, from the top left. */
function squaresOf({ corner, size }: Example): Square[] {
  const origin = parseSquare(corner);
  return Array.from({ length: size * size }, (_, index) =>
    squareAt(fileOf(origin) + (index % size), rankOf(origin) + size - 1 - Math.floor(index / size)),
  );
}

const nameOf = (piece: Piece) => chessWords.piece({ color: colorOf(sideOf(piece)), role: roleOf(piece) });

interface ExcerptProps {
  example: Example;
  position: Position;
  /** The square that is lit. */
  from?: Square;
  targets?: Square[];
}

function Excerpt({ example, position, from, targets = [] }: ExcerptProps) {
  const squares = squaresOf(example);
  const checked = isInCheck(position) ? position.kingOf(position.turn) : undefined;
  const pieces = squares
    .filter((square) => position.at(square) !== EMPTY)
    .map((square) => t('diagram.piece', { piece: nameOf(position.at(square)), square: makeSquare(square) }))
    .join(', ');
  const label =
    from === undefined || targets.length === 0
      ? pieces
      : t('diagram.targets', { pieces, from: makeSquare(from), squares: targets.map(makeSquare).join(', ') });
  return (
    <div class="diagram" role="img" aria-label={label} style={{ '--size': example.size }}>
      {squares.map((square) => {
        const piece = position.at(square);
        return (
          <span
            key={square}
            data-dark={(fileOf(square) + rankOf(square)) % 2 === 0 || undefined}
            data-lit={square === from || undefined}
            data-checked={square === checked || undefined}
            data-mark={targets.includes(square) ? (piece === EMPTY ? 'dot' : 'ring') : undefined}
          >
            {piece !== EMPTY && <PieceArt color={colorOf(sideOf(piece))} kind={roleOf(piece)} />}
          </span>
        );
      })}
    </div>
  );
}

/** An example as these rules play it: the marks are the move generator's, and so is the position after. */
export function Diagram({ example, rules }: { example: Example; rules: Rules }) {
  const position = restoreFen(example.fen, rules);
  const from = example.from === undefined ? undefined : parseSquare(example.from);
  const moves = listMoves(position).filter((move) => sourceOf(move) === from);
  const shown = moves.find((move) => move === parseUci(example.move ?? ''));
  if (shown === undefined) return <Excerpt {...{ example, position, from }} targets={moves.map(targetOf)} />;
  const after = position.clone();
  after.make(shown);
  return (
    <div class="diagram-pair">
      <Excerpt {...{ example, position, from }} targets={[targetOf(shown)]} />
      <Icon path={mdiChevronRight} />
      <Excerpt example={example} position={after} from={targetOf(shown)} />
    </div>
  );
}
