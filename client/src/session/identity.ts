import type { Player } from '@turnhall/shared/protocol/state';
import { recall, remember } from '../browser/storage.ts';
import { t } from '../words/page-words.ts';

export interface Identity {
  player: Player;
  token: string;
}

/** A browser has one identity; a tab may have its own, so that one person can try both sides. */
export type IdentitySlot = 'identity' | 'tabIdentity';

export function recallIdentity(slot: IdentitySlot): Identity | undefined {
  try {
    const { player, token } = JSON.parse(recall(slot) ?? '');
    const isWhole = [player.id, player.name, token].every((part) => typeof part === 'string');
    return isWhole ? { player: { id: player.id, name: player.name }, token } : undefined;
  } catch {
    return undefined;
  }
}

export function rememberIdentity(slot: IdentitySlot, { player, token }: Identity): void {
  remember(slot, JSON.stringify({ player, token }));
}

function pick(list: string): string {
  const words = list.split(',');
  return words[Math.floor(Math.random() * words.length)] ?? '';
}

/** A name to start with, so that nobody has to fill in a form before playing. */
export function offerName(): string {
  return `${pick(t('name.adjectives'))} ${pick(t('name.animals'))}`;
}
