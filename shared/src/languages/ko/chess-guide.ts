import type * as en from '../en/chess-guide.ts';
import type { Translation } from '../translator.ts';

export const chessGuide: Translation<typeof en.chessGuide> = {
  'rules.standard': '표준',
  'rules.chess960': '체스960',
  'goal.chess960': '누구도 미리 준비하지 못한 배치에서 상대 킹을 체크메이트하세요.',
  'character.chess960':
    '폰 뒤의 기물 배치를 추첨해요. 양쪽 배치는 같고, 두 비숍은 서로 다른 색 칸에, 킹은 두 룩 사이에 놓여요.',
  'castling.shuffled':
    '킹을 자기 룩 위에 놓으세요. 어디서 시작했든 일반 체스의 캐슬링과 같은 칸으로 가요. 둘 다 움직인 적이 없고 길이 비어 있어야 하며, 킹이 체크 상태이거나 공격받는 칸을 지나면 안 돼요.',
  'rules.original': '킹 잡기',
  'goal.standard': '상대 킹을 빠져나갈 곳 없이 공격하면 체크메이트, 승리예요.',
  'goal.original': '내 킹이 잡히기 전에 상대 킹을 먼저 잡으세요.',
  'character.standard': '어디서나 두는 그 체스예요. 백이 먼저 시작하고, 번갈아 기물을 하나씩 움직여요.',
  'character.original':
    '기물은 똑같이 움직이지만 체크, 캐슬링, 앙파상, 승격이 없어요. 킹이 위험해도 아무도 알려 주지 않아요.',

  pieces: '기물',
  'pieces.lead': '점은 갈 수 있는 칸, 고리는 잡을 수 있는 상대 기물이에요. 잡으면 그 칸으로 들어가요.',
  worth: '점수',
  king: '킹',
  'king.standard': '어느 쪽으로든 한 칸 가요. 공격받는 칸으로는 갈 수 없어요.',
  'king.original': '어느 쪽으로든 한 칸 가요. 공격받는 칸에도 갈 수 있으니 조심하세요!',
  queen: '퀸',
  'queen.text': '가로, 세로, 대각선으로 원하는 만큼 가요.',
  rook: '룩',
  'rook.text': '가로나 세로로 원하는 만큼 가요.',
  bishop: '비숍',
  'bishop.text': '대각선으로 원하는 만큼 가요. 그래서 늘 같은 색 칸에 있어요.',
  knight: '나이트',
  'knight.text': 'L자로 뛰어요. 다른 기물을 넘을 수 있어요.',
  pawn: '폰',
  'pawn.standard': '앞으로 한 칸 가고, 처음에는 한 칸 더 갈 수 있어요. 잡을 때는 대각선으로 가요.',
  'pawn.original':
    '앞으로 한 칸 가고, 처음에는 한 칸 더 갈 수 있어요. 잡을 때는 대각선으로 가요. 끝 줄에 닿아도 폰 그대로예요.',

  special: '특수한 수',
  castling: '캐슬링',
  'castling.text':
    '킹을 룩 쪽으로 옮기면 룩이 킹을 넘어와요. 킹도 룩도 움직인 적이 없고 사이가 비어 있어야 해요. 킹이 있는 칸, 지나는 칸, 닿는 칸이 공격받으면 안 돼요.',
  'en-passant': '앙파상',
  'en-passant.text':
    '상대 폰이 한 칸을 건너뛰어 내 폰 옆에 서면, 한 칸만 온 것처럼 잡을 수 있어요. 바로 다음 수에만 돼요.',
  promotion: '승격',
  'promotion.text': '끝 줄에 닿은 폰은 퀸, 룩, 비숍, 나이트 중 원하는 기물이 돼요.',

  winning: '킹의 운명',
  check: '체크',
  'check.text': '킹이 공격받고 있어요. 피하거나, 막거나, 공격하는 기물을 잡아야 해요.',
  checkmate: '체크메이트',
  'checkmate.text': '체크에서 벗어날 길이 없어요. 공격한 쪽이 이겨요.',
  stalemate: '스테일메이트',
  'stalemate.text': '체크는 아닌데 둘 수 있는 수가 없어요. 무승부예요.',
  capture: '킹 잡기',
  'capture.text': '다른 기물처럼 잡으면 그 자리에서 이겨요.',

  endings: '그 밖의 결말',
  repetition: '반복',
  'repetition.text': '같은 국면이 {{times}}번 나오면 바로 무승부예요.',
  quiet: '진전 없음',
  'quiet.text': '기물을 잡지도 폰을 움직이지도 않고 {{moves}}수씩 두면 무승부예요.',
  material: '기물 부족',
  'material.text': '어느 쪽도 체크메이트할 기물이 남지 않으면 무승부예요.',
  stuck: '둘 수 없음',
  'stuck.text': '둘 차례인데 움직일 기물이 전혀 없으면 무승부예요.',
  word: '기권과 합의',
  'word.text': '기권하거나 무승부를 제안할 수 있어요. 양쪽이 첫 수를 두기 전에는 취소할 수도 있어요.',
  absence: '자리 비움',
  'absence.text':
    '시계가 있는 대국에서 상대가 {{seconds}}초 동안 자리를 비우면, 상대 차례에 승리를 선언할 수 있어요. 시계가 없으면 돌아올 때까지 기다려요.',

  clocks: '시계',
  clock: '이 방에서는',
  'clock.none': '시계가 없으니 천천히 생각하세요.',
  'clock.text':
    '각자 {{time}} 안에 두고, 한 수마다 {{seconds}}초를 더 받아요. 시계는 양쪽이 첫 수를 둔 뒤에 가기 시작해요.',
  'clock.plain': '각자 {{time}} 안에 둬요. 시계는 양쪽이 첫 수를 둔 뒤에 가기 시작해요.',
  'clock.days_other': '이 방은 한 수에 {{count}}일이에요. 그 안에 두지 않으면 시간패예요.',
  flag: '시간 초과',
  'flag.standard': '시간을 다 쓰면 져요. 상대에게 체크메이트할 기물이 없다면 무승부예요.',
  'flag.original': '시간을 다 쓰면 남은 기물과 상관없이 져요.',

  controls: '수 두는 법',
  pointer: '끌거나 누르기',
  'pointer.text':
    '기물을 끌어 놓거나, 기물과 갈 칸을 차례로 누르세요. 상대 차례에 미리 두면 내 차례가 되자마자 움직여요.',
  typing: '입력하기',
  'typing.text': '기보 아래 칸에 흔히 쓰는 표기로 입력해도 돼요: {{examples}}',
  keys: '키보드',
  'keys.tab': '체스판으로, 이어서 기보와 버튼으로 가요.',
  'keys.arrows': '체스판 위에서 칸을 옮겨요.',
  'keys.enter': '기물을 집거나 내려놓아요.',
  'keys.escape': '집은 기물을 되돌려 놓거나 미리 둔 수를 취소해요.',
  'keys.steps': '체스판 밖에서는 지난 수를 넘겨 봐요.',

  'diagram.piece': '{{square}}에 {{piece}}',
  'diagram.targets': '{{pieces}}. {{from}}에서 갈 수 있는 칸: {{squares}}.',
};
