import type { Versioned } from '@turnhall/shared/protocol/state';
import type { Line } from '../../../announcer/use-announcer.ts';
import { isWarEvent, type WarEvent } from './war-data.ts';
import { warWords } from './words/screen-words.ts';

const URGENT: WarEvent['type'][] = ['out', 'blackhole', 'truce'];

/** What the announcer says of an event. Never a team's secret: the rivals may be in the same room. */
export function commentaryOn(event: Versioned): Line | undefined {
  if (!isWarEvent(event) || event.type === 'round' || event.only !== undefined) return undefined;
  return { text: warWords.event(event), urgent: URGENT.includes(event.type) };
}
