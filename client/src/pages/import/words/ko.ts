import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '체스 기보 가져오기',
  lead: '다른 체스 사이트나 프로그램에서 둔 대국을 가져와 다시 보고 공유할 수 있어요. 지난 게임에 보관되고, 링크를 아는 사람만 볼 수 있어요.',
  drop: 'PGN 파일을 여기에 놓으세요',
  choose: '파일 선택',
  limits: '10MB, 5,000판까지 가능해요',
  paste: '또는 PGN 붙여넣기',
  submit: '가져오기',

  sending: '파일을 보내는 중…',
  reading: '대국을 읽는 중…',
  count: '{{done}} / {{total}}',
  stop: '중단',
  stopped: '중단했어요. 이미 가져온 대국은 지난 게임에 있어요.',
  'too-large': '10MB가 넘어요. 나눠서 다시 시도해 주세요.',

  good_other: '{{count}}판을 가져왔어요',
  bad_other: '{{count}}판은 읽지 못했어요',
  game: '{{number}}번째 대국',
  moves_other: '{{count}}수',
  'at-line': '{{game}}번째 대국, {{line}}번째 줄',
  'at-move': '{{game}}번째 대국, {{line}}번째 줄: {{move}}',
};
