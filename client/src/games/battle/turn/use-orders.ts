import { useSignal } from '@preact/signals';
import type { Action } from '@turnhall/shared/contract/game';
import type { Room } from '../../../room/room.ts';

export interface Orders<Act extends Action> {
  /** Does nothing while the seat's last order is unanswered. */
  give(seat: string, action: Act): void;
  /** The seat's order in this turn, until the server answers it. */
  pending(seat: string): Act | undefined;
}

export function useOrders<Act extends Action>({ state: { turn }, send }: Room): Orders<Act> {
  // A signal, because a second press may come before the next render.
  const sent = useSignal<{ turn: number; seat: string; action: Act }[]>([]);
  const pending = (seat: string) =>
    sent.value.find((order) => order.turn === turn && order.seat === seat)?.action;

  function give(seat: string, action: Act) {
    if (pending(seat)) return;
    const order = { turn, seat, action };
    sent.value = [...sent.value, order];
    void send({ type: 'act', ...order }).then(() => {
      sent.value = sent.value.filter((other) => other !== order);
    });
  }

  return { give, pending };
}
