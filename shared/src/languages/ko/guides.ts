import type * as en from '../en/guides.ts';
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

export const planetsGuide: Translation<typeof en.planetsGuide> = {
  goal: '우리 행성이 모두 쓰러지기 전에 상대 행성 {{planets}}개를 먼저 쓰러뜨리세요.',
  'character.balanced': '팽팽한 전쟁이에요. 행성마다 필살기가 있고, 언제 쓰느냐가 승부를 갈라요.',
  'character.original': '불공평해도 처음 수치 그대로예요. 목성형이 훨씬 세고, 방문객은 봐주는 법이 없어요.',
  'character.guard': '머리싸움이 팽팽한 전쟁이에요. 적이 노릴 곳을 읽고, 필살기 쓸 때를 고르세요.',

  round: '라운드 진행',
  'round.lead':
    '먼저 시비를 걸 팀은 추첨으로 정해요. 그 뒤로 양 팀이 번갈아, 천체마다 한 번씩 행동해요. 지구형이 선공이면 이런 순서예요.',
  grudge: '앙심',
  'grudge.text': '후공 팀 대장의 첫 공격은 {{amount}} 더 세요.',

  actions: '행동',
  'attack.text': '공격력만큼 적을 때려요. 대상은 직접 골라도, 운에 맡겨도 돼요.',
  'equip.text': '한 차례를 써서 무기를 들어요. 늘어난 공격력은 전쟁이 끝날 때까지 가요.',
  'equip.some': '몇몇 천체는 한 차례를 써서 무기를 들 수 있어요. 늘어난 공격력은 전쟁이 끝날 때까지 가요.',
  'special.text':
    '무기를 장착한 행성은 자기만의 기술을 써요. 쓰고 나면 자기 차례 {{turns}}번을 기다려요. 위력은 평소 공격이 기준이에요.',

  leader: '대장',
  bonus: '장착',
  'special.of': '필살기({{weapon}}): {{effect}}',
  'weapon.of': '무기: {{weapon}}',

  helpers: '도우미',
  'helpers.lead': '팀마다 도우미가 하나씩 있어요. 행성이 아니어서 쓰러뜨리지 않아도 이길 수 있어요.',
  'moon.any': '아군 행성 하나의 HP를 {{amount}} 회복시켜요. 장착하면 {{equipped}} 회복시켜요.',
  'moon.earth': '오직 지구의 HP만 {{amount}} 회복시켜요. 장착하면 {{equipped}} 회복시켜요.',
  'comet.text':
    '지구형 행성을 정찰해 어느 목성형 행성에 약한지 우리 팀에만 알려 줘요. 그 행성의 공격은 {{amount}}, 장착하고 정찰했다면 {{equipped}} 더 세져요.',
  'cheer.text':
    '도우미는 아군 행성의 다음 공격에 자기 공격력의 {{percent}}%를 보탤 수 있어요. 먼저 받은 응원은 사라져요.',
  'cheer.adding':
    '아군 행성의 다음 공격이나 필살기에 힘을 보태요. 행성은 공격력의 {{planet}}%, 도우미와 잔해는 {{percent}}%예요. 응원은 쌓여요.',
  hiding: '숨어 있기',
  'hiding.text': '도우미는 공격받지 않아요. 다만 공격, 치유, 정찰을 하면 다음 자기 차례까지 모습이 드러나요.',

  visitors: '방문객',
  'visitors.lead': '{{round}}라운드가 끝난 뒤부터, 라운드 사이에 누군가 찾아올 수 있어요.',
  'visitors.off': '이 방에는 오지 않아요.',
  odds: '라운드당 확률',
  most: '최대 방문 횟수',
  'sun.text': '지고 있는 팀 편을 들어요. {{wind}} {{dyson}}',
  'sun.wind': '태양풍으로 상대 행성 하나에 {{damage}}의 피해를 줘요.',
  'sun.wind-spares': '태양풍으로 상대 행성 하나에 {{damage}}의 피해를 주되, 쓰러뜨리지는 않아요.',
  'sun.dyson': '아니면 다이슨 구체로 가장 많이 다친 행성의 HP를 {{amount}} 회복시켜요.',
  'sun.dyson-full': '아니면 다이슨 구체로 가장 많이 다친 행성의 HP를 가득 채워 줘요.',
  blackhole: '블랙홀',
  'blackhole.text': '나타나면 휴전이에요. 모든 행성이 상대 팀 몰래, 동시에 충전이나 비축을 골라요.',
  'blackhole.due':
    '늦어도 {{round}}라운드가 끝나면 나타나고, 그러면 휴전이에요. 모든 행성이 상대 팀 몰래, 동시에 충전이나 비축을 골라요.',
  'charge.text': '양 팀 모두 절반 이상이 엔진을 충전하면 다 함께 탈출하고, 태양풍이 {{bonus}} 더 세져요.',
  'hoard.text': '도박이에요. 탈출하면 다음 공격이 갑절이 되고, 실패하면 {{damage}}의 피해를 입어요.',
  'guard.text':
    '아군이나 자신을 몰래 골라요. 다음 내 차례까지 그곳에 오는 첫 공격을 막고 {{percent}}% 위력으로 반격해요. 필살기는 수호를 뚫어요. 수호는 팀에 하나뿐이고, 행성이 하나만 남으면 못 해요.',
  'debris.text':
    '쓰러진 천체도 공격력 {{power}}의 잔해로 차례를 이어 가요. 공격, 응원, 수호를 할 수 있고 피해는 입지 않아요.',
  skies: '하늘',
  'skies.lead':
    '전쟁마다 시작이 달라요. 팀마다 행성 {{armed}}개가 추첨으로 무기를 들고 시작하고, 이 가운데 한 하늘이 끝까지 이어져요.',
  'sky.flare': '필살기를 쓴 뒤 자기 차례 {{count}}번만 기다려요.',
  'sky.nebula': '수호의 반격이 {{counterPercent}}% 위력이에요.',
  'sky.shower': '잔해의 공격력이 {{debris}}까지 올라요.',
  'sky.alignment':
    '응원이 행성은 공격력의 {{planetCheerPercent}}%, 도우미와 잔해는 {{cheerPercent}}%를 보태요.',
};

