/** The first five follow a body's health. `fierce` is for dealing a hit, and `struck` for taking one. */
export type Mood = 'happy' | 'fine' | 'worried' | 'hurt' | 'out' | 'fierce' | 'struck';

export function moodOf({ hp, maxHp }: { hp: number; maxHp: number }): Mood {
  const share = hp / maxHp;
  if (share <= 0) return 'out';
  if (share <= 0.25) return 'hurt';
  if (share <= 0.5) return 'worried';
  return share <= 0.8 ? 'fine' : 'happy';
}
