import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  hp: 'HP',
  power: '공격력',
  order: '차례 순서',
  spread: '운이 섞인 피해',
  'spread.text': '모든 공격은 최대 {{percent}}%까지 약해지거나 세져요. 고르기 전에 대상 위에 범위가 보여요.',
  steady: '정해진 피해',
  'steady.text': '대상 위에 보이는 숫자 그대로 피해가 들어가요.',
  table: '함께 하기',
  timer: '제한 시간',
  'timer.on': '이 방은 한 차례에 {{seconds}}초예요. 시간이 지나면 자동으로 행동해요.',
  'timer.off': '이 방은 제한 시간이 없으니 천천히 생각하세요.',
  seats: '자리',
  'seats.text': '빈자리는 같은 팀 사람들이 나눠 맡아요. 아무도 없는 팀은 컴퓨터가 맡아요.',
  chat: '팀 채팅',
  'chat.text': '채팅을 우리 팀으로 바꾸면 상대 몰래 작전을 짤 수 있어요.',
  keys: '키보드',
  'keys.lead': '내 차례가 되면 초점이 첫 선택지로 와요. 스크린 리더는 모든 행동과 차례를 읽어 줘요.',
  'keys.tab': '다음 행동, 캐릭터, 버튼으로 가요.',
  'keys.arrows': '행동이나 캐릭터 사이를 오가요. 조준 중에는 대상 사이만 오가요.',
  'keys.enter': '행동이나 대상을 고르거나 캐릭터를 살펴봐요.',
  'keys.escape': '조준을 그만두거나 캐릭터에서 행동 버튼으로 돌아가요.',
};
