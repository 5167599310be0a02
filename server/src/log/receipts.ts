import { slicesOf } from './entries.ts';
import type { LogContext } from './model.ts';

const UNLOGGED_KEPT = 16;

/** A command's whole answer. */
type Receipt = { v: number };

function mixIn(text: string, start: number): number {
  let hash = start;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** FNV-1a, cut to a size that the engine stores without allocating. */
function fingerprint(sender: string | null, id: string | null): number {
  return mixIn(id ?? '', mixIn(sender ?? '', 0x811c9dc5)) >>> 2;
}

/**
 * Finds the answer that a command got, if it was accepted before. Memory holds one small number for each
 * version, so a new command costs no read; the log has the last word on a match.
 */
export class Receipts {
  /** The fingerprint of version v is at v - 1. */
  readonly #prints: number[] = [];
  /** The latest commands that changed nothing, and so are in no log. A copy that follows must not act after all. */
  #unlogged: { sender: string; id: string; receipt: Receipt }[] | undefined;

  constructor(
    private readonly context: LogContext,
    private readonly code: string,
  ) {}

  add(v: number, sender: string | null, id: string | null): void {
    if (v === this.#prints.length + 1) this.#prints.push(fingerprint(sender, id));
  }

  addUnlogged(sender: string, id: string, receipt: Receipt): void {
    this.#unlogged = [...(this.#unlogged ?? []), { sender, id, receipt }].slice(-UNLOGGED_KEPT);
  }

  /** False only if the command is surely not among the first `v`. */
  mayHold(v: number, sender: string, id: string): boolean {
    return (
      this.#unlogged !== undefined ||
      this.#prints.length < v ||
      this.#prints.includes(fingerprint(sender, id))
    );
  }

  async find(v: number, sender: string, id: string): Promise<Receipt | undefined> {
    const { log } = this.context.store;
    for await (const slice of slicesOf(this.context, this.#prints.length, v, this.code)) {
      for (const row of await log.senders(this.code, ...slice)) this.add(row.v, row.sender, row.command_id);
    }
    const print = fingerprint(sender, id);
    for (let at = this.#prints.indexOf(print); at >= 0; at = this.#prints.indexOf(print, at + 1)) {
      const [row] = await log.entries(this.code, at, 1);
      if (row?.sender === sender && row.command_id === id)
        return { v: row.v, ...JSON.parse(row.input).answer };
    }
    return this.#unlogged?.find((each) => each.sender === sender && each.id === id)?.receipt;
  }
}
