import type { Versioned } from '@turnhall/shared/protocol/state';
import type { Line } from '../../../room/announcer/speech-queue.ts';
import { isWarEvent, type WarEvent } from './war-data.ts';
import { warWords } from './words.ts';

const URGENT: WarEvent['type'][] = ['out', 'blackhole', 'truce'];

function lineOf(event: WarEvent): Line | undefined {
  if (event.type === 'round') return undefined;
  return { text: warWords.event(event), urgent: URGENT.includes(event.type) };
}

/** What the announcer says of an event. Never a team's secret: the rivals may be within earshot. */
export function commentaryOn(event: Versioned): Line | undefined {
  return event.only === undefined && isWarEvent(event) ? lineOf(event) : undefined;
}
