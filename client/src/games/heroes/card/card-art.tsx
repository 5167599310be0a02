import './card-art.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** The rays are there at once. The mascots come after the first load, and the card does without if they fail. */
export function CardArt() {
  const [cast, setCast] = useState<ComponentChildren>();
  useEffect(() => {
    import('./line-up.tsx').then(
      ({ LineUp }) => setCast(<LineUp />),
      () => setCast(undefined),
    );
  }, []);
  return <div class="heroes-card">{cast}</div>;
}
