import './game-card.css';
import { mdiPlus } from '@mdi/js';
import type { GameEntry } from '../../room/game-entry.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../words/page-words.ts';
import { PlayComputer } from './play-computer.tsx';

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
