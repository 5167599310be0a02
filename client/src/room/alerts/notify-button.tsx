import { mdiBellOutline, mdiBellRing } from '@mdi/js';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t } from '../../words/page-words.ts';
import { canNotify, isNotifying, switchNotifications } from './notifications.ts';

export function NotifyButton() {
  if (!canNotify) return null;
  async function press() {
    const isSwitched = await switchNotifications();
    toast(t(isSwitched ? (isNotifying.value ? 'alert.on' : 'alert.off') : 'alert.blocked'));
  }
  return (
    <button type="button" class="button small" aria-pressed={isNotifying.value} onClick={press}>
      <Icon path={isNotifying.value ? mdiBellRing : mdiBellOutline} />
      {t('alert.switch')}
    </button>
  );
}
