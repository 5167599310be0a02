import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  'unit.hp': 'HP {{maxHp}} 중 {{hp}}',
  'unit.out': '탈락',
  'unit.inspect': '{{name}} 살펴보기',
  'unit.held': '{{name}} 담당',
  'unit.mine': '내 담당',
  'unit.away': '{{name}} 담당, 자리 비움',
  'unit.you': '나',
  'unit.bot': '컴퓨터',

  'turn.round': '{{round}}라운드',
  'turn.order': '차례 순서',
  'turn.time': '이번 차례의 남은 시간',
  'turn.yours': '내 차례: {{name}}',
  'turn.theirs': '{{name}} 차례 ({{player}})',
  'turn.next': '다음은 내 차례예요: {{name}}',
  'turn.later': '{{count}}턴 뒤에 내 차례예요: {{name}}',
  'turn.all-out': '내 캐릭터가 모두 쓰러졌어요. 채팅으로 팀을 도울 수 있어요.',
  'turn.watching': '관전 중이에요.',

  'action.list': '행동',
  'action.sending': '보내는 중…',
  'action.back': '뒤로',
  'action.any-target': '무작위 대상',
  'forecast.damage': '{{name}}에게 피해 {{amount}}',
  'forecast.heal': '{{name}} HP {{amount}} 회복',
  'forecast.finishes': '결정타',

  'log.title': '전투 기록',
  'log.hp': 'HP 표시',

  'report.title': '전투 결과',
  'report.dealt': '준 피해',
  'report.taken': '받은 피해',
  'report.left': '남은 HP',
  'report.top': '준 피해 1위',
  'report.damage': '준 피해와 받은 피해',
  'report.chart': '{{team}}: 처음부터 끝까지의 HP',

  'leave.abort': '게임 취소',
  'leave.resign': '항복',
  'leave.title': '항복할까요?',
  'leave.alone': '상대 팀의 승리로 바로 끝나요.',
  'leave.together': '팀원 모두가 항복해야 끝나요. 그때까지는 계속 싸워요.',
  'leave.stay': '계속 싸우기',
  'leave.waiting': '항복하려는 사람: {{names}}. 한 팀 모두가 항복할 때까지 전투는 계속돼요.',
};
