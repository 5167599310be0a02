import { signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage.ts';

// A line that is being written outlasts the chat box, which is made anew at a game's start, in a rematch and on a reload.

const ROOMS_KEPT = 5;
/** Someone who has typed this lately is still in the conversation. */
const WRITING_MS = 15_000;

export interface Draft {
  room: string;
  text: string;
  isToTeam: boolean;
  /** Whom the text was begun for. It is not sent to anyone else without asking. */
  readers: string;
  /** Lines that were sent with no link, and would go with this page. */
  waiting?: { text: string; readers: string };
}

let editedAt = Number.NEGATIVE_INFINITY;

/** What waited in the page before this one never went, so it is a draft again. */
function restore({ waiting, ...draft }: Draft): Draft {
  return waiting
    ? { ...draft, text: `${waiting.text} ${draft.text}`.trim(), readers: waiting.readers }
    : draft;
}

const drafts = signal<Draft[]>(JSON.parse(recall('tabDrafts') ?? '[]').map(restore));

export function draftOf(room: string): Draft {
  return (
    drafts.value.find((draft) => draft.room === room) ?? { room, text: '', isToTeam: false, readers: '' }
  );
}

function keep(draft: Draft): void {
  drafts.value = [...drafts.value.filter(({ room }) => room !== draft.room), draft].slice(-ROOMS_KEPT);
  remember('tabDrafts', JSON.stringify(drafts.value));
}

export function reviseDraft(room: string, change: Partial<Draft>): void {
  editedAt = performance.now();
  keep({ ...draftOf(room), ...change });
}

/** Only once, or a line that was sent in the rematch would come again. */
export function carryDraft(from: string, to: string): void {
  if (drafts.value.every(({ room }) => room !== to)) keep({ ...draftOf(from), room: to, waiting: undefined });
}

export function isWriting(room: string): boolean {
  return draftOf(room).text !== '' || performance.now() - editedAt < WRITING_MS;
}
