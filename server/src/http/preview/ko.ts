import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  'lobby.title': '{{name}} 님의 초대: {{game}}',
  'lobby.nameless': '자리가 준비됐어요: {{game}}',
  'lobby.description': '링크를 열고 자리에 앉기만 하면 돼요. 가입 없이 브라우저에서 바로 시작해요.',
  title: '{{game}}: {{sides}}',
  versus: ' 대 ',
  'playing.description': '지금 한창 겨루고 있어요. 구경하러 오세요.',
  'ended.description': '이 게임을 한 수씩 다시 볼 수 있어요.',
};
