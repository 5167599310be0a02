import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Session } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { roomWords, t } from '../words/page-words.ts';
import { type GameEntry, type Setup, useCode } from './game-entry.ts';
import { roomPath } from './room-path.ts';
import { takeSeat } from './take-seat.ts';

interface NewGameDialogProps {
  game: GameEntry;
  session: Session;
  initial?: object;
  onClose(): void;
}

export function NewGameDialog({ game, session, initial, onClose }: NewGameDialogProps) {
  const { route } = useLocation();
  const module = useCode(game);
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
    <Dialog
      title={t('home.new-game-of', { game: game.title() })}
      onClose={onClose}
      onEdit={() => setError(undefined)}
    >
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
