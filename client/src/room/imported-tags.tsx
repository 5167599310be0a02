import { partText } from '../words/page-words.ts';

const SHOWN = [
  'Event',
  'Site',
  'Date',
  'Round',
  'Opening',
  'ECO',
  'WhiteElo',
  'BlackElo',
  'Annotator',
] as const;

/** A file writes what it does not know as question marks, even within a date: `1851.??.??`. */
function knownPart(value = ''): string {
  return /^[-?.\s]*$/.test(value) ? '' : value.replace(/(\.\?\?)+$/, '');
}

/** Where and when a game from a file was played. */
export function ImportedTags({ tags }: { tags: Record<string, string> }) {
  const known = SHOWN.filter((name) => knownPart(tags[name]));
  if (known.length === 0) return null;
  return (
    <dl class="imported-tags">
      {known.map((name) => (
        <div key={name}>
          <dt>{partText(`tag.${name}`)}</dt>
          <dd>{knownPart(tags[name])}</dd>
        </div>
      ))}
    </dl>
  );
}
