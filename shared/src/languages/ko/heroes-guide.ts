import type * as en from '../en/heroes-guide.ts';
import type { Translation } from '../translator.ts';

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
