import { useEffect } from 'preact/hooks';
import { t } from '../words/page-words.ts';

export function usePageTitle(page?: string): void {
  const title = page === undefined ? t('shell.brand') : t('shell.title', { page });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
