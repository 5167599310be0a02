import type { Mark } from '@turnhall/shared/games/chess/pgn/tree';
import { t } from '../words.ts';
import { isRing } from './marks.ts';

export function describeMark(mark: Mark): string {
  return t(isRing(mark) ? 'marks.ring' : 'marks.arrow', { ...mark, ink: t(`ink.${mark.ink}`) });
}
