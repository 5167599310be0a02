import type * as en from '../en/terminal.ts';
import type { Translation } from '../translator.ts';

export const terminal: Translation<typeof en.terminal> = {
  'local.begins': '> 체스 게임을 시작해요.',
  'local.how-to-start': '> 게임 시작: start',
  'local.how-to-end': '> 게임 종료: end',
  'local.how-to-move': '> 기물 이동: move 출발칸 도착칸 (예: move b2 b3)',
  'local.unknown': '“{{command}}” 명령은 없어요. start, move, status, end 중 하나를 입력해 주세요.',
  'local.not-started': '아직 게임을 시작하지 않았어요. 먼저 start를 입력해 주세요.',
  'local.over': '게임이 끝났어요. 한 판 더 두려면 start, 마치려면 end를 입력해 주세요.',
  'local.no-arguments': '{{command}} 뒤에는 아무것도 붙이지 말아 주세요.',
  'local.move-what': 'move b2 b3처럼 어디서 어디로 옮길지도 적어 주세요.',
  'local.score': '{{side}}: {{score}}',
  'local.leads': '{{side, 이/가}} 앞서고 있어요.',
  'local.level': '동점이에요.',
  'local.by-score': '{{side, 이/가}} 점수에서 앞서 이겼어요.',
  'local.drawn': '점수가 같아 비겼어요.',

  'room.heading': '{{title}}, {{room}} 방. 초대 링크: {{link}}',
  'room.seat': '{{seat}}: {{name}}',
  'room.free': '빈자리',
  'room.you': '{{name}}(나)',
  'room.waiting': '게임이 시작되기를 기다리고 있어요. 명령은 /help로 볼 수 있어요.',
  'room.may-start': '내가 방장이에요. 모두 앉으면 /start를 입력해 주세요.',
  'room.watching': '빈자리가 없어서 관전해요.',
  'room.your-turn': '내 차례예요. {{prompt}}',
  'room.answer': '수락하려면 /accept, 거절하려면 /decline을 입력해 주세요.',
  'room.request':
    '{{name, 이/가}} {{seat, 을/를}} 맡고 싶어 해요. 수락하려면 /admit, 거절하려면 /refuse를 입력해 주세요.',
  'room.over': '한 판 더 하려면 /rematch, 나가려면 /quit을 입력해 주세요.',
  'room.rematch': '재대결은 {{room}} 방에서 해요.',
  'room.offline': '연결이 끊겼어요. 다시 연결하는 중…',
  'room.held-up': '{{cause}} 기다리면 자동으로 다시 시도해요.',
  'room.online': '다시 연결됐어요.',
  'room.unknown': '알 수 없는 명령이에요. 명령은 /help로 볼 수 있어요.',
  'room.spectator': '관전 중이에요. 채팅하려면 /say 뒤에 할 말을 적어 주세요.',
  'room.chat-closed': '끝난 게임이에요. 게임 중에 이 방에 있던 사람만 채팅을 읽고 쓸 수 있어요.',
  'room.cannot-reach': '{{url}}에서 Turnhall 서버를 찾지 못했어요({{cause}}).',
  'room.bad-link': '초대 링크도 서버 주소도 아니에요: {{link}}',
  'room.unknown-game': '“{{game}}” 게임이에요. --game PATH로 규칙을 지정하세요.',
  'room.choose': '?를 입력하면 할 수 있는 일이 나와요. 그다음 번호를 입력하세요.',
  'engine.gone':
    '엔진이 멈췄거나 시작되지 않았어요: {{path}} ({{cause}}). 앉은 자리는 그대로이니 방 링크로 다시 실행하세요.',
  'engine.silent': '엔진이 응답하지 않아요: {{path}}. UCI 엔진이어야 해요.',
  'engine.wrong-game': '이 엔진은 이 방의 게임이나 규칙으로 둘 수 없어요: {{path}}',
  'engine.illegal': '엔진이 둘 수 없는 수를 골랐어요: {{move}}. 자리는 그대로예요.',
  'room.paused': '플레이어가 돌아오거나 움직일 때까지 게임이 멈춰 있어요.',
  'room.vote': '{{names}}: 기권하고 싶어 해요. 동의하면 /resign, 계속하려면 /decline을 입력하세요.',
  'room.voted': '다른 팀원도 동의하면 기권해요. 계속하려면 /withdraw를 입력하세요.',
  'player.nameless': '터미널 플레이어',
  'player.cannot-keep': '{{file}}에 저장할 수 없어요({{cause}}). TURNHALL_HOME을 다른 폴더로 지정해 주세요.',
  'record.unreadable': '{{file}} 파일을 읽을 수 없어요({{cause}}).',
  'record.too-large': '{{file}} 파일은 게임 기록이라기에는 너무 커요.',
  'channel.team': '팀',
  'channel.spectators': '관전',
  'room.help': `내 차례에는 둘 수나 행동을 입력해 주세요. 아래 명령은 언제든 쓸 수 있어요.
  /say 내용, /team 내용        전체 채팅, 팀 채팅
  /board                       판 다시 보기
  /draw, /takeback, /rematch   무승부, 무르기, 재대결 제안
  /accept, /decline, /withdraw 제안 수락, 거절, 내 제안이나 기권 취소
  /cover 자리                  나 또는 자리를 비운 팀원을 컴퓨터에 맡기기
  /resign, /abort, /claim      기권, 게임 취소, 승리 선언
  /sit 자리, /join 팀, /stand  자리에 앉기, 팀에 들어가기, 일어나기
  /kick 자리, /start           자리 비우기, 게임 시작(방장만)
  /bot 자리 easy|normal|hard   컴퓨터 앉히기(방장만)
  /admit, /refuse              중간 참가 수락, 거절
  /quit                        나가기(자리는 그대로 남아요)`,
};
