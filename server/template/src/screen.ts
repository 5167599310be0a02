import './screen.css';
import type { Table } from 'turnhall/game';
import type game from './game.ts';

/** Names are other people's text, so they go in as text, and never as HTML. */
function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** Called at first and after every change. Any framework can render into `element` instead. */
export default function draw(
  element: HTMLElement,
  { view, seats, events, legal, act }: Table<typeof game>,
): void {
  const last = events.at(-1);
  const players = seats.map(({ id, name, isToAct }) => {
    const shown = last?.cards[id];
    return make(
      'li',
      id === last?.taker ? 'player taker' : 'player',
      make('span', shown ? 'card' : 'card empty', `${shown ?? ''}`),
      make('strong', '', name),
      make('span', '', `${view.points[id]} won`),
      make('em', '', isToAct ? 'choosing…' : '\u00a0'),
    );
  });

  const mine = seats.find(({ isMine }) => isMine)?.id ?? '';
  const hand = (view.hands[mine] ?? []).map((card) => {
    const button = make('button', 'card', `${card}`);
    button.ariaLabel = `Play ${card}`;
    // Not `disabled`, which would take the keyboard's focus away.
    button.ariaDisabled = `${!legal.some((action) => action.card === card)}`;
    button.onclick = () => button.ariaDisabled === 'false' && act({ type: 'play', card });
    return button;
  });

  const focused = [...element.querySelectorAll('button')].findIndex((each) => each.matches(':focus'));
  const note = view.played[mine] ? `You played ${view.played[mine]}.` : `Rounds left: ${view.roundsLeft}`;
  element.replaceChildren(
    make('div', 'card-table', make('ul', '', ...players), make('p', '', note), make('div', 'hand', ...hand)),
  );
  hand[Math.min(focused, hand.length - 1)]?.focus({ preventScroll: true });
}
