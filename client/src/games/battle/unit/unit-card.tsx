import './unit-card.css';
import { mdiRobotOutline, mdiWifiOff } from '@mdi/js';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import type { Prospect } from '../turn/action-preview.ts';
import { describeHolder, type Holder, isPlayedByBot } from './holder.ts';
import { describeHp, type Health, HpBar } from './hp-bar.tsx';

const t = wordsOf('battle');

/** Something in force on a unit. */
export interface Badge {
  kind: string;
  /** One of `@mdi/js`'s paths. */
  icon: string;
  /** A letter or two beside the icon. */
  mark?: string | number;
  words: string;
}

interface UnitCardProps {
  seat: string;
  name: string;
  /** Its team's name, which others can tell from where it stands. */
  team: string;
  health: Health;
  holder: Holder;
  badges: Badge[];
  isActing: boolean;
  /** What the action being aimed would do here. */
  prospect?: Prospect;
  /** Given while the unit can be chosen as a target. A press then chooses it, and otherwise inspects it. */
  onChoose?(): void;
  onInspect(): void;
  /** Its picture. */
  children: ComponentChildren;
}

/** A fighter in a scene. `--art` sets the size of its picture, and it is as wide as its parent. */
export function UnitCard(props: UnitCardProps) {
  const { seat, name, team, health, holder, badges, isActing, prospect, onChoose, onInspect, children } =
    props;
  const label = [
    !onChoose && t('unit.inspect', { name }),
    prospect?.words,
    describeHp(health),
    ...badges.map(({ words }) => words),
    team,
    describeHolder(holder),
  ];
  return (
    <button
      type="button"
      class="unit-card"
      aria-label={label.filter(Boolean).join('. ')}
      aria-current={isActing || undefined}
      data-seat={seat}
      data-target={onChoose ? true : undefined}
      data-out={health.hp === 0 || undefined}
      onClick={onChoose ?? onInspect}
    >
      <span class="unit-art">
        {children}
        <span class="unit-badges">
          {badges.map(({ kind, icon, mark, words }) => (
            <span key={kind} class="unit-badge" data-kind={kind} title={words}>
              <Icon path={icon} />
              {mark}
            </span>
          ))}
        </span>
      </span>
      <span class="unit-plate">
        <span class="unit-name clipped">{name}</span>
        <HpBar {...health} forecast={prospect?.forecast} />
        <span class="unit-holder" data-me={holder.isMe || undefined} title={describeHolder(holder)}>
          {holder.kind === 'away' && <Icon path={mdiWifiOff} />}
          {isPlayedByBot(holder) && <Icon path={mdiRobotOutline} />}
          <span class="clipped">{holder.isMe ? t('unit.you') : holder.name}</span>
        </span>
        {prospect && (
          <span class="unit-prospect" data-kind={prospect.forecast?.kind}>
            <b>{prospect.headline}</b>
            {prospect.notes.map((note) => (
              <small key={note}>{note}</small>
            ))}
          </span>
        )}
      </span>
    </button>
  );
}
