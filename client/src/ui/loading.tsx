import { t } from '../words/page-words.ts';
import { Logo } from './logo.tsx';

export function Loading() {
  return (
    <p class="loading" role="status">
      <Logo />
      {t('shell.loading')}
    </p>
  );
}
