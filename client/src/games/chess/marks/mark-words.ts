import { t } from '../words.ts';
import { isRing, type Mark } from './marks.ts';

export function describeMark(mark: Mark): string {
  return t(isRing(mark) ? 'marks.ring' : 'marks.arrow', { ...mark, ink: t(`ink.${mark.ink}`) });
}
