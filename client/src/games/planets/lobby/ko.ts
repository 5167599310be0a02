import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  visitors: '방문객',
  'visitors-hint': '라운드 사이에 가끔 태양과 블랙홀이 끼어들어요.',
  'may-visit': '들를지도 몰라요:',
  hp: 'HP',
  power: '공격력',
  weapon: '무기',
  quote: '“{{line}}”',
};
