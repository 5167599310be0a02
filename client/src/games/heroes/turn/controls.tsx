import './controls.css';
import { mdiArrowLeft, mdiDiceMultiple } from '@mdi/js';
import type { HeroSeat } from '@turnhall/shared/games/heroes/cast';
import type { Fight } from '@turnhall/shared/games/heroes/fight';
import type { Room } from '../../../room/room.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { ActionBar, type ActionButton, Waiting } from '../../battle/turn/action-bar.tsx';
import { t } from '../words/screen-words.ts';
import { actionMenu, guardMenu } from './action-menu.ts';
import { promptOf } from './prospects.ts';
import type { Command } from './use-command.ts';

const battleText = wordsOf('battle');

function aimMenu(fight: Fight, actor: HeroSeat, command: Command): ActionButton[] {
  const back = { id: 'back', icon: mdiArrowLeft, label: battleText('action.back'), onPress: command.cancel };
  if (command.aiming === 'guard') return [...guardMenu(fight, actor, command), back];
  const label = battleText('action.any-target');
  return [back, { id: 'unaimed', icon: mdiDiceMultiple, label, onPress: () => command.strike() }];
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
        buttons={(aiming ? aimMenu : actionMenu)(fight, actor, command)}
        isPending={isPending}
      />
    </div>
  );
}
