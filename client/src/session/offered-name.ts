import { t } from '../words/page-words.ts';

function pick(list: string): string {
  const words = list.split(',');
  return words[Math.floor(Math.random() * words.length)] ?? '';
}

/** A name to start with, so that nobody has to fill in a form before playing. */
export function offerName(): string {
  return `${pick(t('name.adjectives'))} ${pick(t('name.animals'))}`;
}
