import { mdiTimerSand, mdiWifiOff } from '@mdi/js';
import { isClockAtStake } from '../room/time/clock-text.ts';
import { hasNetwork, linkStatus, obstacle } from '../session/session.ts';
import { Icon } from '../ui/icon.tsx';
import { roomWords, t } from '../words/page-words.ts';

/** A server that is down gives the time back, but from here that looks the same as a link that is. */
function offlineText(): string {
  if (!isClockAtStake.value) return t('shell.offline');
  return t(hasNetwork.value ? 'shell.offline-timed' : 'shell.offline-running');
}

export function ConnectionBanner() {
  // A server that cannot be reached is a lost connection, and not a refusal.
  const refusal = obstacle.value?.code === 'unavailable' ? undefined : obstacle.value;
  return (
    <div role="alert">
      {linkStatus.value === 'offline' && (
        <p class="link-banner" data-refused={refusal && true}>
          <Icon path={refusal ? mdiTimerSand : mdiWifiOff} />
          {refusal ? t('shell.held-up', { cause: roomWords.error(refusal) }) : offlineText()}
        </p>
      )}
    </div>
  );
}
