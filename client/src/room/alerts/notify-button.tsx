import { mdiBellOffOutline, mdiBellOutline, mdiBellRing } from '@mdi/js';
import { useState } from 'preact/hooks';
import { session } from '../../session/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t } from '../../words/page-words.ts';
import { isNotifying, notificationObstacle, switchNotifications } from './notifications.ts';

/** Where the browser cannot have notifications, or only while a page is open, it says why. */
export function NotifyButton({ onSwitched }: { onSwitched?(): void }) {
  const obstacle = notificationObstacle();
  const [shortfall, setShortfall] = useState<typeof obstacle | 'page-only' | 'other-player'>();

  async function press() {
    const result = obstacle ?? (await switchNotifications());
    if (result === 'on' && session.peek()?.slot === 'tabIdentity') return setShortfall('other-player');
    if (result !== 'on' && result !== 'off') return setShortfall(result);
    toast(t(`alert.${result}`));
    onSwitched?.();
  }

  return (
    <>
      <button type="button" class="button small" aria-pressed={isNotifying.value} onClick={press}>
        <Icon path={obstacle ? mdiBellOffOutline : isNotifying.value ? mdiBellRing : mdiBellOutline} />
        {t('alert.switch')}
      </button>
      {shortfall && (
        <Dialog title={t('alert.title')} onClose={() => setShortfall(undefined)}>
          <p>{t(`alert.${shortfall}`)}</p>
        </Dialog>
      )}
    </>
  );
}
