import './game-card.css';
import { mdiPlus } from '@mdi/js';
import { Icon } from '../design/icon.tsx';
import type { GameEntry } from '../games/game-entry.ts';
import { t } from '../words/page-words.ts';

export function GameCard({ game, onChoose }: { game: GameEntry; onChoose(): void }) {
  return (
    <li class="game-card">
      <div class="game-card-art">
        <game.Art />
      </div>
      <div class="game-card-text">
        <div>
          <h2>{game.title()}</h2>
          <p>{game.tagline()}</p>
        </div>
        <button
          type="button"
          class="button gold"
          aria-label={t('home.new-game-of', { game: game.title() })}
          onClick={onChoose}
        >
          <Icon path={mdiPlus} />
          {t('home.new-game')}
        </button>
      </div>
    </li>
  );
}
