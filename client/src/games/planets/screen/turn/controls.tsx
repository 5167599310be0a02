import { mdiArrowLeft, mdiDiceMultiple } from '@mdi/js';
import { CHOICES, type PlanetsView } from '@turnhall/shared/games/planets/war';
import type { Room } from '../../../../room/room.ts';
import { wordsOf } from '../../../../words/page-words.ts';
import { ActionBar, Waiting } from '../../../battle/turn/action-bar.tsx';
import { t, warWords } from '../words.ts';
import { ACTION_ICONS } from './action-icons.ts';
import { actionMenu } from './action-menu.ts';
import { promptOf } from './prospects.ts';
import type { Command } from './use-command.ts';

const battleText = wordsOf('battle');

interface ControlsProps {
  room: Room;
  view: PlanetsView;
  command: Command;
}

function TruceControls({ room, command: { actors, give, pending } }: ControlsProps) {
  if (actors.length === 0) {
    const names = room.state.toAct.map(warWords.seat).join(', ');
    return <p class="action-wait">{t('truce.waiting', { names })}</p>;
  }
  return (
    <ActionBar
      prompt={t('truce.secret')}
      isPending={actors.every(pending)}
      buttons={CHOICES.map((type) => ({
        id: type,
        icon: ACTION_ICONS[type],
        label: actors.length > 1 ? t(`truce.${type}-all`) : warWords.action(type),
        onPress: () => {
          for (const actor of actors) give(actor, { type });
        },
      }))}
    />
  );
}

/** Under the scene: the actions, the aim of the chosen one, the truce's choice, or the wait. */
export function Controls({ room, view, command }: ControlsProps) {
  const { actors, aiming, targets, order } = command;
  const [actor] = actors;
  if (view.truce) return <TruceControls room={room} view={view} command={command} />;
  if (!actor) return <Waiting room={room} order={order} hint={t('scene.hint')} />;
  const isPending = command.pending(actor) !== undefined;
  const isAimed = targets.length > 0;
  const prompt = promptOf(view, actor, aiming, isAimed);
  if (!aiming) {
    return (
      <ActionBar
        key={room.state.turn}
        prompt={prompt}
        buttons={actionMenu(view, actor, command)}
        isPending={isPending}
      />
    );
  }
  return (
    <ActionBar
      key={aiming}
      prompt={prompt}
      isPending={isPending}
      buttons={[
        { id: 'back', icon: mdiArrowLeft, label: battleText('action.back'), onPress: command.cancel },
        {
          id: 'unaimed',
          icon: isAimed ? mdiDiceMultiple : ACTION_ICONS[aiming],
          label: isAimed ? battleText('action.any-target') : t('act.unleash'),
          isMain: !isAimed,
          onPress: () => command.give(actor, { type: aiming }),
        },
      ]}
    />
  );
}
