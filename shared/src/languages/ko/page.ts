import type * as en from '../en/page.ts';
import type { Translation } from '../translator.ts';

export { formats } from './particles.ts';
// The page fetches these with this file, in one request.
export { rooms } from './rooms.ts';

export const page: Translation<typeof en.page> = {
  'shell.brand': 'Turnhall',
  'shell.title': '{{page}} · Turnhall',
  'shell.to-dark': '어두운 화면으로 바꾸기',
  'shell.to-light': '밝은 화면으로 바꾸기',
  'shell.mute': '소리 끄기',
  'shell.unmute': '소리 켜기',
  'shell.offline': '연결이 끊겨 다시 연결하고 있어요.',
  'shell.held-up': '{{cause}} 기다리면 자동으로 다시 시도해요.',
  'shell.loading': '문을 여는 중…',
  'shell.close': '닫기',
  'shell.cancel': '취소',
  'shell.offline-timed': '연결이 끊겨 다시 연결하고 있어요. 서버가 멈춘 게 아니라면 시간은 계속 흘러요.',
  'shell.offline-running': '연결이 끊겼어요. 이 기기는 오프라인이고, 시간은 계속 흐르고 있어요.',

  'name.change': '{{name}}: 이름 바꾸기',
  'name.title': '뭐라고 부를까요?',
  'name.label': '이름',
  'name.another': '다른 이름 추천받기',
  'name.save': '저장',
  'name.manage': '복구 키, 기기 관리, 플레이어 삭제',
  'name.tab-only': '이 탭은 별도의 플레이어로 참가하고 있어요. 탭을 닫아도 이 브라우저에 남아요.',
  'name.back-to-usual': '원래 플레이어로 돌아가기',
  'name.adjectives':
    '용감한,영리한,다정한,운 좋은,명랑한,날쌘,조용한,대담한,졸린,해맑은,재빠른,꾀 많은,멋쟁이,엉뚱한,느긋한,씩씩한',
  'name.animals':
    '수달,여우,왜가리,오소리,판다,부엉이,호랑이,까치,토끼,거북이,고래,스라소니,펭귄,다람쥐,두루미,곰',
  'name.now': '이제 이 브라우저에서 {{name, 으로/로}} 참가해요.',
  'name.play-as': '{{name, 으로/로}} 참가',
  'name.lost':
    '{{lost, 이/가}} 이 기기에서 로그아웃됐거나 삭제됐어요. 지금은 {{name, 으로/로}} 참가하고 있어요.',
  'name.use-key': '복구 키 쓰기',

  'home.headline': '한 판 하고 가세요.',
  'home.lead': '방을 열고 링크만 보내면 바로 시작이에요. 가입도 필요 없고, 둔 수가 사라질 일도 없어요.',
  'home.games': '게임',
  'home.new-game': '새 게임',
  'home.new-game-of': '새 게임: {{game}}',
  'home.listed': '방 목록에 공개',
  'home.listed-hint':
    '공개하면 누구나 참가하거나 관전할 수 있어요. 공개하지 않으면 링크나 코드가 있어야 들어와요.',
  'home.create': '방 만들기',
  'home.history': '지난 게임',
  'home.import': 'PGN 가져오기',
  'home.code': '친구에게 코드를 받았나요?',
  'home.code-example': '방 코드',
  'home.join': '입장',

  'quick.title': '빠른 대전',
  'quick.lead': '같은 게임과 시간을 고른 사람과 바로 연결해 드려요.',
  'quick.listed': '빠른 대전은 방 목록에 공개되어 누구나 참가하거나 관전할 수 있어요.',
  'quick.game': '게임',
  'quick.pace': '시간',
  'quick.find': '상대 찾기',

  'watch.live': '실시간 관전',

  'alert.switch': '알림 받기',
  'alert.on': '페이지를 닫아도 내 차례가 오거나 방에 사람이 모이면 알려 드릴게요.',
  'alert.off': '알림을 껐어요.',
  'alert.blocked': '브라우저가 이 사이트의 알림을 막고 있어요. 브라우저 설정에서 허용해 주세요.',
  'alert.started': '게임이 시작됐어요',
  'alert.title': '알림',
  'alert.page-only':
    '브라우저의 푸시 서비스에 등록하지 못해서, Turnhall 페이지가 열려 있을 때만 알림이 와요. 시크릿 창에는 푸시 서비스가 없고, 설정에서 꺼 둔 브라우저도 있어요.',
  'alert.insecure':
    '브라우저는 HTTPS에서만 알림을 허용하는데, 이 페이지는 HTTP로 열렸어요. 서버 운영자가 HTTPS를 설정하면 쓸 수 있어요. 그때까지는 탭 제목에서 내 차례인 게임 수를 볼 수 있어요.',
  'alert.not-installed':
    'iPhone과 iPad에서는 홈 화면에 추가한 앱만 알림을 보낼 수 있어요. 공유 버튼에서 “홈 화면에 추가”를 누르고, 홈 화면에서 Turnhall을 연 뒤 이 버튼을 다시 눌러 주세요.',
  'alert.unsupported':
    '이 브라우저는 알림을 지원하지 않아요. 다른 앱 안에서 열었다면 평소 쓰는 브라우저로 열어 주세요.',
  'alert.ready': '사람이 모였어요',
  'alert.go': '바로 가기',
  'alert.other-player':
    '이 탭의 플레이어는 탭이 열려 있을 때만 알림을 받아요. 페이지를 닫았을 때의 알림은 이 브라우저의 기본 플레이어에게만 와요.',
  'alert.seat': '내 자리가 준비됐어요',
  'alert.challenge': '도전장이 왔어요',

  'bot.play': '컴퓨터와 하기',
  'bot.play-of': '컴퓨터와 하기: {{game}}',
  'bot.level-of': '컴퓨터 난이도: {{game}}',
  'bot.easy': '쉬움',
  'bot.normal': '보통',
  'bot.hard': '어려움',
  'bot.give': '컴퓨터에게 맡기기',
  'bot.give-of': '컴퓨터에게 맡기기: {{seat}}',
  'bot.change': '난이도 바꾸기',
  'bot.change-of': '난이도 바꾸기: {{seat}}',

  'hall.mine': '내 게임',
  'hall.lobby': '대기 중인 방',
  'hall.lobby-empty': '공개된 방이 없어요. 친구의 방에는 링크나 코드로 들어가세요.',
  'hall.playing': '진행 중인 게임',
  'hall.playing-empty': '지금은 진행 중인 공개 게임이 없어요.',
  'hall.nobody': '빈 방',
  'hall.versus': ' 대 ',
  'hall.and-others': '{{name}} 외 {{others}}명',
  'hall.players_other': '{{count}}명',
  'hall.free-seats_other': '빈자리 {{count}}개',
  'hall.players-from': '{{least}}~{{most}}명',
  'hall.more': '더 보기',
  'hall.play': '참가',
  'hall.watch': '관전',
  'hall.resume': '이어 하기',
  'hall.paused': '일시 정지',

  'lost.page': '이 문 뒤에는 아무것도 없어요',
  'lost.page-hint': '주소가 맞는지 확인해 주세요.',
  'lost.trouble': '열 수 없어요',
  'lost.part-hint': '페이지 일부를 불러오지 못했어요. 새로 고치면 해결될 거예요.',
  'lobby.reserved': '{{name}} 님 자리',
  'lost.reload': '새로 고침',
  'lost.home': '처음 화면으로',

  'invite.title': '친구 초대',
  'invite.link': '초대 링크',
  'invite.copied': '링크를 복사했어요.',
  'invite.qr': '초대 링크 QR 코드',
  'invite.lan': '같은 네트워크에 있는 사람이 쓸 수 있는 링크예요.',
  'invite.local': '이 컴퓨터에서만 열리는 링크예요.',

  'room.your-turn': '내 차례예요',
  'room.you': '나',
  'room.away': '자리 비움',
  'room.invite': '초대',
  'room.spectators_other': '{{count}}명 관전 중',
  'room.share': '공유',
  'room.imported': '가져온 대국',
  'room.not-sent': '연결이 끊겨 있어 보내지 않았어요.',

  'battle.original': '오리지널 규칙',
  'battle.balanced': '밸런스 규칙',
  'battle.timer': '차례당 {{seconds}}초',
  'battle.no-timer': '시간 제한 없음',

  'sign.dismiss': '닫기',
  'slow.turn_other': '차례당 {{count}}일',
  'slow.choice': '날짜제',
  'inbox.against': '상대: {{names}}',
  'inbox.time-left': '{{time}} 남음',
  'inbox.start': '시작 가능',
  'inbox.key-offer': '이 기기를 잃어버려도 복구 키가 있으면 게임을 되찾을 수 있어요.',
  'inbox.key': '키 받기',
  'tournament.start': '대회 열기',
  'club.yours': '내 클럽',
  'club.start': '클럽 만들기',
  'club.back': '클럽으로 돌아가기',
  'club.organiser': '운영자',
};

export const chessCard: Translation<typeof en.chessCard> = {
  title: '체스',
  tagline: '둘이서 겨루는 수읽기 한 판',
  'no-clock': '시간제한 없음',
  clock: '{{minutes}}분 + {{seconds}}초',
  'own-position': '사용자 배치',
  chess960: '체스960',
  original: '킹 잡기',
  'clock-seconds': '{{initial}}초 + {{seconds}}초',
};

export const planetsCard: Translation<typeof en.planetsCard> = {
  title: '행성 전쟁',
  tagline: '지구형 대 목성형, 둘부터 열 명까지.',
  'no-visitors': '방문객 없음',
};

export const heroesCard: Translation<typeof en.heroesCard> = {
  title: '히어로 배틀',
  tagline: '히어로를 골라 2 대 2로 겨뤄요.',
};
