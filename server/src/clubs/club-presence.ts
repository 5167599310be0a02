import type { ClubState } from '@turnhall/shared/protocol/club';
import type { Bus } from '../cluster/bus.ts';
import type { Viewer } from '../log/broadcaster.ts';

/** Which members are connected to a club, on any node. A club may be large, so viewers are told only the difference. */
export class ClubPresence {
  /** As viewers were last told. */
  here = new Set<string>();
  readonly #elsewhere = new Map<string, string[]>();
  #announced = '';

  constructor(
    private readonly bus: Bus | undefined,
    private readonly code: string,
    private readonly viewers: ReadonlySet<Viewer>,
  ) {}

  #players(): string[] {
    return [...new Set([...this.viewers].flatMap(({ player }) => player ?? []))];
  }

  /** Tells the other nodes who is here, if that is news or `always`. With `asks`, they answer in kind. */
  announce({ always = false, asks = false } = {}): void {
    if (!this.bus) return;
    const players = this.#players();
    if (!always && players.join() === this.#announced) return;
    this.#announced = players.join();
    this.bus.publish(this.code, { kind: 'presence', players, anonymous: 0, asks });
  }

  noteElsewhere(node: string, players: string[]): void {
    if (players.length > 0) this.#elsewhere.set(node, players);
    else this.#elsewhere.delete(node);
  }

  /** Forgets the viewers of nodes that have died, and returns whether there were any. */
  forgetDeadNodes(): boolean {
    const dead = [...this.#elsewhere.keys()].filter((node) => !this.bus?.isAlive(node));
    for (const node of dead) this.#elsewhere.delete(node);
    return dead.length > 0;
  }

  /** For a node that stops listening to the others. */
  forgetOtherNodes(): void {
    this.#elsewhere.clear();
  }

  /** Brings `here` up to date, and returns how it has changed. */
  refresh(members: ClubState['members']): { came: string[]; went: string[] } {
    const online = new Set([this.#players(), ...this.#elsewhere.values()].flat());
    const before = this.here;
    this.here = new Set(Object.keys(members).filter((id) => online.has(members[id]?.player ?? '')));
    return {
      came: [...this.here].filter((id) => !before.has(id)),
      went: [...before].filter((id) => !this.here.has(id)),
    };
  }
}
