import './line-up.css';
import type { ComponentChildren } from 'preact';

export interface Member {
  id: string;
  art: ComponentChildren;
  /** The share of its HP that is left; absent for a seat that has no unit yet. */
  health?: number;
}

/** Both teams at a glance, the reader's below. */
export function LineUp<Team extends string>({
  teams,
  own,
  membersOf,
}: {
  teams: readonly Team[];
  own?: string;
  membersOf(team: Team): Member[];
}) {
  return (
    <span class="line-up">
      {teams
        .toSorted((a, b) => Number(a === own) - Number(b === own))
        .map((team) => (
          <span key={team} class="line-up-team">
            {membersOf(team).map(({ id, art, health }) => (
              <span key={id} data-out={health === 0 || undefined} style={{ '--health': health }}>
                {art}
              </span>
            ))}
          </span>
        ))}
    </span>
  );
}
