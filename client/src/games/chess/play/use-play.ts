import { isRefusal } from '@turnhall/shared/contract/game';
import { playMove } from '@turnhall/shared/games/chess/board';
import { toColor } from '@turnhall/shared/games/chess/piece';
import type { ChessAction } from '@turnhall/shared/games/chess/state';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { showRefusal } from '../../../room/room-sounds.ts';
import { toast } from '../../../ui/notices/toasts.tsx';
import { roomWords } from '../../../words/page-words.ts';
import type { Path } from '../board/squares.ts';
import type { Hand } from '../board/use-picking.ts';
import { chessWords, t } from '../words.ts';
import { after, type Line } from './line.ts';
import {
  isPromotion,
  legalTargets,
  type Premove,
  premoveAsMove,
  premoveTargets,
  resolveCastling,
} from './targets.ts';

export interface Play {
  /** The server's line, and this player's own move from the moment that it is sent. */
  line: Line;
  isPending: boolean;
  canMove: boolean;
  premove?: Path;
  /** Ends a premove unplayed, and says so. */
  dropPremove(): void;
  /** A pawn's move that waits for the choice of a piece. */
  promotion?: Path;
  /** Ends that wait, with the piece's letter in UCI. */
  promote(letter: string): void;
  hand: Hand;
  /** Plays a move as people type it, or returns why not, in words. */
  submit(text: string): string | undefined;
}

/** The move that was sent for this turn. Refused or confirmed, it stops being one, and the board follows. */
function unansweredMove({ pending, state }: Room): string | undefined {
  for (const { command } of pending) {
    if (command.type !== 'act' || command.turn !== state.turn || state.status !== 'playing') continue;
    const { action } = command;
    if (typeof action === 'object' && action && 'move' in action) return String(action.move);
  }
  return undefined;
}

export function usePlay(room: Room, confirmed: Line): Play {
  const [premove, setPremove] = useState<Premove & { takebacks: number; forTurn: number }>();
  const [promoting, setPromoting] = useState<Path & { takebacks: number }>();
  const { turn, status } = room.state;
  const color = status === 'playing' ? toColor(room.myTeam) : undefined;

  const sent = unansweredMove(room);
  const line = useMemo(() => {
    const hoped = sent === undefined ? undefined : after(confirmed.latest, sent);
    return hoped ? { moments: [...confirmed.moments, hoped], latest: hoped } : confirmed;
  }, [confirmed, sent]);
  const { position, pieces } = line.latest;
  const isPending = line !== confirmed;
  const canMove = color !== undefined && isMyTurn(room) && !isPending;

  function submit(text: string): string | undefined {
    if (!canMove) return roomWords.error(refuse('not-your-turn').error);
    const played = playMove(position, text);
    if (isRefusal(played)) return chessWords.refusal(played.reason);
    setPromoting(undefined);
    const action: ChessAction = { type: 'move', move: played.uci };
    void room.send({ type: 'act', seat: color, turn, action });
    return undefined;
  }

  // A takeback voids a premove, which was meant for the game as it stood.
  const takebacks = room.events.filter(({ type }) => type === 'takeback').length;
  const myNextTurn = canMove ? turn : turn + (isPending ? 2 : 1);
  // Without a link, the game may go on from another device, and the board here is no longer the one that it meets.
  const isStanding =
    color &&
    premove?.takebacks === takebacks &&
    premove.forTurn === myNextTurn &&
    (canMove || !room.isOffline);
  const standingPremove = isStanding ? premove : undefined;

  function dropPremove() {
    if (premove && color) toast(t('status.premove-lapsed'));
    setPremove(undefined);
  }

  useLayoutEffect(() => {
    if (!premove || (standingPremove && !canMove)) return;
    const move = standingPremove && premoveAsMove(position, standingPremove);
    if (move && submit(move) === undefined) setPremove(undefined);
    else dropPremove();
  }, [premove, standingPremove, canMove]);

  // Wherever the focus is: a premove that was made with the mouse has not put it on the board.
  useLayoutEffect(() => {
    if (!standingPremove) return undefined;
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && setPremove(undefined);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [standingPremove]);

  const hand: Hand = {
    canPick: (square) => color !== undefined && pieces.get(square)?.color === color,
    targetsOf: (from) => (canMove ? legalTargets(position, from) : premoveTargets(position, pieces, from)),
    move(dropped) {
      const path = resolveCastling(position, dropped);
      const isPossible = hand.targetsOf(path.from).includes(path.to);
      setPremove(undefined);
      if (isPossible && isPromotion(pieces, path, position.rules))
        return setPromoting({ ...path, takebacks });
      if (!canMove) return setPremove(isPossible ? { ...path, takebacks, forTurn: myNextTurn } : undefined);
      const refusal = submit(path.from + path.to);
      if (refusal) showRefusal(refusal);
    },
    isWaiting: standingPremove !== undefined,
    cancel() {
      setPremove(undefined);
      setPromoting(undefined);
    },
  };

  // The question stays through the opponent's reply, unless that rules the move out.
  const isAsking =
    promoting?.takebacks === takebacks &&
    hand.canPick(promoting.from) &&
    hand.targetsOf(promoting.from).includes(promoting.to);
  const promotion = isAsking ? promoting : undefined;
  useLayoutEffect(() => {
    if (!isAsking) setPromoting(undefined);
  }, [isAsking]);

  function promote(letter: string) {
    setPromoting(undefined);
    // A premove that is due is played at once.
    if (promotion) setPremove({ ...promotion, letter, forTurn: myNextTurn });
  }

  return {
    line,
    isPending,
    canMove,
    premove: standingPremove,
    dropPremove,
    promotion,
    promote,
    hand,
    submit,
  };
}
