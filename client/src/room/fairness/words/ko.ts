import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  check: '주사위 검증',
  checking: '게임을 처음부터 다시 돌려 보는 중…',
  passed: '검증을 통과했어요',
  failed: '검증을 통과하지 못했어요',
  unloaded: '검증 도구를 불러오지 못했어요. 새로 고친 뒤 다시 해 주세요.',
  'seen.before': '이 브라우저는 게임이 시작되기 전에 봉인값을 봐 두었고, 기록을 그 값과 대조했어요.',
  'seen.during': '이 브라우저는 게임 도중에 봉인값을 처음 봤어요. 그 전에 바뀌지 않았는지는 알 수 없어요.',
  'seen.never': '이 브라우저는 게임 전에 봉인값을 보지 못했어요. 시드가 미리 정해져 있었는지는 알 수 없어요.',
  commitment: '봉인값 (시드의 지문)',
  seed: '시드 (게임이 끝난 뒤 공개)',
};
