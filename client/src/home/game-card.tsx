import './game-card.css';
import { mdiPlus } from '@mdi/js';
import { PlayComputer } from '../bots/play-computer.tsx';
import { Icon } from '../design/icon.tsx';
import type { GameEntry } from '../games/game-entry.ts';
import type { Session } from '../service/session.ts';
import { t } from '../words/page-words.ts';

interface GameCardProps {
  game: GameEntry;
  session: Session;
  onChoose(): void;
}

export function GameCard({ game, session, onChoose }: GameCardProps) {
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
      <PlayComputer game={game} session={session} />
    </li>
  );
}