export const heroesGuide: Translation<typeof en.heroesGuide> = {
  goal: '히어로를 고른 뒤, 상대 팀 히어로를 모두 쓰러뜨리세요.',
  'character.balanced': '팽팽한 승부예요. 무기를 직접 고르고, 단도는 아껴 두고, 위험한 동료는 지켜 주세요.',
  'character.original':
    '불공평해도 처음 수치 그대로예요. 기본 무기는 무작위로 나가고, 누구를 고르느냐로 승부가 거의 갈려요.',
  'character.stances': '허허실실이 팽팽한 승부예요. 나에게 맞는 짝을 뽑고, 상대가 숨긴 수를 읽으세요.',

  draft: '히어로 선택',
  'draft.lead': '자리마다 히어로를 한 명씩 골라요. 이미 뽑힌 히어로는 고를 수 없고, 순서는 이래요.',

  heroes: '히어로',
  'heroes.lead': '누구나 단도와 총을 받고, 대부분은 특수 무기도 있어요.',
  unlocks: '특수 무기 해제 HP',

  fight: '전투',
  'fight.coin':
    '선공은 동전으로 정하고, 그 뒤로 양 팀이 번갈아 행동해요. {{team, 이/가}} 선공이면 이런 순서예요.',
  'fight.fixed': '라운드마다 이 순서로 행동해요.',
  attack: '공격',
  'attack.chosen':
    '무기를 고른 다음 대상을 고르세요. 무기를 아끼려면 맨손도 좋아요. 피해는 공격력에 무기의 위력을 더한 값이에요.',
  'attack.drawn':
    '대상을 고르거나 운에 맡기세요. 단도나 총이 남아 있으면 무작위로 하나를 써서 공격력에 보태요.',
  special: '특수 무기',
  'special.text': 'HP가 절반 이하로 떨어져야 풀려요. 얼마나 남았는지는 히어로 아래의 게이지에 보여요.',
  guard: '방어',
  'guard.text':
    '다음 내 차례까지 동료 대신 맞고, 그 피해는 {{percent}}%만 받아요. 나를 노린 공격은 그대로 들어와요.',
  opening: '첫 공격',
  'opening.text': '선공이 너무 유리하지 않도록, 전투 맨 첫 차례의 공격은 {{percent}}%만 들어가요.',

  weapons: '무기',
  'weapons.lead':
    '공격할 때마다 횟수가 하나 줄어요. 범위로 적힌 횟수는 히어로를 고를 때 추첨해요. {{brute, 은/는}} 어떤 무기를 들어도 세지지 않아요.',
  adds: '위력',
  uses: '횟수',
  'team-ups': '콤비',
  'team-ups.lead':
    '어떤 짝이든 콤비 효과가 있고, 전투가 끝날 때까지 둘 모두를 도와요. 고르기 전에 카드에서 볼 수 있어요.',
  'team-ups.text': '{{pairs}}: {{effect}}.',
  stances: '비밀 자세',
  'stances.lead':
    '공격하는 대신 다음 내 차례까지 자세를 잡아요. 상대 팀은 자세를 잡은 것만 알고, 어떤 자세인지는 몰라요.',
  'stance.cover':
    '동료를 노린 공격을 대신 맞고, 그 피해는 {{percent}}%만 받아요. 나를 노린 공격은 그대로 들어와요.',
  'stance.counter':
    '나에게 오는 첫 공격을 막고 공격력의 {{counterPercent}}%로 반격해요. 쏘는 공격은 막기만 해요.',
  'stance.focus': '그동안 맞지 않으면 다음 공격에 {{focus}}의 위력이 더해지고, 반격에도 막히지 않아요.',
};
