import { useEffect, useState } from 'preact/hooks';
import { games } from '../../games/list.ts';
import { Choices } from '../../ui/choices.tsx';
import { wordsOf } from '../../words/page-words.ts';

const t = wordsOf('history');

/** A pause in typing, after which the list is asked for. */
const TYPING_MS = 250;
const RESULTS = { played: ['won', 'lost', 'draw'], imported: ['white', 'black', 'draw'] } as const;

/** As the address and the server's query have it. An empty part is no filter. */
export type Filter = Record<'imported' | 'name' | 'game' | 'result', string>;

export const LONGEST_FILTER = 100;

export function HistoryFilters({ filter, onChange }: { filter: Filter; onChange(filter: Filter): void }) {
  const [name, setName] = useState(filter.name);
  useEffect(() => {
    if (name === filter.name) return undefined;
    const timer = setTimeout(() => onChange({ ...filter, name }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name, filter]);
  const kind = filter.imported === 'true' ? 'imported' : 'played';
  const select = (part: 'game' | 'result', choices: string[][]) => (
    <select
      class="field"
      aria-label={t(`filter.${part}`)}
      value={filter[part]}
      onChange={({ currentTarget }) => onChange({ ...filter, [part]: currentTarget.value })}
    >
      {[['', t(`filter.any-${part}`)], ...choices].map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <search class="history-filters">
      <Choices<typeof kind>
        legend={t('filter.kind')}
        values={['played', 'imported']}
        chosen={kind}
        onChoose={(chosen) => onChange({ name, game: '', result: '', imported: `${chosen === 'imported'}` })}
      >
        {(each) => t(`kind.${each}`)}
      </Choices>
      <input
        class="field"
        type="search"
        maxLength={LONGEST_FILTER}
        aria-label={t('filter.name')}
        placeholder={t('filter.name')}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      {kind === 'played' &&
        select(
          'game',
          games.map((game) => [game.id, game.title()]),
        )}
      {select(
        'result',
        RESULTS[kind].map((result) => [result, t(`result.${result}`)]),
      )}
    </search>
  );
}
