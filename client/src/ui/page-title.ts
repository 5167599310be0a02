import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t } from '../words/page-words.ts';

/** How many games wait for the reader on other pages. The title begins with it. */
export const titleCount = signal(0);

export function usePageTitle(page?: string): void {
  const title = page === undefined ? t('shell.brand') : t('shell.title', { page });
  useEffect(
    () =>
      titleCount.subscribe((count) => {
        document.title = count > 0 ? `(${count}) ${title}` : title;
      }),
    [title],
  );
}
