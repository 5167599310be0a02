import type { RuleSet } from '@turnhall/shared/battle/rules';
import type { Staging } from '../../../battle/live/cue-queue.ts';
import type { Direction } from '../../../battle/live/use-live-play.ts';
import { isWarEvent, type WarEvent } from '../war-data.ts';
import { warWords } from '../words.ts';
import { soundOf } from './sounds.ts';

const MARK_MS = 1450;
/** `visit.css` fades a visit out at this time. */
const VISIT_MS = 4200;

function stage(event: WarEvent): Staging {
  switch (event.type) {
    case 'provoke':
    case 'sky':
    case 'round':
    case 'choice':
    case 'blackhole':
      return { beat: 0, lasts: 0 };
    case 'sun':
      return { beat: 900, lasts: VISIT_MS };
    case 'truce':
      return { beat: 600, lasts: VISIT_MS };
    case 'ward':
    case 'wave':
      return { beat: 120, lasts: MARK_MS };
    case 'attack':
      return { beat: event.special ? 260 : 520, lasts: MARK_MS };
    default:
      return { beat: 380, lasts: MARK_MS };
  }
}

export function directionFor(ruleSet: RuleSet): Direction<WarEvent> {
  return { isOwn: isWarEvent, stage, sound: soundOf, sentence: (event) => warWords.event(event, ruleSet) };
}
