import { BodyArt } from '../art/body-art.tsx';

/** Back to front, in percent of the card. */
const CAST = [
  { body: 'sun', mood: 'worried', left: 43, top: 3, width: 13 },
  { body: 'moon', mood: 'happy', left: 30, top: 8, width: 10 },
  { body: 'comet', mood: 'fine', left: 60, top: 2, width: 11 },
  { body: 'venus', mood: 'fine', left: 4, top: 7, width: 17 },
  { body: 'saturn', mood: 'fine', left: 77, top: 5, width: 20 },
  { body: 'mars', mood: 'fierce', left: 2, top: 56, width: 17 },
  { body: 'neptune', mood: 'happy', left: 82, top: 59, width: 16 },
  { body: 'earth', mood: 'fierce', left: 19, top: 35, width: 28 },
  { body: 'jupiter', mood: 'fierce', left: 49, top: 27, width: 33 },
] as const;

export function StandOff() {
  return CAST.map(({ body, mood, left, top, width }) => (
    <span key={body} style={{ left: `${left}%`, top: `${top}%`, width: `${width}%` }}>
      <BodyArt body={body} mood={mood} equipped={body === 'mars'} />
    </span>
  ));
}
