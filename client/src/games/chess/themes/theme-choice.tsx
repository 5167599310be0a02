import './board-themes.css';
import './theme-choice.css';
import { Choices } from '../../../ui/choices.tsx';
import { PieceArt } from '../pieces/piece-art.tsx';
import { t } from '../words.ts';
import { BOARD_THEMES, boardTheme, chooseBoardTheme } from './board-theme.ts';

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
