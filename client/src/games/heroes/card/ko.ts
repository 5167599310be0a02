import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '히어로 배틀',
  tagline: '히어로를 골라 2 대 2로 겨뤄요.',
};
