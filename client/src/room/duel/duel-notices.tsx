import { peopleOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS, isLive } from '@turnhall/shared/protocol/state';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { partText } from '../../words/page-words.ts';
import { Dock } from '../dock/dock.tsx';
import { offerPrompt, Prompt } from '../dock/prompt.tsx';
import { isMyTurn, type Room } from '../room.ts';
import { toSeconds, useAbsence, useTimeLeft } from '../time/clock-text.ts';

/** A first move's deadline is mentioned only once it is this near. */
const FIRST_MOVE_WARNING_MS = 30_000;

/** Says what will come of an opponent's absence, and nothing that will not. */
function absencePrompt(room: Room, awayMs: number, firstMoveMs: number | undefined) {
  if (!isLive(room.state)) return <Prompt text={partText('duel.away-slow')} />;
  if (firstMoveMs !== undefined && !isMyTurn(room))
    return <Prompt text={partText('duel.away-early', { seconds: toSeconds(firstMoveMs) })} />;
  if (!room.may({ type: 'claim' }, ABSENCE_MS)) return <Prompt text={partText('duel.away-my-turn')} />;
  if (awayMs < ABSENCE_MS)
    return <Prompt text={partText('duel.away', { seconds: toSeconds(ABSENCE_MS - awayMs) })} />;
  return (
    <Prompt text={partText('duel.gone')}>
      <ConfirmedButton
        class="button primary small"
        title={partText('duel.claim-title')}
        hint={partText('duel.claim-hint')}
        action={partText('duel.claim')}
        cancel={partText('duel.keep-waiting')}
        onConfirm={() => room.send({ type: 'claim' })}
      >
        {partText('duel.claim')}
      </ConfirmedButton>
    </Prompt>
  );
}

/** Whatever in a duel is waiting for an answer or running out. */
export function DuelNotices({ room }: { room: Room }) {
  const { deadline, seats, status } = room.state;
  const isPlayer = status === 'playing' && room.myTeam !== undefined;
  const opponent = isPlayer ? peopleOf(seats).find(({ id }) => id !== room.me.id) : undefined;
  // Where a turn takes days, being away is no news.
  const since = opponent && deadline?.kind !== 'days' ? room.presence?.away[opponent.id] : undefined;
  const awayMs = useAbsence(room, since);
  const firstMoveMs = useTimeLeft(room, deadline?.kind === 'first-move' ? deadline.at : undefined);
  const isUrgent = firstMoveMs !== undefined && firstMoveMs <= FIRST_MOVE_WARNING_MS;
  const prompts = {
    ...offerPrompt(room, 'draw'),
    ...offerPrompt(room, 'takeback'),
    absence: awayMs !== undefined && absencePrompt(room, awayMs, firstMoveMs),
    firstMove: isUrgent && (awayMs === undefined || isMyTurn(room)) && (
      <Prompt text={partText('duel.first-move', { seconds: toSeconds(firstMoveMs) })} />
    ),
  };
  return <Dock room={room} prompts={prompts} />;
}
