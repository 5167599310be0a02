import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  choose: '어느 편에 설까요?',
  gathering: '팀을 모으고 있어요',
  'playing-as': '{{name, 으로/로}} 참가해요. 그냥 구경해도 좋아요.',
  'more-seats': '자리를 더 맡아도 돼요. 빈자리는 시작할 때 나눠 맡아요.',

  people_other: '{{count}}명',
  nobody: '아직 아무도 없어요',
  join: '{{team, 으로/로}} 참가',
  switch: '{{team, 으로/로}} 옮기기',
  full: '자리가 다 찼어요',
  stand: '일어나서 관전하기',

  'seat.about': '{{seat}} 소개',
  'seat.dealt-bot': '컴퓨터가 맡을 자리',
  'seat.dealt': '{{name}} 님이 맡을 자리',
  'seat.dealt-me': '내가 맡을 자리',
  'seat.take': '앉기',
  'seat.take-of': '{{seat}} 자리에 앉기',
  'seat.switch': '옮기기',
  'seat.switch-of': '팀을 바꿔 {{seat}} 자리로 옮기기',
  'seat.leave': '내놓기',
  'seat.leave-of': '{{seat}} 자리 내놓기',
  'seat.kick': '비우기',
  'seat.kick-of': '{{seat}} 자리 비우기',
  host: '방장',

  'news.taken': '{{name}} 님이 {{seat}} 자리에 앉았어요.',
  'news.bot': '{{seat}} 자리를 {{name}}에게 맡겼어요.',
  'news.freed': '{{seat}} 자리가 비었어요.',

  start: '게임 시작',
  'start.nobody': '아무도 앉지 않으면 컴퓨터끼리 겨뤄요.',
  'start.empty': '아무도 오지 않으면 {{team, 은/는}} 컴퓨터가 맡아요.',
  'start.ready': '다 모였으면 시작하세요.',
  'start.waiting': '방장 {{name}} 님이 시작하기를 기다리고 있어요.',
  'start.waiting-unseated': '자리에 앉지 않은 방장이 시작하기를 기다리고 있어요.',
  'start.away': '지금 접속해 있지 않은 사람: {{names}}',
  'you-host': '내가 방장이에요.',

  options: '설정',
  'options.save': '설정 저장',
  close: '대기실 닫기',
  'close.title': '대기실을 닫을까요?',
  'close.hint': '모두에게 닫히고, 초대 링크로도 참가할 수 없게 돼요.',
  'close.confirm': '닫을게요',

  rules: '규칙',
  'rules.original': '오리지널',
  'rules.original-hint': '불공평해도 처음 수치 그대로',
  'rules.balanced': '밸런스',
  'rules.balanced-hint': '팽팽하고 고민할 거리가 많은 승부',
  timer: '한 차례의 제한 시간',
  'timer.seconds': '{{seconds}}초',
  'timer.none': '제한 없음',
};
