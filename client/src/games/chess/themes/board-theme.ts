import { signal } from '@preact/signals';
import { recall, remember } from '../../../browser/storage.ts';

export const BOARD_THEMES = ['baize', 'walnut', 'slate', 'newsprint'] as const;
export type BoardTheme = (typeof BOARD_THEMES)[number];

export const boardTheme = signal<BoardTheme>(
  BOARD_THEMES.find((theme) => theme === recall('boardTheme')) ?? 'baize',
);

export function chooseBoardTheme(theme: BoardTheme): void {
  remember('boardTheme', theme);
  boardTheme.value = theme;
}
