import { Mascot } from '../art/mascot.tsx';
import './card-art.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const FROM_THE_LEFT = ['ironman', 'thor', 'hulk', 'captain', 'widow'] as const;

export function LineUp() {
  return (
    <>
      {FROM_THE_LEFT.map((hero) => (
        <Mascot key={hero} hero={hero} />
      ))}
    </>
  );
}

/** The rays are there at once. The mascots come after the first load, and the card does without if they fail. */
export function CardArt() {
  const [cast, setCast] = useState<ComponentChildren>();
  useEffect(() => {
    import('./card-art.tsx').then(
      ({ LineUp }) => setCast(<LineUp />),
      () => setCast(undefined),
    );
  }, []);
  return <div class="heroes-card">{cast}</div>;
}
