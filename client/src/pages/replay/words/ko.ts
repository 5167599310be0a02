import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '다시 보기',
  moment: '게임 장면',
  place: '{{lastIndex}}개 중 {{index}}번째',
  first: '처음으로',
  previous: '이전 장면',
  next: '다음 장면',
  last: '끝으로',
  play: '재생',
  pause: '일시 정지',
  keys: '스페이스로 재생하거나 멈추고, 좌우 방향키로 한 장면씩 넘겨요.',
  speed: '재생 속도',
  link: '이 장면 링크',
  'link-field': '링크',
  'link-hint': '이 장면에서 다시 보기가 열려요.',
  leave: '다시 보기 닫기',
  failed: '다시 보기를 열 수 없어요',
  'failed-hint': '기록을 불러오지 못했어요. 새로 고치면 해결될 수도 있어요.',
};
