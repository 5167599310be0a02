import './import-page.css';
import { mdiHistory } from '@mdi/js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ownPath } from '../../browser/page-facts.ts';
import { ANALYSIS_PATH, roomPath } from '../../room/room-path.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { EncodingChoice } from './encoding-choice.tsx';
import { ImportForm } from './import-form.tsx';
import { ImportResults } from './import-results.tsx';
import { addImports, type Import, imports, isOpen, retryImport, stopSending } from './imports.ts';
import type { Progress } from './upload.ts';

const t = wordsOf('importing');

function ProgressBar({ progress: { stage, done, total } }: { progress: Progress }) {
  return (
    <div class="import-progress notice">
      <p role="status">{t(stage)}</p>
      {stage === 'reading' && total > 0 && <span>{t('count', { done, total })}</span>}
      {stage === 'sending' && (
        <button type="button" class="button small" onClick={stopSending}>
          {t('stop')}
        </button>
      )}
      <progress aria-label={t(stage)} value={done} max={total || 1} />
    </div>
  );
}

function ImportOutcome({ entry }: { entry: Import }) {
  const { file, charset, progress, trouble, games } = entry;
  if (games) return <ImportResults games={games} />;
  if (!trouble) return progress ? <ProgressBar progress={progress} /> : <p class="hint">{t('waiting')}</p>;
  const error = typeof trouble === 'object' ? trouble : undefined;
  if (error?.reason === 'unknown-encoding')
    return <EncodingChoice file={file} onChoose={(chosen) => retryImport(entry, chosen)} />;
  const mayWorkLater =
    trouble === 'stopped' || error?.code === 'unavailable' || error?.code === 'rate-limited';
  return (
    <div class="import-progress notice">
      <p role="alert">
        {typeof trouble === 'string' ? t(trouble) : roomWords.error(trouble)}{' '}
        {progress?.stage === 'reading' &&
          progress.done > 0 &&
          t('came-so-far', { done: progress.done, total: progress.total })}
      </p>
      {mayWorkLater && (
        <button type="button" class="button small" onClick={() => retryImport(entry, charset)}>
          {t('again')}
        </button>
      )}
    </div>
  );
}

export function ImportPage({ session: { token } }: { session: Session }) {
  const { route } = useLocation();
  const own = imports.value.filter((each) => each.token === token);
  const isBusy = own.some(isOpen);
  const wasBusy = useRef(false);
  // A lone game that has just come in whole is opened at once.
  useLayoutEffect(() => {
    const [game, another] = (own.length === 1 && wasBusy.current && own[0]?.games) || [];
    if (game && !another && 'room' in game && !game.keptAsText) route(roomPath(game.room));
    wasBusy.current = isBusy;
  }, [isBusy]);
  return (
    <NarrowPage
      title={t('title')}
      aside={
        <a class="button small" href={ownPath('/history?imported=true')}>
          <Icon path={mdiHistory} />
          {page('home.history')}
        </a>
      }
    >
      <p class="hint">{t('lead')}</p>
      <ImportForm isBusy={isBusy} onFiles={(files) => addImports(token, files)} />
      {own.map((entry, index) => (
        <div key={index} class="stack">
          {own.length > 1 && entry.file instanceof File && <strong class="clipped">{entry.file.name}</strong>}
          <ImportOutcome entry={entry} />
        </div>
      ))}
      <p class="hint">
        <a href={ANALYSIS_PATH}>{t('analyse')}</a>
      </p>
    </NarrowPage>
  );
}
