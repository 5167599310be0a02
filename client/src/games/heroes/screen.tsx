import './art/comic.css';
import { isOneOf } from '@turnhall/shared/battle/turn-order';
import { type HeroSeat, SEATS } from '@turnhall/shared/games/heroes/cast';
import { type Fight, isDrafting, isLiving } from '@turnhall/shared/games/heroes/fight';
import { Captions } from '../../room/announcer/captions.tsx';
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
import { heroesWords, sentenceOf, t } from './words/screen-words.ts';

/** The parts that both battles share call a seat by `words.seat`, and here it goes by its hero's name. */
function withHeroNames(room: Room, fight: Fight): Room {
  const seat = (id: string) => (isOneOf(SEATS, id) ? heroesWords.fighter(fight, id) : id);
  return { ...room, words: { ...room.words, seat } };
}

function Battle({ room, fight }: { room: Room; fight: Fight }) {
  const story = { fight, events: room.events.filter(isFightEvent) };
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
          hint={
            isDraft
              ? { lesson: 'heroes-draft', text: t('hint.draft') }
              : { lesson: 'heroes-fight', text: t(`hint.${fight.rules}`) }
          }
        />
      }
      caption={<Captions />}
      scene={
        isDraft ? <Draft {...parts} /> : <Arena room={room} story={story} command={command} live={live} />
      }
      controls={isDraft ? <PickOrder room={room} fight={fight} /> : <Controls {...parts} />}
      report={<BattleReport room={room} seats={SEATS} units={fight.units} portrait={portrait} />}
      log={
        <BattleLog
          room={room}
          units={fight.units}
          sentence={(event) => (isFightEvent(event) ? sentenceOf(story, event) : undefined)}
          startsWithHp
        />
      }
    />
  );
}

export function Screen({ room }: { room: Room }) {
  const { view } = room.state;
  if (!isFight(view)) return <UnloadedPart />;
  return <Battle key={room.code} room={withHeroNames(room, view)} fight={view} />;
}
