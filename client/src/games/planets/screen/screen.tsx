import { isOneOf } from '@turnhall/shared/battle/turn-order';
import { BODIES, type Body } from '@turnhall/shared/games/planets/cast';
import { hasTurns, isDebris, type PlanetsView } from '@turnhall/shared/games/planets/war';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useAnnouncer } from '../../../room/announcer/use-announcer.ts';
import { UnloadedPart } from '../../../room/lost-page.tsx';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { BattleLayout } from '../../battle/battle-layout.tsx';
import { BattleLog } from '../../battle/report/battle-log.tsx';
import { BattleReport } from '../../battle/report/battle-report.tsx';
import { TurnBar } from '../../battle/turn/turn-bar.tsx';
import { Story } from '../story/story.tsx';
import { commentaryOn } from './commentary.ts';
import { Inspection } from './inspection/inspection.tsx';
import { Portrait } from './portrait.tsx';
import { Scene } from './scene/scene.tsx';
import { Controls } from './turn/controls.tsx';
import { useCommand } from './turn/use-command.ts';
import { type Character, isWarEvent, isWarView } from './war-data.ts';
import { t, warWords } from './words.ts';

function hintFor(view: PlanetsView, [actor]: Body[]) {
  if (actor && isDebris(view, actor)) return { lesson: 'planets-debris', text: t('hint.debris') };
  return {
    lesson: view.truce ? undefined : 'planets',
    text: t(view.sky ? 'hint.guard' : `hint.${view.rules}`),
  };
}

function War({ room, view }: { room: Room; view: PlanetsView }) {
  const [inspected, setInspected] = useState<Character>();
  const command = useCommand(room, view);
  useAnnouncer(room, (event) => commentaryOn(event, view));
  // The targets, and a truce's choices, lie under the inspection.
  useLayoutEffect(() => setInspected(undefined), [command.aiming, view.blackHoles]);
  const portrait = (body: Body) => <Portrait view={view} body={body} />;
  return (
    <BattleLayout
      room={room}
      isOut={(seat) => isOneOf(BODIES, seat) && !hasTurns(view, seat)}
      turnBar={
        <TurnBar
          room={room}
          round={view.round}
          order={command.order}
          headline={view.truce && t(isMyTurn(room) ? 'truce.yours' : 'truce.theirs')}
          portrait={portrait}
          hint={hintFor(view, command.actors)}
        />
      }
      story={<Story room={room} first={view.first} />}
      scene={
        <>
          <Scene room={room} view={view} command={command} onInspect={setInspected} />
          {inspected && <Inspection room={room} view={view} character={inspected} onInspect={setInspected} />}
        </>
      }
      controls={<Controls room={room} view={view} command={command} />}
      report={<BattleReport room={room} seats={BODIES} units={view.units} portrait={portrait} />}
      log={
        <BattleLog
          room={room}
          units={view.units}
          sentence={(event) => (isWarEvent(event) ? warWords.event(event, view) : undefined)}
        />
      }
    />
  );
}

export function Screen({ room }: { room: Room }) {
  const { view } = room.state;
  return isWarView(view) ? <War key={room.code} room={room} view={view} /> : <UnloadedPart />;
}
