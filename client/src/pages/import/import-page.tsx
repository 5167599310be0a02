import './import-page.css';
import { mdiHistory } from '@mdi/js';
import { ownPath } from '../../browser/page-facts.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { ImportForm } from './import-form.tsx';
import { ImportResults } from './import-results.tsx';
import type { Progress } from './upload.ts';
import { useImport } from './use-import.ts';

const t = wordsOf('importing');

function ProgressBar({ progress: { stage, done, total }, onStop }: { progress: Progress; onStop(): void }) {
  return (
    <div class="import-progress notice">
      <p role="status">{t(stage)}</p>
      {stage === 'reading' && <span>{t('count', { done, total })}</span>}
      <button type="button" class="button small" onClick={onStop}>
        {t('stop')}
      </button>
      <progress aria-label={t(stage)} value={done} max={total} />
    </div>
  );
}

export function ImportPage({ session }: { session: Session }) {
  const { progress, trouble, games, start, stop } = useImport(session.token);
  return (
    <NarrowPage
      title={t('title')}
      aside={
        <a class="button small" href={ownPath('/history')}>
          <Icon path={mdiHistory} />
          {page('home.history')}
        </a>
      }
    >
      <p class="hint">{t('lead')}</p>
      <ImportForm isBusy={progress !== undefined} onFile={start} />
      {progress && <ProgressBar progress={progress} onStop={stop} />}
      {trouble && (
        <p class="notice" role="alert">
          {typeof trouble === 'string' ? t(trouble) : roomWords.error(trouble)}
        </p>
      )}
      {games && <ImportResults games={games} />}
    </NarrowPage>
  );
}
