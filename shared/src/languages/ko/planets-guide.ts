import type * as en from '../en/planets-guide.ts';
import type { Translation } from '../translator.ts';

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
