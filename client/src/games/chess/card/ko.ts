import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '체스',
  tagline: '둘이서 겨루는 수읽기 한 판',
  'no-clock': '시간제한 없음',
  clock: '{{minutes}}분 + {{seconds}}초',
  'own-position': '사용자 배치',
  original: '킹 잡기',
};
