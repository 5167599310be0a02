import type { Korean } from '../../../words/translator.ts';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '히어로 배틀',
  'team.a': 'A팀',
  'team.b': 'B팀',

  'hero.thor': '토르',
  'hero.hulk': '헐크',
  'hero.captain': '캡틴 아메리카',
  'hero.ironman': '아이언맨',
  'hero.widow': '블랙위도우',

  'weapon.dagger': '단도',
  'weapon.gun': '총',
  'weapon.mjolnir': '묠니르',
  'weapon.shield': '방패',
  'weapon.bow': '활',
  'weapon.mark7': '마크7',
  'weapon.fist': '맨손',
  'ammunition.gun': '총알',
  'ammunition.bow': '화살',
  'ammunition.mark7': '미사일',
  uses: '{{weapon}} {{uses}}회',

  'action.attack': '공격',
  'action.guard': '방어',
  'effect.guarding': '방어 중',
  'prompt.pick': '{{name}}: 고를 히어로를 입력하세요({{heroes}}).',
  'prompt.attack':
    '{{name}}: {{actions, 을/를}} 입력하세요. “공격 {{example}}”처럼 대상이나 무기를 붙여도 돼요.',

  'attack.dagger': '{{name, 이/가}} {{target}}에게 단도를 던져 {{damage}}의 피해를 입혔어요.',
  'attack.gun': '{{name, 이/가}} {{target}}에게 총을 쏴 {{damage}}의 피해를 입혔어요.',
  'attack.mjolnir': '{{name, 이/가}} {{target}}에게 묠니르를 던져 {{damage}}의 피해를 입혔어요.',
  'attack.shield': '{{name, 이/가}} {{target}}에게 방패를 던져 {{damage}}의 피해를 입혔어요.',
  'attack.bow': '{{name, 이/가}} {{target}}에게 활을 쏴 {{damage}}의 피해를 입혔어요.',
  'attack.mark7': '{{name, 이/가}} {{target}}에게 마크7의 미사일을 쏴 {{damage}}의 피해를 입혔어요.',
  'attack.bare': '{{name, 이/가}} {{target, 을/를}} 맨손으로 때려 {{damage}}의 피해를 입혔어요.',
  'attack.wasted':
    '{{name, 이/가}} {{weapon, 을/를}} 내팽개치고 {{target, 을/를}} 때려 {{damage}}의 피해를 입혔어요.',
  'note.guarded': '{{target, 이/가}} {{ally}} 대신 맞았어요.',
  'note.critical': '치명타!',
  'note.finisher': '상처를 파고들었어요.',
  'note.last': '{{weapon, 은/는}} 이번이 마지막이에요.',

  'event.pick': '{{seat}} 자리에서 {{name, 을/를}} 골랐어요. 무기: {{weapons}}.',
  'event.fight': '선택이 끝났어요. {{team, 이/가}} 먼저 공격해요.',
  'event.round': '{{round}}라운드',
  'event.splash': '번개가 튀어 {{target}}도 {{damage}}의 피해를 입었어요.',
  'event.guard': '{{name, 이/가}} {{ally}} 앞을 막아서요.',
  'event.unlock': '{{name}}의 특수 무기 {{weapon}} 해제!',
  'event.out': '{{name, 이/가}} 쓰러졌어요.',

  'outcome.eliminated': '{{loser}}의 두 히어로가 모두 쓰러졌어요.',
  'outcome.resignation': '{{loser, 이/가}} 항복했어요.',
  'outcome.abandoned': '모두 경기장을 떠났어요.',

  'refusal.still-drafting': '모두 히어로를 고르면 전투가 시작돼요.',
  'refusal.draft-over': '히어로 선택은 이미 끝났어요.',
  'refusal.no-such-hero': '그런 히어로는 없어요.',
  'refusal.hero-taken': '이미 선택된 히어로예요.',
  'refusal.no-such-target': '그런 대상은 없어요.',
  'refusal.needs-enemy': '적을 고르세요.',
  'refusal.target-out': '이미 쓰러진 히어로예요.',
  'refusal.no-such-weapon': '그런 무기는 없어요.',
  'refusal.basic-weapon-named': '이 규칙에서는 단도와 총이 무작위로 정해져요.',
  'refusal.not-your-weapon': '다른 히어로의 특수 무기예요.',
  'refusal.weapon-spent': '다 쓴 무기예요.',
  'refusal.special-locked': '특수 무기는 HP가 절반 이하가 되면 풀려요.',
  'refusal.no-guard': '이 규칙에는 방어가 없어요.',
  'refusal.nobody-to-guard': '지켜 줄 동료가 없어요.',
};
