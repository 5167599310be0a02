import './key-list.css';

/** Keys go by what is printed on them, in every language. */
export const ARROW_KEYS = ['←', '↑', '↓', '→'];

export function KeyList({ rows }: { rows: [keys: string[], does: string][] }) {
  return (
    <dl class="guide-keys">
      {rows.map(([keys, does]) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
