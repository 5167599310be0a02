import type { Ink, Mark } from '@turnhall/shared/games/chess/pgn/tree';
import type { Path } from '../board/squares.ts';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

export const isRing = ({ from, to }: Path) => from === to;

/** The ink that the held keys ask for, if any do. */
export function inkOf({ shiftKey, ctrlKey, altKey, metaKey }: Modifiers): Ink | undefined {
  const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (isRed) return isBlue ? 'yellow' : 'red';
  return isBlue ? 'blue' : undefined;
}

/** Drawing a mark again rubs it out, and drawing it in another ink changes its colour. */
export function toggled(marks: readonly Mark[], mark: Mark): Mark[] {
  const old = marks.find(({ from, to }) => from === mark.from && to === mark.to);
  const others = marks.filter((other) => other !== old);
  return old?.ink === mark.ink ? others : [...others, mark];
}
