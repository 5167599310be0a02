import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  'local.begins': '> 체스 게임을 시작합니다.',
  'local.how-to-start': '> 게임 시작: start',
  'local.how-to-end': '> 게임 종료: end',
  'local.how-to-move': '> 말 이동: move 출발칸 도착칸 (예: move b2 b3)',
  'local.unknown': '“{{command}}” 명령은 없습니다. start, move, status, end 중 하나를 입력하세요.',
  'local.not-started': '아직 게임을 시작하지 않았습니다. 먼저 start를 입력하세요.',
  'local.over': '게임이 끝났습니다. 한 판 더 두려면 start, 마치려면 end를 입력하세요.',
  'local.no-arguments': '{{command}} 뒤에는 아무것도 적지 않습니다.',
  'local.move-what': '움직일 말을 알려 주세요(예: move b2 b3).',
  'local.score': '{{side}}: {{score}}',
  'local.leads': '{{side, 이/가}} 앞서고 있습니다.',
  'local.level': '동점입니다.',
  'local.by-score': '{{side, 이/가}} 점수로 이겼습니다.',
  'local.drawn': '점수가 같아 무승부입니다.',

  'room.heading': '{{title}}, {{room}} 방. 초대 링크: {{link}}',
  'room.seat': '{{seat}}: {{name}}',
  'room.free': '빈자리',
  'room.you': '{{name}} (나)',
  'room.waiting': '게임 시작을 기다립니다. /help를 입력하면 명령을 볼 수 있습니다.',
  'room.may-start': '방장입니다. 모두 앉으면 /start를 입력하세요.',
  'room.watching': '빈자리가 없어 관전합니다.',
  'room.your-turn': '내 차례입니다. {{prompt}}',
  'room.answer': '/accept 또는 /decline을 입력하세요.',
  'room.request': '{{name, 이/가}} {{seat, 을/를}} 맡고 싶어 합니다. /admit 또는 /refuse를 입력하세요.',
  'room.over': '한 판 더 하려면 /rematch, 나가려면 /quit을 입력하세요.',
  'room.rematch': '재대결은 {{room}} 방에서 열립니다.',
  'room.offline': '연결이 끊겼습니다. 다시 연결하는 중…',
  'room.online': '다시 연결되었습니다.',
  'room.unknown': '알 수 없는 입력입니다. /help를 입력하면 명령을 볼 수 있습니다.',
  'room.spectator': '관전 중입니다. 채팅은 /say 뒤에 적으세요.',
  'room.cannot-reach': '{{url}}에서 Turnhall 서버를 찾을 수 없습니다({{cause}}).',
  'room.bad-link': '초대 링크도 서버 주소도 아닙니다: {{link}}',
  'channel.team': '팀',
  'channel.spectators': '관전',
  'room.help': `내 차례에는 둘 수를 입력하세요. 언제든 쓸 수 있는 명령:
  /say 내용, /team 내용      전체 채팅, 팀 채팅
  /board                    판 다시 보기
  /draw, /takeback, /rematch   무승부, 무르기, 재대결 제안
  /accept, /decline         수락, 거절
  /resign, /abort, /claim   기권, 게임 취소, 승리 청구
  /sit 자리, /join 팀, /stand, /kick 자리, /start
  /bot 자리 easy|normal|hard
  /admit, /refuse           중간 참가 수락, 거절
  /quit                     나가기(자리는 유지됩니다)`,
};
