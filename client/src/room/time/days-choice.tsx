import { Choices } from '../../ui/choices.tsx';
import { partText } from '../../words/page-words.ts';

export const USUAL_DAYS = 3;

const DAYS = [1, 2, USUAL_DAYS, 5, 7, 14];

/** How long a slow game's turns are. */
export function DaysChoice({ days, onChange }: { days: number; onChange(days: number): void }) {
  // A room made by a program may have a number that is not among the usual ones.
  const values = [...new Set([...DAYS, days])].sort((a, b) => a - b);
  return (
    <div>
      <Choices legend={partText('slow.legend')} values={values} chosen={days} onChoose={onChange}>
        {(count) => partText('slow.days', { count })}
      </Choices>
      <p class="hint">{partText('slow.hint')}</p>
    </div>
  );
}
