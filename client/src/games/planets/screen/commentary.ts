import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import type { Versioned } from '@turnhall/shared/protocol/state';
import type { Line } from '../../../room/announcer/speech-queue.ts';
import { isWarEvent, type WarEvent } from './war-data.ts';
import { warWords } from './words.ts';

const URGENT: WarEvent['type'][] = ['out', 'blackhole', 'truce'];

function lineOf(event: WarEvent, view: PlanetsView): Line | undefined {
  if (event.type === 'round' || event.type === 'ward') return undefined;
  return { text: warWords.event(event, view), urgent: URGENT.includes(event.type) };
}

/** What the announcer says of an event. Never a team's secret: the rivals may be within earshot. */
export function commentaryOn(event: Versioned, view: PlanetsView): Line | undefined {
  return event.only === undefined && isWarEvent(event) ? lineOf(event, view) : undefined;
}
