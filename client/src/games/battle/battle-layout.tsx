import './battle-layout.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { watchMedia } from '../../browser/media.ts';
import { Captions } from '../../room/announcer/captions.tsx';
import { Chat } from '../../room/chat/chat.tsx';
import { Ending } from '../../room/ending.tsx';
import type { Room } from '../../room/room.ts';
import { RoomHeading } from '../../room/room-heading.tsx';
import { useArming } from '../../ui/presses.ts';
import { wordsOf } from '../../words/page-words.ts';
import { useKeyboard } from './keyboard.ts';
import { SeatStatus, StandIns } from './seats/seat-status.tsx';
import { type IsOut, SeatsButton } from './seats/seats-button.tsx';
import { ResignButton, TeamPrompts } from './seats/team-prompts.tsx';

const t = wordsOf('battle');

/** On such a phone, the scene has no height to spare for a strip above it. */
export const isShortScreen = watchMedia('(orientation: portrait) and (height < 640px)');

interface BattleLayoutProps {
  room: Room;
  isOut: IsOut;
  /** Above the scene, while the battle is on. */
  turnBar: ComponentChildren;
  /** A strip between the two, from which the scene takes back the room when it goes. */
  story?: ComponentChildren;
  /** Whether the announcer's words stand above the scene where there is room, and not beside the log. */
  isCaptioned?: boolean;
  scene: ComponentChildren;
  /** Below the scene, while the battle is on, and never in a replay. */
  controls: ComponentChildren;
  /** Once it is over. */
  report: ComponentChildren;
  log: ComponentChildren;
}

/** The turn, the scene and the controls fill one screen at any size; the rest stands beside or below. */
export function BattleLayout({
  room,
  isOut,
  turnBar,
  story,
  isCaptioned,
  scene,
  controls,
  report,
  log,
}: BattleLayoutProps) {
  const isOver = room.state.status === 'ended';
  const isLive = !isOver && !room.replay;
  const hasCaptionsAbove = isCaptioned && !isShortScreen.value;
  const stage = useRef<HTMLDivElement>(null);
  // A timeout or the end puts other controls under a finger that was about to press.
  const arming = useArming(isOver ? 'over' : room.events.findLast(({ type }) => type === 'timeout')?.v);
  useKeyboard(stage, room.replay !== undefined);
  return (
    <div class="battle" data-over={isOver || undefined}>
      <div ref={stage} class="battle-stage" data-arming={arming}>
        {!isOver && turnBar}
        <TeamPrompts room={room} />
        {story}
        {hasCaptionsAbove && <Captions />}
        <div class="battle-scene" data-table>
          {scene}
        </div>
        {isLive && (
          <section class="battle-controls panel" aria-label={t('action.controls')} tabIndex={-1}>
            <SeatStatus room={room} isOut={isOut}>
              {controls}
            </SeatStatus>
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
        {isLive && <StandIns room={room} />}
        {!hasCaptionsAbove && <Captions />}
        {log}
        {isLive && room.myTeam && room.state.policy.standIns && <SeatsButton room={room} isOut={isOut} />}
        <ResignButton room={room} />
      </div>
      <div class="battle-company stack">
        <RoomHeading room={room} />
        <Chat room={room} />
      </div>
    </div>
  );
}
