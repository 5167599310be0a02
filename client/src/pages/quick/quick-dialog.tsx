import './quick.css';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { recall, remember } from '../../browser/storage.ts';
import { games as allGames } from '../../games/list.ts';
import { roomPath } from '../../room/room-path.ts';
import type { Session } from '../../session/session.ts';
import { Choices } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { roomWords, t } from '../../words/page-words.ts';
import { findOpponent } from './pairing.ts';

const games = allGames.filter(({ quickChoices }) => quickChoices.length > 0);

export function QuickDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { route } = useLocation();
  const [lastGame, lastPace] = recall('quickPlay')?.split(' ') ?? [];
  const [game, setGame] = useState(games.find(({ id }) => id === lastGame) ?? games[0]);
  const [pace, setPace] = useState(Number(lastPace ?? 0));
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();
  const choice = game?.quickChoices[pace] ?? game?.quickChoices[0];
  const isOpen = useRef(true);
  useLayoutEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  useLayoutEffect(() => setError(undefined), [choice]);
  if (!game || !choice) return null;

  const search = async () => {
    setBusy(true);
    remember('quickPlay', `${game.id} ${pace}`);
    const found = await findOpponent(
      session,
      { game: game.id, options: choice.options },
      () => isOpen.current,
    );
    if (!isOpen.current) return;
    setBusy(false);
    if (found.ok) route(roomPath(found.room));
    else setError(found.error);
  };

  return (
    <Dialog title={t('quick.title')} onClose={onClose}>
      <Form class="quick-form stack" onSubmit={search}>
        <p class="hint">
          {t('quick.lead')} {t('quick.listed')}
        </p>
        <Choices legend={t('quick.game')} values={games} chosen={game} onChoose={(chosen) => setGame(chosen)}>
          {(each) => (
            <>
              <span class="quick-art" aria-hidden="true">
                <each.Art />
              </span>
              {each.title()}
            </>
          )}
        </Choices>
        <Choices
          legend={t('quick.pace')}
          values={game.quickChoices}
          chosen={choice}
          onChoose={(chosen) => setPace(game.quickChoices.indexOf(chosen))}
        >
          {({ label }) => label()}
        </Choices>
        {error && (
          <p class="fault" role="alert">
            {roomWords.error(error)}
          </p>
        )}
        <button type="submit" class="button primary" disabled={isBusy}>
          {t('quick.find')}
        </button>
      </Form>
    </Dialog>
  );
}
