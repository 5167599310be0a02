import './controls.css';
import { mdiArrowLeft, mdiDiceMultiple, mdiShieldAccount } from '@mdi/js';
import { ALLY_OF, type HeroSeat } from '@turnhall/shared/games/heroes/cast';
import type { Fight } from '@turnhall/shared/games/heroes/fight';
import { NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import type { Room } from '../../../room/room.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { ActionBar, type ActionButton, Waiting } from '../../battle/turn/action-bar.tsx';
import { heroesWords, t } from '../words/screen-words.ts';
import { effectOf } from '../words/weapon-words.ts';
import { actionMenu } from './action-menu.ts';
import type { Command } from './use-command.ts';

const battleText = wordsOf('battle');

function promptOf(fight: Fight, actor: HeroSeat, aiming: Command['aiming']): string {
  const { openingPercent, tactics } = NUMBERS[fight.rules];
  switch (aiming) {
    case undefined:
      return fight.round === 1 && fight.place === 0 && openingPercent < 100
        ? t('act.opening', { percent: openingPercent })
        : t('act.prompt', { name: heroesWords.fighter(fight, actor) });
    case 'guard':
      return t('effect.guard', {
        ally: heroesWords.fighter(fight, ALLY_OF[actor]),
        percent: tactics?.guardPercent ?? 100,
      });
    case 'drawn':
      return t('aim.prompt');
    default:
      return t('aim.with', { weapon: t(`short.${aiming}`), effect: effectOf(fight.rules, aiming) ?? '' });
  }
}

function aimMenu({ aiming, cancel, give, strike }: Command): ActionButton[] {
  const back = { id: 'back', icon: mdiArrowLeft, label: battleText('action.back'), onPress: cancel };
  if (aiming !== 'guard') {
    return [
      back,
      {
        id: 'unaimed',
        icon: mdiDiceMultiple,
        label: battleText('action.any-target'),
        onPress: () => strike(),
      },
    ];
  }
  const onPress = () => give({ type: 'guard' });
  return [
    { id: 'stand-guard', icon: mdiShieldAccount, label: t('act.stand-guard'), isMain: true, onPress },
    back,
  ];
}

/** Under the arena: the weapons, the aim of the chosen one, or the wait. */
export function Controls({ room, fight, command }: { room: Room; fight: Fight; command: Command }) {
  const { actor, aiming, order, isPending } = command;
  if (!actor) return <Waiting room={room} order={order} hint={t('arena.hint')} />;
  return (
    <div class="hero-controls">
      <ActionBar
        key={aiming ?? room.state.turn}
        prompt={promptOf(fight, actor, aiming)}
        buttons={aiming ? aimMenu(command) : actionMenu(fight, actor, command)}
        isPending={isPending}
      />
    </div>
  );
}
