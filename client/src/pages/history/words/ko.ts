import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  empty: '아직 끝난 게임이 없어요. 게임이 끝나면 여기에서 다시 볼 수 있어요.',
  play: '게임하러 가기',
  older: '이전 게임 더 보기',
  retry: '다시 시도',
  replay: '다시 보기',
  against: '상대: {{names}}',
  nobody: '상대 없음',
  'result.won': '승리',
  'result.lost': '패배',
  'result.draw': '무승부',
  'result.none': '결과 없음',
};
