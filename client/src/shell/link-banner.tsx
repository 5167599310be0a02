import { mdiWifiOff } from '@mdi/js';
import { Icon } from '../design/icon.tsx';
import { linkStatus } from '../service/session.ts';
import { t } from '../words/page-words.ts';

export function LinkBanner() {
  return (
    <div role="alert">
      {linkStatus.value === 'offline' && (
        <p class="link-banner">
          <Icon path={mdiWifiOff} />
          {t('shell.offline')}
        </p>
      )}
    </div>
  );
}
