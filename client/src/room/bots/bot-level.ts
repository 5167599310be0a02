import { signal } from '@preact/signals';
import { BOT_LEVELS, type BotLevel, USUAL_BOT } from '@turnhall/shared/contract/game';
import { recall, remember } from '../../browser/storage.ts';

export function parseBotLevel(text: string | undefined): BotLevel {
  return BOT_LEVELS.find((level) => level === text) ?? USUAL_BOT;
}

/** The level that was last chosen in this browser. */
export const botLevel = signal(parseBotLevel(recall('botLevel')));

export function chooseBotLevel(level: BotLevel): void {
  remember('botLevel', level);
  botLevel.value = level;
}
