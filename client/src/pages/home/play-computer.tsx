import './play-computer.css';
import { mdiRobotOutline } from '@mdi/js';
import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { botLevel, chooseBotLevel, parseBotLevel } from '../../room/bots/bot-level.ts';
import { startAlone } from '../../room/bots/start-alone.ts';
import type { GameEntry } from '../../room/game-entry.ts';
import { roomPath } from '../../room/room-path.ts';
import { showRefusal } from '../../room/room-sounds.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { roomWords, t } from '../../words/page-words.ts';

/** One press to a running game against bots, and their level beside it. */
export function PlayComputer({ game, session }: { game: GameEntry; session: Session }) {
  const { route } = useLocation();
  const [isBusy, setBusy] = useState(false);

  async function play() {
    if (isBusy) return;
    setBusy(true);
    const made = await session.connection.create({
      game: game.id,
      options: { ...game.soloOptions },
    });
    const answer = made.ok ? await startAlone(session, made.room, { level: botLevel.peek() }) : made;
    if (!answer.ok) showRefusal(roomWords.error(answer.error));
    setBusy(false);
    // If it stopped half way, the lobby has the buttons to finish by hand.
    if (made.ok) route(roomPath(made.room));
  }

  return (
    <div class="play-computer">
      <button
        type="button"
        class="button"
        aria-label={t('bot.play-of', { game: game.title() })}
        aria-disabled={isBusy}
        onClick={play}
      >
        <Icon path={mdiRobotOutline} />
        {t('bot.play')}
      </button>
      <select
        aria-label={t('bot.level-of', { game: game.title() })}
        value={botLevel.value}
        onChange={(event) => chooseBotLevel(parseBotLevel(event.currentTarget.value))}
      >
        {BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            {t(`bot.${level}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
