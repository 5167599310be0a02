import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '행성 전쟁',
  tagline: '지구형 대 목성형, 둘부터 열 명까지.',
  'no-visitors': '방문객 없음',
};
