import { mdiSend } from '@mdi/js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Form } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { partText } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { isTeamGame } from '../team/teams.ts';
import { ChannelSwitch } from './channel-switch.tsx';
import { carryDraft, type Draft, draftOf, reviseDraft } from './draft.ts';

/** A box that is made within this time of the last one's going is its successor. */
const HANDOVER_MS = 5000;

/** Set when a box went while it had the focus. */
let interrupted: { rooms: (string | undefined)[]; caret: number | null; at: number } | undefined;

/** Gives the focus and the draft on to the box that takes this one's place, in this room or its rematch. */
function useHandover({ code, state: { rematch } }: Room) {
  const field = useRef<HTMLInputElement>(null);
  const next = useRef(rematch);
  next.current = rematch;
  useLayoutEffect(() => {
    const input = field.current;
    if (interrupted?.rooms.includes(code) && performance.now() - interrupted.at < HANDOVER_MS) {
      input?.focus();
      input?.setSelectionRange(interrupted.caret, interrupted.caret);
    }
    interrupted = undefined;
    return () => {
      if (next.current) carryDraft(code, next.current);
      if (input && document.activeElement === input)
        interrupted = { rooms: [code, next.current], caret: input.selectionStart, at: performance.now() };
    };
  }, []);
  return field;
}

/** The field in which a chat line is written, and the choice of its readers. */
export function Composer({ room, onSend }: { room: Room; onSend(): void }) {
  const { code, myTeam, state } = room;
  const draft = draftOf(code);
  const revise = (change: Partial<Draft>) => reviseDraft(code, change);
  const field = useHandover(room);
  const team = myTeam && isTeamGame(state.seats) ? room.words.team(myTeam) : undefined;
  const isAside = state.status === 'playing' && myTeam === undefined;
  const channelFor = (isToTeam: boolean) => (isAside ? 'spectators' : team && isToTeam ? 'team' : 'all');
  const readersFor = (isToTeam: boolean) =>
    channelFor(isToTeam) === 'team' ? `team ${myTeam}` : channelFor(isToTeam);
  const channel = channelFor(draft.isToTeam);
  const readers = readersFor(draft.isToTeam);
  const isHeld = draft.text !== '' && draft.readers !== readers;
  const prompt = team && channel === 'team' ? partText('chat.write-team', { team }) : partText('chat.write');

  const warning = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === field.current) warning.current?.scrollIntoView({ block: 'nearest' });
  }, [isHeld]);

  async function send() {
    // A second Enter may come before the next render.
    const text = draftOf(code).text.trim();
    if (!text) return;
    const earlier = draft.waiting?.text ?? '';
    revise({
      text: '',
      waiting: room.isOffline ? { text: `${earlier} ${text}`.trim(), readers } : undefined,
    });
    onSend();
    const isSent = await room.send({
      type: 'chat',
      channel,
      text,
      team: channel === 'team' ? myTeam : undefined,
    });
    revise({ waiting: undefined });
    if (isSent) return;
    const newer = draftOf(code).text;
    revise({ text: newer ? `${text} ${newer}` : text, readers });
  }

  function sendAnyway() {
    field.current?.focus();
    void send();
  }

  return (
    <>
      {team && (
        <ChannelSwitch
          teamName={team}
          isToTeam={draft.isToTeam}
          onChange={(isToTeam) => revise({ isToTeam, readers: readersFor(isToTeam) })}
        />
      )}
      <Form class="row" onSubmit={() => isHeld || send()}>
        <input
          ref={field}
          class="field"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={prompt}
          placeholder={prompt}
          value={draft.text}
          onInput={({ currentTarget: { value: text } }) => revise(draft.text ? { text } : { text, readers })}
        />
        <button type="submit" class="icon-button" aria-label={partText('chat.send')} disabled={isHeld}>
          <Icon path={mdiSend} />
        </button>
      </Form>
      {isHeld && (
        <div ref={warning} class="notice" role="alert">
          <p>{partText(`chat.held.${channel}`, { team: team ?? '' })}</p>
          <button type="button" class="button small" onClick={sendAnyway}>
            {partText('chat.send-anyway')}
          </button>
        </div>
      )}
    </>
  );
}
