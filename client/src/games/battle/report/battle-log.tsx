import './battle-log.css';
import { figure } from '@turnhall/shared/battle/text';
import { changesHp, withHp } from '@turnhall/shared/battle/unit';
import { isRoomEvent, type Versioned } from '@turnhall/shared/protocol/state';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import { language } from '../../../words/language.ts';
import { roomWords, wordsOf } from '../../../words/page-words.ts';
import type { Health } from '../unit/hp-bar.tsx';

const t = wordsOf('battle');

interface BattleLogProps {
  room: Room;
  units: Record<string, Health | undefined>;
  /** The game's words for an event of its own. */
  sentence(event: Versioned): string | undefined;
  /** What the seats were called when one of the room's own events happened, if that has changed. */
  namesAt?(event: Versioned): (seat: string) => string;
  /** Whether everyone's HP is shown under each blow until the reader says otherwise. */
  startsWithHp?: boolean;
}

/** The battle in words. Each line carries its event's type as `data-type`, for a game to style. */
export function BattleLog({
  room: { events, words },
  units,
  sentence,
  namesAt,
  startsWithHp = false,
}: BattleLogProps) {
  const [showsHp, setShowsHp] = useState(startsWithHp);
  // What happened in the lobby is no part of the battle.
  const start = events.findIndex(({ type }) => type === 'start');
  // A line is worded once, or each blow would cost as much as the whole battle so far.
  const worded = useMemo(
    () => new WeakMap<Versioned, VNode | null>(),
    [events[0], start, showsHp, language()],
  );

  function lineOf(event: Versioned, hp: Record<string, number>, index: number): VNode | null {
    const text = isRoomEvent(event)
      ? roomWords.event(event, { ...words, seat: namesAt?.(event) ?? words.seat })
      : sentence(event);
    if (text === undefined || index < start) return null;
    return (
      <li key={index} data-type={event.type}>
        {text}
        {showsHp && changesHp(event) && (
          <small>
            {Object.entries(hp)
              .map(([seat, left]) => `${words.seat(seat)}\u00a0${figure(left)}`)
              .join(' · ')}
          </small>
        )}
      </li>
    );
  }

  const list = useMemo(
    () => (
      <ol>
        {withHp(units, events).map(({ event, hp }, index) => {
          if (!worded.has(event)) worded.set(event, lineOf(event, hp, index));
          return worded.get(event);
        })}
      </ol>
    ),
    [events, worded],
  );
  return (
    <div class="battle-log panel">
      <div class="row">
        <h2>{t('log.title')}</h2>
        <label class="check hint">
          <input type="checkbox" checked={showsHp} onChange={() => setShowsHp(!showsHp)} />
          {t('log.hp')}
        </label>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section aria-label={t('log.title')} tabIndex={0}>
        {list}
      </section>
    </div>
  );
}
