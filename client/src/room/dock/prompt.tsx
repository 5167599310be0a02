import type { Offer } from '@turnhall/shared/protocol/state';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { partText, roomWords } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { roomPath } from '../room-path.ts';
import { sendTo } from '../take-seat.ts';

/** A sentence and the answers to it. */
export function Prompt({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function Reply({ label, isMain, onPress }: { label: string; isMain?: boolean; onPress(): unknown }) {
  return (
    <button type="button" class={isMain ? 'button primary small' : 'button small'} onClick={onPress}>
      {label}
    </button>
  );
}

/** An offer while it stands: a question for the other side, and news for everyone else. */
export function offerPrompt(room: Room, what: Offer): Record<string, ComponentChildren> {
  const { offers, turn } = room.state;
  const team = offers?.[what];
  if (team === undefined) return {};
  if (room.may({ type: 'withdraw', what })) {
    return {
      [`own ${what}`]: (
        <Prompt text={partText(`offer.sent.${what}`)}>
          <Reply label={partText('offer.withdraw')} onPress={() => room.send({ type: 'withdraw', what })} />
        </Prompt>
      ),
    };
  }
  const text = roomWords.event({ type: 'offer', what, team }, room.words);
  if (!room.may({ type: 'accept', what })) return { [what]: <Prompt text={text} /> };
  const accept = () => room.send({ type: 'accept', what, turn });
  return {
    [what]: (
      <Prompt text={text}>
        {what === 'draw' ? (
          <ConfirmedButton
            class="button primary small"
            title={partText('offer.draw-title')}
            hint={partText('offer.draw-hint')}
            action={partText('offer.draw-confirm')}
            cancel={partText('duel.keep-playing')}
            onConfirm={accept}
          >
            {partText('offer.accept')}
          </ConfirmedButton>
        ) : (
          <Reply label={partText('offer.accept')} isMain onPress={accept} />
        )}
        <Reply label={partText('offer.decline')} onPress={() => room.send({ type: 'decline', what })} />
      </Prompt>
    ),
  };
}

/** An open rematch asks everyone who was here when it was opened. */
export function useRematchCall({ state: { rematch, policy }, myTeam, session }: Room) {
  const [answered, setAnswered] = useState(rematch);
  if (!rematch || rematch === answered || (policy.rematch === 'agreed' && myTeam)) return undefined;

  function pass(room: string) {
    setAnswered(room);
    // So that the others need not wait. It is refused, harmlessly, if the seat is no longer kept.
    if (myTeam) void sendTo(session, room, { type: 'pass' });
  }

  return (
    <Prompt text={partText(myTeam ? 'rematch.seat-kept' : 'rematch.open')}>
      <a class="button primary small" href={roomPath(rematch)}>
        {partText(myTeam ? 'rematch.join' : 'rematch.follow')}
      </a>
      <Reply label={partText('rematch.pass')} onPress={() => pass(rematch)} />
    </Prompt>
  );
}
