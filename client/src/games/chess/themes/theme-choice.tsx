import { signal } from '@preact/signals';
import { recall, remember } from '../../../browser/storage.ts';
import './board-themes.css';
import './theme-choice.css';
import { Choices } from '../../../ui/choices.tsx';
import { PieceArt } from '../pieces/piece-art.tsx';
import { t } from '../words.ts';

const BOARD_THEMES = ['baize', 'walnut', 'slate', 'newsprint'] as const;
export type BoardTheme = (typeof BOARD_THEMES)[number];

export const boardTheme = signal<BoardTheme>(
  BOARD_THEMES.find((theme) => theme === recall('boardTheme')) ?? 'baize',
);

function chooseBoardTheme(theme: BoardTheme): void {
  remember('boardTheme', theme);
  boardTheme.value = theme;
}

export function ThemeChoice() {
  return (
    <div class="theme-choice">
      <Choices
        legend={t('theme.label')}
        values={BOARD_THEMES}
        chosen={boardTheme.value}
        onChoose={chooseBoardTheme}
      >
        {(theme) => (
          <>
            <span class="theme-sample" data-board={theme}>
              <PieceArt color="black" kind="rook" />
              <PieceArt color="black" kind="knight" />
              <PieceArt color="white" kind="bishop" />
              <PieceArt color="white" kind="pawn" />
            </span>
            {t(`theme.${theme}`)}
          </>
        )}
      </Choices>
    </div>
  );
}
