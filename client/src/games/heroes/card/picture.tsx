import { SEATS_OF, TEAMS } from '@turnhall/shared/games/heroes/cast';
import type { PictureProps } from '../../../room/game-entry.ts';
import { LineUp } from '../../battle/unit/line-up.tsx';
import { isFight } from '../fight-data.ts';
import { Portrait } from '../portrait.tsx';

export function Picture({ view, team: own }: PictureProps) {
  if (!isFight(view)) return null;
  return (
    <LineUp
      teams={TEAMS}
      own={own}
      membersOf={(team) =>
        SEATS_OF[team].map((id) => {
          const unit = view.units[id];
          return { id, art: <Portrait fight={view} seat={id} />, health: unit && unit.hp / unit.maxHp };
        })
      }
    />
  );
}
