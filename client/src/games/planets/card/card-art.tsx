import './card-art.css';
import '../art/sky.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** The sky is there at once. The bodies come after the first load, and the card does without if they fail. */
export function CardArt() {
  const [cast, setCast] = useState<ComponentChildren>();
  useEffect(() => {
    import('./stand-off.tsx').then(
      ({ StandOff }) => setCast(<StandOff />),
      () => setCast(undefined),
    );
  }, []);
  return <div class="planets-card planets-sky">{cast}</div>;
}
