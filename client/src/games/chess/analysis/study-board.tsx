import { checkedKing, type Position, piecesOf, turnOf } from '@turnhall/shared/games/chess/board';
import { type MoveNode, PASS } from '@turnhall/shared/games/chess/pgn/tree';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { showRefusal } from '../../../room/room-sounds.ts';
import { Board } from '../board/board.tsx';
import { PromotionChooser } from '../board/promotion-chooser.tsx';
import { type Path, pathOf } from '../board/squares.ts';
import type { Hand } from '../board/use-picking.ts';
import type { Sketch } from '../marks/use-sketch.ts';
import { isPromotion, legalTargets, resolveCastling } from '../play/targets.ts';

interface StudyBoardProps {
  position: Position;
  last?: MoveNode;
  bottom: Color;
  sketch: Sketch;
  /** The engine's choice, in UCI. */
  advice?: string;
  /** Plays a move, or returns why not. */
  submit(text: string): string | undefined;
}

/** A board on which the reader moves for both sides. */
export function StudyBoard({ position, last, bottom, sketch, advice, submit }: StudyBoardProps) {
  const [promotion, setPromotion] = useState<Path>();
  const pieces = useMemo(() => piecesOf(position), [position]);
  useLayoutEffect(() => setPromotion(undefined), [position]);

  function play({ from, to }: Path, letter = '') {
    const refusal = submit(from + to + letter);
    if (refusal) showRefusal(refusal);
  }

  const hand: Hand = {
    canPick: (square) => !sketch.hasPen && pieces.get(square)?.color === turnOf(position),
    targetsOf: (from) => legalTargets(position, from),
    move(dropped) {
      const path = resolveCastling(position, dropped);
      if (hand.targetsOf(path.from).includes(path.to) && isPromotion(pieces, path, position.rules))
        setPromotion(path);
      else play(path);
    },
    isWaiting: false,
    cancel: () => setPromotion(undefined),
  };

  return (
    <div class="chess-frame" data-table>
      <Board
        pieces={pieces}
        bottom={bottom}
        // Here the marks are part of the game, so a press on a piece must not wipe them.
        sketch={{ ...sketch, clear() {} }}
        hand={hand}
        advice={advice}
        lastMove={last && last.uci !== PASS.uci ? pathOf(last.uci) : undefined}
        isPending={false}
        check={checkedKing(position)}
      />
      {promotion && (
        <PromotionChooser
          square={promotion.to}
          color={turnOf(position)}
          bottom={bottom}
          onChoose={(letter) => play(promotion, letter)}
          onCancel={hand.cancel}
        />
      )}
    </div>
  );
}
