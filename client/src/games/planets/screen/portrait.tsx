import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import { BodyArt } from '../art/body-art.tsx';
import { moodOf } from '../art/face.tsx';
import type { Character } from './war-data.ts';

/** A character as it is now. */
export function Portrait({ view, body }: { view: PlanetsView; body: Character }) {
  if (body === 'blackhole') return <BodyArt body={body} />;
  if (body === 'sun') return <BodyArt body={body} mood="happy" equipped={view.engine} />;
  return <BodyArt body={body} mood={moodOf(view.units[body])} equipped={view.units[body].equipped} />;
}
