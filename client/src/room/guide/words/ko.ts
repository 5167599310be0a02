import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  open: '게임 방법',
  title: '{{game}} 게임 방법',
  failed: '게임 방법을 불러오지 못했어요. 연결을 확인하거나 새로고침해 주세요.',
  'clock-runs': '지금 내 차례이고, 시간이 흐르고 있어요.',
  'rule-sets': '규칙',
  'this-room': '이 방의 규칙',
  'other-rules': '다른 규칙을 보고 있어요. 이 방은 ‘{{name}}’ 규칙으로 겨뤄요.',
  contents: '바로 가기',
  'hint.label': '도움말',
  'hint.lead': '첫 차례예요!',
  'hint.dismiss': '도움말 그만 보기',
};
