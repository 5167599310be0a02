import { mdiTimerSand, mdiWifiOff } from '@mdi/js';
import { linkStatus, obstacle } from '../session/session.ts';
import { Icon } from '../ui/icon.tsx';
import { roomWords, t } from '../words/page-words.ts';

export function ConnectionBanner() {
  // A server that cannot be reached is a lost connection, and not a refusal.
  const refusal = obstacle.value?.code === 'unavailable' ? undefined : obstacle.value;
  return (
    <div role="alert">
      {linkStatus.value === 'offline' && (
        <p class="link-banner" data-refused={refusal && true}>
          <Icon path={refusal ? mdiTimerSand : mdiWifiOff} />
          {refusal ? t('shell.held-up', { cause: roomWords.error(refusal) }) : t('shell.offline')}
        </p>
      )}
    </div>
  );
}
