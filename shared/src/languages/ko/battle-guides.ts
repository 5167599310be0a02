import type * as en from '../en/battle-guides.ts';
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
