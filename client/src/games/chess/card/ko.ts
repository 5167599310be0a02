import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '체스',
  tagline: '둘이서, 원하는 속도로 두는 한 판.',
  'no-clock': '시간제한 없음',
  clock: '{{minutes}}분 + {{seconds}}초',
  'own-position': '사용자 배치',
  original: '킹 잡기',
};
