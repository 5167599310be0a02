import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';

export interface Targeting<Choice> {
  /** The action that is waiting for its target. */
  aiming?: Choice;
  aim(choice: Choice): void;
  cancel(): void;
}

/** An aim lasts until Escape or the end of its turn. */
export function useTargeting<Choice>({ state: { turn, status } }: Room): Targeting<Choice> {
  const [chosen, setChosen] = useState<{ turn: number; choice: Choice }>();
  const aiming = chosen?.turn === turn && status === 'playing' ? chosen.choice : undefined;
  const cancel = () => setChosen(undefined);

  useLayoutEffect(() => {
    if (aiming === undefined) return undefined;
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) cancel();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [aiming]);

  return { aiming, aim: (choice) => setChosen({ turn, choice }), cancel };
}
