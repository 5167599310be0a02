import { mdiVolumeHigh, mdiVolumeOff, mdiWeatherNight, mdiWhiteBalanceSunny } from '@mdi/js';
import { useState } from 'preact/hooks';
import { ownPath } from '../browser/page-facts.ts';
import { session } from '../session/session.ts';
import { Avatar } from '../ui/avatar.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Logo } from '../ui/logo.tsx';
import { toast } from '../ui/notices/toasts.tsx';
import { muted, switchSound } from '../ui/synthesiser.ts';
import { nextLanguage, switchLanguage } from '../words/language.ts';
import { t } from '../words/page-words.ts';
import { NameDialog } from './name-dialog.tsx';
import { switchTheme, theme } from './theme.ts';

export function Header() {
  const [isRenaming, setRenaming] = useState(false);
  const current = session.value;
  const next = nextLanguage();
  const isDark = theme.value === 'dark';
  return (
    <header class="header">
      <a class="brand" href={ownPath('/')}>
        <Logo />
        {t('shell.brand')}
      </a>
      <button
        type="button"
        class="icon-button language-switch"
        lang={next}
        onClick={() => switchLanguage().catch(() => toast(t('lost.part-hint')))}
      >
        {new Intl.DisplayNames(next, { type: 'language' }).of(next)}
      </button>
      <IconButton
        path={muted.value ? mdiVolumeOff : mdiVolumeHigh}
        label={t(muted.value ? 'shell.unmute' : 'shell.mute')}
        onClick={switchSound}
      />
      <IconButton
        path={isDark ? mdiWhiteBalanceSunny : mdiWeatherNight}
        label={t(isDark ? 'shell.to-light' : 'shell.to-dark')}
        onClick={switchTheme}
      />
      {current && (
        <button
          type="button"
          class="name-button"
          aria-label={t('name.change', { name: current.player.name })}
          onClick={() => setRenaming(true)}
        >
          <Avatar player={current.player} />
          <span class="clipped">{current.player.name}</span>
        </button>
      )}
      {current && isRenaming && <NameDialog session={current} onClose={() => setRenaming(false)} />}
    </header>
  );
}
