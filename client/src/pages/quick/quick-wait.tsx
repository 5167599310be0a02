import './quick.css';
import { mdiRobotOutline } from '@mdi/js';
import { isBetweenPeople } from '@turnhall/shared/protocol/seating';
import { useEffect, useState } from 'preact/hooks';
import { NotifyButton } from '../../room/alerts/notify-button.tsx';
import { botLevel } from '../../room/bots/bot-level.ts';
import { GuideButton } from '../../room/guide/guide-button.tsx';
import type { Room } from '../../room/room.ts';
import { Icon } from '../../ui/icon.tsx';
import { partText, t } from '../../words/page-words.ts';
import { useSearch } from './use-search.ts';

const PATIENCE_MS = 8000;

/** The lobby of quick play, for someone who has sat down in it. */
export function QuickWait({ room }: { room: Room }) {
  const [isSlow, setSlow] = useState(false);
  const { seats, host, options } = room.state;
  const isHost = host === room.me.id;
  const cancel = useSearch(room);
  const isPaired = room.state.status === 'lobby' && isBetweenPeople(seats);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);

  async function playComputer() {
    const [seat = ''] = Object.entries(seats).find(([, { team }]) => team !== room.myTeam) ?? [];
    const isSeated = await room.send({ type: 'bot', seat, level: botLevel.peek(), player: '' });
    if (isSeated && room.state.policy.start === 'by-host') await room.send({ type: 'start' });
  }

  return (
    <section class="quick-wait panel stack">
      <div class="quick-art" aria-hidden="true">
        <room.game.Art />
      </div>
      <h1>{partText(isPaired ? 'quick.found' : 'quick.looking')}</h1>
      <p class="hint">
        {room.game.title()} · {room.game.describe(options)}
      </p>
      <span class="quick-dots" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <p class="hint">{t('quick.listed')}</p>
      <div class="row">
        <GuideButton room={room} />
        <NotifyButton />
        <button type="button" class="button small" onClick={cancel}>
          {partText('quick.stop')}
        </button>
      </div>
      <div role="status">
        {isSlow && isHost && !isPaired && (
          <div class="notice">
            <p>{partText('quick.nobody')}</p>
            <button type="button" class="button primary" onClick={playComputer}>
              <Icon path={mdiRobotOutline} />
              {t('bot.play')}
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
