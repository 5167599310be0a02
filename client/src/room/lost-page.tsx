import type { ComponentChildren } from 'preact';
import { ownPath } from '../browser/page-facts.ts';
import { usePageTitle } from '../ui/page-title.ts';
import { t } from '../words/page-words.ts';
import { JoinForm } from './join-form.tsx';

interface LostPageProps {
  title: string;
  hint: string;
  /** Whether loading the page again may help, rather than another code. */
  canReload?: boolean;
  /** A better way on than a field for another code. */
  children?: ComponentChildren;
}

export function LostPage({ title, hint, canReload, children }: LostPageProps) {
  usePageTitle(title);
  return (
    <div class="lost panel stack">
      <svg class="lost-door" viewBox="0 0 120 120" aria-hidden="true">
        <path d="M16 114V52a44 44 0 0 1 88 0v62z" fill="var(--line)" />
        <path d="M26 114V52a34 34 0 0 1 68 0v62z" fill="var(--baize)" />
        <path d="M43 23v91M60 18v96M77 23v91" stroke="var(--baize-deep)" stroke-width="2" />
        <path d="M60 56a8 8 0 0 1 4 15l3 14H53l3-14a8 8 0 0 1 4-15z" fill="var(--gold)" />
        <path d="M6 115h108" stroke="var(--edge)" stroke-width="4" stroke-linecap="round" />
      </svg>
      <h1>{title}</h1>
      <p>{hint}</p>
      {canReload ? (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t('lost.reload')}
        </button>
      ) : (
        children || <JoinForm />
      )}
      <a href={ownPath('/')}>{t('lost.home')}</a>
    </div>
  );
}

export function UnloadedPart() {
  return <LostPage title={t('lost.trouble')} hint={t('lost.part-hint')} canReload />;
}
