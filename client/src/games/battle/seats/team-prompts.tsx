import { decidersOf, isStoodIn, peopleOf, teamsIn } from '@turnhall/shared/protocol/seating';
import { isLive, type SeatRequest } from '@turnhall/shared/protocol/state';
import { Dock } from '../../../room/dock/dock.tsx';
import { Prompt, Reply } from '../../../room/dock/prompt.tsx';
import { GiveUpButton } from '../../../room/give-up-button.tsx';
import type { Room } from '../../../room/room.ts';
import { ConfirmedButton } from '../../../ui/confirmation.tsx';
import { partText, wordsOf } from '../../../words/page-words.ts';

// What a team decides together: to resign, and to let a latecomer in.

const t = wordsOf('battle');

function resignationWords({ state: { seats, resigned, out = [] }, myTeam, me }: Room) {
  const isAwaited = (id: string) => id !== me.id && !isStoodIn(seats, id) && !resigned?.includes(id);
  const isVote = peopleOf(seats, myTeam).some(({ id }) => isAwaited(id));
  return {
    action: t('leave.resign'),
    title: t('leave.title'),
    hint: t(
      isVote ? 'leave.together' : teamsIn(seats).length - out.length > 2 ? 'leave.only-you' : 'leave.alone',
    ),
  };
}

/** A player's way out of a running battle. */
export function ResignButton({ room }: { room: Room }) {
  if (!room.may({ type: 'resign' })) return null;
  return (
    <GiveUpButton
      room={room}
      abort={t('leave.abort')}
      resign={resignationWords(room)}
      cancel={t('leave.stay')}
    />
  );
}

function votePrompts(room: Room) {
  const { seats, resigned } = room.state;
  const what = 'resignation';
  if (room.may({ type: 'withdraw', what })) {
    return {
      ownVote: (
        <Prompt text={t('leave.voted')}>
          <Reply label={partText('offer.withdraw')} onPress={() => room.send({ type: 'withdraw', what })} />
        </Prompt>
      ),
    };
  }
  const names = peopleOf(seats).flatMap(({ id, name }) => (resigned?.includes(id) ? name : []));
  return {
    vote: room.may({ type: 'decline', what }) && (
      <Prompt text={t('leave.asked', { names: names.join(', ') })}>
        <ConfirmedButton
          class="button small"
          {...resignationWords(room)}
          cancel={t('leave.stay')}
          onConfirm={() => room.send({ type: 'resign' })}
        >
          {t('leave.agree')}
        </ConfirmedButton>
        <Reply label={t('leave.play-on')} isMain onPress={() => room.send({ type: 'decline', what })} />
      </Prompt>
    ),
  };
}

function requestPrompt(room: Room, seat: string, { player, agreed }: SeatRequest) {
  const names = { name: player.name, seat: room.words.seat(seat) };
  const answer = (yes: boolean) => room.send({ type: 'admit', seat, yes, player: player.id });
  if (player.id === room.me.id) {
    return (
      <Prompt text={t('seats.asked', names)}>
        <Reply label={t('seats.withdraw')} onPress={() => answer(false)} />
      </Prompt>
    );
  }
  if (!decidersOf(room.state, seat, player.id).includes(room.me.id)) return undefined;
  if (agreed.includes(room.me.id)) return <Prompt text={t('seats.agreed', names)} />;
  const holder = room.state.seats[seat]?.player;
  const whose = !holder ? 'request' : holder.id === room.me.id ? 'request-mine' : 'request-theirs';
  return (
    <Prompt text={t(`seats.${whose}`, { ...names, holder: holder?.name ?? '' })}>
      <Reply label={t('seats.admit')} isMain onPress={() => answer(true)} />
      <Reply label={t('seats.refuse')} onPress={() => answer(false)} />
    </Prompt>
  );
}

export function TeamPrompts({ room }: { room: Room }) {
  const { requests = {}, missed, seats, status, deadline, policy } = room.state;
  const { id } = room.me;
  const isWarned = status === 'playing' && room.myTeam && deadline && missed[id] && !isStoodIn(seats, id);
  const asked = Object.entries(requests).map(([seat, request]) => [
    `${seat} ${request.player.id}`,
    requestPrompt(room, seat, request),
  ]);
  const prompts = {
    ...votePrompts(room),
    ...Object.fromEntries(asked),
    warning: isWarned && (
      <Prompt
        text={t(
          isLive(room.state)
            ? policy.standIns
              ? 'seats.warning'
              : 'seats.warning-loss'
            : 'seats.warning-days',
        )}
      />
    ),
  };
  return (
    <div class="team-prompts" aria-live="polite">
      <Dock room={room} prompts={prompts} />
    </div>
  );
}
