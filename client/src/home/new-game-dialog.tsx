import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Dialog } from '../design/dialog.tsx';
import type { GameEntry, Setup } from '../games/game-entry.ts';
import { useGameModule } from '../games/use-game-module.ts';
import { roomPath } from '../room/room-path.ts';
import { takeSeat } from '../room/take-seat.ts';
import type { Session } from '../service/session.ts';
import { roomWords, t } from '../words/page-words.ts';

interface NewGameDialogProps {
  game: GameEntry;
  session: Session;
  initial?: object;
  onClose(): void;
}

export function NewGameDialog({ game, session, initial, onClose }: NewGameDialogProps) {
  const { route } = useLocation();
  const module = useGameModule(game);
  const [listed, setListed] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();

  async function create({ options, seat }: Setup) {
    setBusy(true);
    const made = await session.connection.create({ game: game.id, options, listed });
    if (!made.ok) {
      setError(made.error);
      setBusy(false);
      return;
    }
    // If a stranger is quicker to the seat, the waiting room offers the others.
    if (seat !== undefined) await takeSeat(session, made.room, seat);
    route(roomPath(made.room));
  }

  if (module === 'loading') return null;
  return (
    <Dialog title={t('home.new-game-of', { game: game.title() })} onClose={onClose}>
      {module === 'failed' ? (
        <p>{t('lost.part-hint')}</p>
      ) : (
        <module.OptionsForm initial={initial} onSubmit={create}>
          <label class="check">
            <input
              type="checkbox"
              checked={listed}
              onChange={(event) => setListed(event.currentTarget.checked)}
            />
            <span>
              {t('home.listed')}
              <span class="hint">{t('home.listed-hint')}</span>
            </span>
          </label>
          {error && (
            <p class="fault" role="alert">
              {roomWords.error(error, module.words)}
            </p>
          )}
          <button type="submit" class="button primary" disabled={isBusy}>
            {t('home.create')}
          </button>
        </module.OptionsForm>
      )}
    </Dialog>
  );
}
