import { mdiClose, mdiTimerSand, mdiWifiOff } from '@mdi/js';
import { PLAYER_PATH } from '../room/room-path.ts';
import { isClockAtStake } from '../room/time/clock-text.ts';
import { hasNetwork, linkStatus, lostName, obstacle, session } from '../session/session.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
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

export function LostPlayerBanner() {
  const [lost, name] = [lostName.value, session.value?.player.name];
  if (!lost || !name) return null;
  return (
    <div class="page-notice notice" role="alert">
      <p>{t('name.lost', { lost, name })}</p>
      <a class="button small" href={PLAYER_PATH}>
        {t('name.use-key')}
      </a>
      <IconButton path={mdiClose} label={t('sign.dismiss')} onClick={() => (lostName.value = undefined)} />
    </div>
  );
}
