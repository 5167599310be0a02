import './bot-button.css';
import { mdiRobotOutline } from '@mdi/js';
import { BOT_LEVELS, type BotLevel } from '@turnhall/shared/contract/game';
import { holderIdOf } from '@turnhall/shared/protocol/seating';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { useArming } from '../../ui/presses.ts';
import { QuietButton } from '../../ui/quiet-button.tsx';
import { partText, t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { chooseBotLevel } from './bot-level.ts';

/** In a lobby, the host's way to give a seat to a bot, change its level or send it away. */
export function BotButton({ room, seat, isCompact }: { room: Room; seat: string; isCompact?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const holder = holderIdOf(room.state.seats[seat]);
  const arming = useArming(holder);
  if (!room.may({ type: 'bot', seat })) return null;
  const { player, bot } = room.state.seats[seat] ?? {};
  const verb = bot ? 'change' : 'give';
  const label = t(`bot.${verb}-of`, { seat: room.words.seat(seat) });

  function give(level: BotLevel) {
    setOpen(false);
    chooseBotLevel(level);
    void room.send({ type: 'bot', seat, level, player: holder });
  }

  function free() {
    setOpen(false);
    void room.send({ type: 'kick', seat, player: holder });
  }

  return (
    <>
      <QuietButton
        icon={mdiRobotOutline}
        text={t(`bot.${verb}`)}
        label={label}
        isCompact={isCompact}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <p>
            {partText('bot.how-well')} {player && partText('bot.unseats', { name: player.name })}
          </p>
          <div class="bot-levels" data-arming={arming}>
            {BOT_LEVELS.map((level) => (
              <button
                key={level}
                type="button"
                class={level === bot ? 'button primary' : 'button'}
                aria-current={level === bot || undefined}
                onClick={() => give(level)}
              >
                {t(`bot.${level}`)}
              </button>
            ))}
          </div>
          {bot && (
            <button type="button" class="button" onClick={free}>
              {partText('lobby.kick')}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
