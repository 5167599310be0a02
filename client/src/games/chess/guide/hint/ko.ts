import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  hint: '기물을 끌거나, 누른 뒤 점을 누르세요.',
};
