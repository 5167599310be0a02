import type { GameListing } from '@turnhall/shared/protocol/game-listing';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import type { GameEntry } from '../../room/game-entry.ts';
import { language, withWords } from '../../words/language.ts';
import { t } from '../../words/page-words.ts';

/** Five cards in a fan, in a colour that the id chooses, with the title's first letter on top. */
function Art({ id, title }: { id: string; title: string }) {
  const hue = [...id].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 360, 0);
  return (
    <svg
      viewBox="0 0 200 100"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect width="200" height="100" fill={`hsl(${hue} 40% 26%)`} />
      {[-36, 36, -18, 18, 0].map((turn) => (
        <rect
          key={turn}
          x="78"
          y="18"
          width="44"
          height="62"
          rx="6"
          transform={`rotate(${turn} 100 130)`}
          fill={`hsl(${hue} 55% ${92 - Math.abs(turn)}%)`}
        />
      ))}
      <text x="100" y="60" text-anchor="middle" font-size="30" font-weight="700" fill={`hsl(${hue} 40% 26%)`}>
        {[...title][0]}
      </text>
    </svg>
  );
}

/** An outside game as the page's list has any other. Its code, and the code that shows it, come on demand. */
export function outsideEntry(listing: GameListing): GameEntry {
  const { id, texts, seats, minSeats = seats, sides, defaults, fields, formats } = listing;
  const title = () => texts[language()]?.title ?? id;
  const players = () =>
    minSeats < seats
      ? t('hall.players-from', { least: minSeats, most: seats })
      : t('hall.players', { count: seats });

  function describe(options: object): string {
    const chosen = fields.flatMap(({ name, labels, choices = [] }) => {
      const [label, ...named] = labels[language()] ?? [];
      const value: unknown = Reflect.get(options, name);
      if (isEqual(value, defaults[name])) return [];
      return value === true
        ? label
        : `${label}: ${named[choices.indexOf(value)] ?? (value === false ? '✗' : value)}`;
    });
    return chosen.join(' · ') || players();
  }

  return {
    id,
    title,
    tagline: () => texts[language()]?.tagline ?? players(),
    isGuideless: !listing.hasRules,
    Art: () => <Art id={id} title={title()} />,
    describe,
    formats,
    sides,
    quickChoices: sides === 2 && (listing.minSeats ?? 2) <= 2 ? [{ label: players, options: {} }] : [],
    load: async () => (await withWords(import('./module.tsx'), 'battle')).loadModule(listing),
    loadPicture: async () => (await withWords(import('./module.tsx'), 'battle')).loadPicture(listing),
    loadRules: async () => (await import('./code.ts')).loadVersions(listing),
  };
}
