import type { HeroSeat } from '@turnhall/shared/games/heroes/cast';
import type { Fight } from '@turnhall/shared/games/heroes/fight';
import { Mascot } from './art/mascot.tsx';
import { SeatCrest } from './art/seat-crest.tsx';

export function Portrait({ fight, seat }: { fight: Fight; seat: HeroSeat }) {
  const fighter = fight.units[seat];
  if (!fighter) return <SeatCrest seat={seat} isTaken />;
  return <Mascot hero={fighter.hero} mood={fighter.hp > 0 ? 'fierce' : 'out'} />;
}
