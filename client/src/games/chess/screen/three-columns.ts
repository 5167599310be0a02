import { signal } from '@preact/signals';

const query = matchMedia('(width >= 1180px) and (height >= 500px)');

/** Whether `screen.css` has put the company beside the board, across from the desk. */
export const hasThreeColumns = signal(query.matches);

query.addEventListener('change', () => {
  hasThreeColumns.value = query.matches;
});
