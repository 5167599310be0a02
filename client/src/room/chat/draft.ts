import { useState } from 'preact/hooks';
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

function recallAll(): Draft[] {
  return JSON.parse(recall('tabDrafts') ?? '[]');
}

// What waited in the page before this one never went, so it is a draft again.
for (const { waiting, ...draft } of recallAll())
  if (waiting) keep({ ...draft, text: `${waiting.text} ${draft.text}`.trim(), readers: waiting.readers });

export function recallDraft(room: string): Draft {
  return recallAll().find((draft) => draft.room === room) ?? { room, text: '', isToTeam: false, readers: '' };
}

function keep(draft: Draft): void {
  const others = recallAll().filter(({ room }) => room !== draft.room);
  remember('tabDrafts', JSON.stringify([...others, draft].slice(-ROOMS_KEPT)));
}

export function carryDraft(from: string, to: string): void {
  if (!recallDraft(to).text) keep({ ...recallDraft(from), room: to, waiting: undefined });
}

export function isWriting(room: string): boolean {
  return recallDraft(room).text !== '' || performance.now() - editedAt < WRITING_MS;
}

export function useDraft(room: string): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(() => recallDraft(room));
  function revise(change: Partial<Draft>) {
    const revised = { ...recallDraft(room), ...change };
    editedAt = performance.now();
    keep(revised);
    setDraft(revised);
  }
  return [draft, revise];
}
