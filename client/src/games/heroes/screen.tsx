import './art/comic.css';
import { isOneOf } from '@turnhall/shared/battle/turn-order';
import { type HeroSeat, SEATS } from '@turnhall/shared/games/heroes/cast';
import { type Fight, isDrafting, isLiving } from '@turnhall/shared/games/heroes/fight';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { useAnnouncer } from '../../room/announcer/use-announcer.ts';
import { UnloadedPart } from '../../room/lost-page.tsx';
import type { Room } from '../../room/room.ts';
import { BattleLayout } from '../battle/battle-layout.tsx';
import { useLivePlay } from '../battle/live/use-live-play.ts';
import { BattleLog } from '../battle/report/battle-log.tsx';
import { BattleReport } from '../battle/report/battle-report.tsx';
import { TurnBar } from '../battle/turn/turn-bar.tsx';
import { Arena } from './arena/arena.tsx';
import { Draft } from './draft/draft.tsx';
import { PickOrder } from './draft/pick-order.tsx';
import { isFight, isFightEvent } from './fight-data.ts';
import { useDirection } from './live/staging.ts';
import { Portrait } from './portrait.tsx';
import { Controls } from './turn/controls.tsx';
import { useCommand } from './turn/use-command.ts';
import { commentOn } from './words/commentary.ts';
import { heroesWords, t } from './words/screen-words.ts';

function hintFor(fight: Fight) {
  const { teamUps } = numbersOf(fight);
  if (isDrafting(fight)) return { lesson: 'heroes-draft', text: t(teamUps ? 'hint.team-up' : 'hint.draft') };
  return { lesson: 'heroes-fight', text: t(teamUps ? 'hint.stance' : `hint.${fight.rules}`) };
}

function Battle({ room, fight }: { room: Room; fight: Fight }) {
  const story = { fight, events: room.events };
  const command = useCommand(room, fight);
  const live = useLivePlay(room, fight.units, useDirection(story));
  useAnnouncer(room, (event) => (isFightEvent(event) ? commentOn(fight, event) : undefined));
  const isDraft = isDrafting(fight);
  const portrait = (seat: HeroSeat) => <Portrait fight={fight} seat={seat} />;
  const parts = { room, fight, command };
  return (
    <BattleLayout
      room={room}
      isOut={(seat) => !isDraft && isOneOf(SEATS, seat) && !isLiving(fight, seat)}
      turnBar={
        <TurnBar
          room={room}
          round={isDraft ? undefined : fight.round}
          order={command.order}
          portrait={portrait}
          hint={hintFor(fight)}
        />
      }
      isCaptioned
      scene={
        isDraft ? <Draft {...parts} /> : <Arena room={room} story={story} command={command} live={live} />
      }
      controls={isDraft ? <PickOrder room={room} fight={fight} /> : <Controls {...parts} />}
      report={<BattleReport room={room} seats={SEATS} units={fight.units} portrait={portrait} />}
      log={
        <BattleLog
          room={room}
          units={fight.units}
          sentence={(event) => (isFightEvent(event) ? heroesWords.eventIn(story, event) : undefined)}
          namesAt={(event) => heroesWords.namesAt(story, event)}
          startsWithHp
        />
      }
    />
  );
}

export function Screen({ room }: { room: Room }) {
  const { view } = room.state;
  if (!isFight(view)) return <UnloadedPart />;
  return <Battle key={room.code} room={room} fight={view} />;
}
