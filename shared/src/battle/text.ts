import type { GameEvent } from '../contract/game.ts';
import type { Language } from '../languages/language.ts';
import { makeTranslator } from '../languages/translator.ts';
import type { RuleSet } from './rules.ts';
import { changesHp, type Unit, withHp } from './unit.ts';

const BAR_LENGTH = 20;

let digits: Intl.NumberFormat | undefined;

/** Both languages group digits in the same way. */
export function figure(value: number): string {
  digits ??= new Intl.NumberFormat('en');
  return digits.format(value);
}

interface AccountInput {
  events: readonly GameEvent[];
  view: RuleSet & { units: Record<string, Unit | undefined> };
  language: Language;
  nameOf(seat: string): string;
  sentence(event: GameEvent): string | undefined;
}

/** The rules, each event's sentence with everyone's HP under those that changed any, and the table of damage. */
export function battleAccount({ events, view, language, nameOf, sentence }: AccountInput): string[] {
  const t = makeTranslator('battle', () => language);
  const lines = withHp(view.units, events).flatMap(({ event, hp }) => {
    const line = sentence(event);
    if (line === undefined) return [];
    if (!changesHp(event)) return event.type === 'round' ? ['', line] : [line];
    const everyone = Object.entries(hp).map(([seat, left]) => `${nameOf(seat)} ${figure(left)}`);
    return [line, `    HP: ${everyone.join(' | ')}`];
  });
  const table = Object.entries(view.units).flatMap(([seat, unit]) => {
    if (!unit) return [];
    const figures = { dealt: figure(unit.dealt), taken: figure(unit.taken), hp: figure(unit.hp) };
    return `    ${t('account.damage', { name: nameOf(seat), ...figures })}`;
  });
  return [
    t(`account.${view.rules}`, { version: view.version ?? 1 }),
    ...lines,
    ...(events.some(changesHp) ? ['', `${t('report.damage')}. ${t('report.overkill')}`, ...table] : []),
  ];
}

/** The name comes last, so that bars line up in any script. */
export function unitLine({ hp, maxHp }: Unit, label: string, colour: boolean): string {
  const filled = Math.ceil((BAR_LENGTH * hp) / maxHp);
  const tint = 4 * hp > maxHp ? (2 * hp > maxHp ? 32 : 33) : 31;
  const bar = colour
    ? `\u001b[${tint}m${'█'.repeat(filled)}\u001b[2m${'·'.repeat(BAR_LENGTH - filled)}\u001b[0m`
    : '#'.repeat(filled).padEnd(BAR_LENGTH, '.');
  return `${bar} ${figure(hp).padStart(6)}  ${label}`;
}

const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\s]/g, '')
    .toLowerCase();

/** The id whose id or name stands in the line, whatever the case, accents and spaces; the longest fit wins. */
export function findNamed<Id extends string>(
  line: string,
  ids: readonly Id[],
  nameOf: (id: Id) => string,
): Id | undefined {
  const text = fold(line);
  const fits = ids.flatMap((id) => [id, nameOf(id)].map((name) => ({ id, name: fold(name) })));
  return fits.filter(({ name }) => text.includes(name)).sort((a, b) => b.name.length - a.name.length)[0]?.id;
}
