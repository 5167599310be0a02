import { signal } from '@preact/signals';
import { recall, remember } from '../browser/storage.ts';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function wantedTheme(): 'light' | 'dark' {
  const chosen = recall('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return systemIsDark.matches ? 'dark' : 'light';
}

export const theme = signal(wantedTheme());

systemIsDark.addEventListener('change', () => {
  theme.value = wantedTheme();
});

export function switchTheme(): void {
  remember('theme', theme.value === 'dark' ? 'light' : 'dark');
  theme.value = wantedTheme();
}
