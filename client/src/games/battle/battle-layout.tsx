import './battle-layout.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Chat } from '../../room/chat/chat.tsx';
import { Ending } from '../../room/ending.tsx';
import type { Room } from '../../room/room.ts';
import { RoomHeading } from '../../room/room-heading.tsx';
import { wordsOf } from '../../words/page-words.ts';
import { useKeyboard } from './keyboard.ts';
import { ResignButton } from './resign-button.tsx';
import { SeatNotices } from './seats/seat-notices.tsx';
import { SeatsButton } from './seats/seats-button.tsx';

const t = wordsOf('battle');

interface BattleLayoutProps {
  room: Room;
  /** Above the scene, while the battle is on. */
  turnBar: ComponentChildren;
  /** A strip between the two, from which the scene takes back the room when it goes. */
  caption?: ComponentChildren;
  scene: ComponentChildren;
  /** Below the scene, while the battle is on, and never in a replay. */
  controls: ComponentChildren;
  /** Once it is over. */
  report: ComponentChildren;
  log: ComponentChildren;
}

/** The turn, the scene and the controls fill one screen at any size; the rest stands beside or below. */
export function BattleLayout({ room, turnBar, caption, scene, controls, report, log }: BattleLayoutProps) {
  const isOver = room.state.status === 'ended';
  const isLive = !isOver && !room.replay;
  const stage = useRef<HTMLDivElement>(null);
  useKeyboard(stage, room.replay !== undefined);
  return (
    <div class="battle" data-over={isOver || undefined}>
      <div ref={stage} class="battle-stage">
        {!isOver && turnBar}
        {isLive && <SeatNotices room={room} />}
        {caption}
        <div class="battle-scene">{scene}</div>
        {isLive && (
          <section class="battle-controls panel" aria-label={t('action.controls')} tabIndex={-1}>
            {controls}
          </section>
        )}
        {isOver && (
          <section class="battle-ending" aria-label={t('report.result')} tabIndex={-1}>
            <Ending room={room} />
          </section>
        )}
      </div>
      <div class="battle-desk stack">
        {isOver && report}
        {log}
        {isLive && room.myTeam && <SeatsButton room={room} />}
        <ResignButton room={room} />
      </div>
      <div class="battle-company stack">
        <RoomHeading room={room} />
        <Chat room={room} />
      </div>
    </div>
  );
}
