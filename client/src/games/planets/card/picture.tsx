import { BODIES_OF, TEAMS } from '@turnhall/shared/games/planets/cast';
import type { PictureProps } from '../../../room/game-entry.ts';
import { LineUp } from '../../battle/unit/line-up.tsx';
import { Portrait } from '../screen/portrait.tsx';
import { isWarView } from '../screen/war-data.ts';

export function Picture({ view, team: own }: PictureProps) {
  if (!isWarView(view)) return null;
  return (
    <LineUp
      teams={TEAMS}
      own={own}
      membersOf={(team) =>
        BODIES_OF[team].map((id) => ({
          id,
          art: <Portrait view={view} body={id} />,
          health: view.units[id].hp / view.units[id].maxHp,
        }))
      }
    />
  );
}
