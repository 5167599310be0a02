import { signal } from '@preact/signals';
import type { Identity } from '@turnhall/shared/protocol/state';
import { recall, remember, watchSlot } from '../browser/storage.ts';
import { t } from '../words/page-words.ts';

/** A browser has one identity; a tab may have its own, so that one person can try both sides. */
export type IdentitySlot = 'identity' | 'tabIdentity';

/** `wasUsual`: it was this browser's own player until another came by a link. */
export type OtherPlayer = Identity & { wasUsual?: true };

const isWhole = ({ player, token }: Identity) =>
  [player.id, player.name, token].every((part) => typeof part === 'string');

export function recallIdentity(slot: IdentitySlot): Identity | undefined {
  try {
    const { player, token } = JSON.parse(recall(slot) ?? '');
    return isWhole({ player, token }) ? { player: { id: player.id, name: player.name }, token } : undefined;
  } catch {
    return undefined;
  }
}

export function rememberIdentity(slot: IdentitySlot, { player, token }: Identity): void {
  remember(slot, JSON.stringify({ player, token }));
  if (slot === 'tabIdentity') keepOther({ player, token });
}

function recallOthers(): OtherPlayer[] {
  try {
    return JSON.parse(recall('otherPlayers') ?? '').filter(isWhole);
  } catch {
    return [];
  }
}

/** Kept for the whole browser, so that neither closing a tab nor opening a link loses a player. */
export const otherPlayers = signal(recallOthers());
watchSlot('otherPlayers', () => (otherPlayers.value = recallOthers()));

function setOthers(others: OtherPlayer[]): void {
  remember('otherPlayers', JSON.stringify(others));
  otherPlayers.value = others;
}

export function keepOther(other: OtherPlayer): void {
  const others = recallOthers();
  const isSame = ({ player }: OtherPlayer) => player.id === other.player.id;
  setOthers([...others.filter((each) => !isSame(each)), { ...others.find(isSame), ...other }]);
}

export function forgetOther(id: string): void {
  setOthers(recallOthers().filter(({ player }) => player.id !== id));
}

function pick(list: string): string {
  const words = list.split(',');
  return words[Math.floor(Math.random() * words.length)] ?? '';
}

/** A name to start with, so that nobody has to fill in a form before playing. */
export function offerName(): string {
  return `${pick(t('name.adjectives'))} ${pick(t('name.animals'))}`;
}
