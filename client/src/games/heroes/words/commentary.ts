import type { AttackEvent, Fight } from '@turnhall/shared/games/heroes/fight';
import { type FightEvent, strikerOf } from '../fight-data.ts';
import { heroesWords, t } from './screen-words.ts';

function callAttack(fight: Fight, attack: AttackEvent): string {
  const weapon = strikerOf(attack);
  const values = {
    name: heroesWords.fighter(fight, attack.seat),
    target: heroesWords.fighter(fight, attack.target),
    weapon: heroesWords.weapon(weapon),
    damage: attack.damage,
  };
  if (attack.blocked) return t('say.blocked', values);
  if (attack.counter) return t('say.counter', values);
  if (attack.critical) return t('say.critical', values);
  if (attack.guarded) return t('say.guarded', values);
  return t(weapon === 'mjolnir' ? 'say.hammer' : `say.${attack.manner}`, values);
}

/** What the announcer makes of an event: shorter than the log, so that it keeps up, and never a team's secret. */
export function commentOn(fight: Fight, event: FightEvent): { text: string; urgent?: boolean } | undefined {
  switch (event.type) {
    case 'pick':
      return { text: t('say.pick', { name: heroesWords.hero(event.hero) }) };
    case 'fight':
      return { text: t('say.fight', { team: heroesWords.team(event.first) }) };
    case 'attack':
      return { text: callAttack(fight, event) };
    case 'guard':
      return {
        text: t(event.hidden ? 'say.hidden' : 'say.guard', { name: heroesWords.fighter(fight, event.seat) }),
      };
    case 'unlock': {
      const name = heroesWords.fighter(fight, event.seat);
      return { text: t('say.unlock', { name, weapon: heroesWords.weapon(event.weapon) }), urgent: true };
    }
    case 'out':
      return { text: t('say.out', { name: heroesWords.fighter(fight, event.seat) }), urgent: true };
    case 'team-up':
      return {
        text: t('say.team-up', {
          team: heroesWords.team(event.team),
          teamUp: heroesWords.teamUp(event.teamUp),
        }),
      };
    case 'stance':
      return event.only || event.stance !== 'focus' ? undefined : { text: heroesWords.event(event, fight) };
    case 'round':
    case 'splash':
      return undefined;
  }
}
