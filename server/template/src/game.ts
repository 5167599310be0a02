import { defineGame, REVEALED, shuffle, z } from 'turnhall/game';

// Everyone holds a hand, and all play one card at once, face down. The highest card that nobody else played takes
// the round. After the last round, whoever has taken most has won.

const SEATS = ['red', 'blue', 'green', 'gold', 'grey'];
/** Five of each number from 1 to 8. */
const DECK = Array.from({ length: 40 }, (_, index) => 1 + (index % 8));

const options = z.strictObject({
  cards: z.int().min(1).max(8).default(5).describe('Cards in a hand'),
  turnSeconds: z.int().min(0).max(300).default(0).describe('Seconds for a turn (0 for no timer)'),
});
const action = z.object({ type: z.literal('play'), card: z.int().min(1).max(8) });

type BySeat<Value> = Record<string, Value>;

/** Everything that is true of a game, secrets included. It must be plain JSON. */
interface State {
  hands: BySeat<number[]>;
  /** This round's cards so far. */
  played: BySeat<number>;
  points: BySeat<number>;
}

/** What one audience may see. */
interface View {
  hands: BySeat<number[]>;
  played: BySeat<number>;
  points: BySeat<number>;
  roundsLeft: number;
}

type Event = { type: 'round'; cards: BySeat<number>; taker?: string };

const toAct = ({ hands, played }: State) =>
  Object.keys(hands).filter((seat) => !(seat in played) && hands[seat]?.length);

/** Never change a state: return a new one. */
function play(state: State, seat: string, card: number): { state: State; events: Event[] } {
  const hand = state.hands[seat] ?? [];
  const hands = { ...state.hands, [seat]: hand.toSpliced(hand.indexOf(card), 1) };
  const played = { ...state.played, [seat]: card };
  const next = { ...state, hands, played };
  if (toAct(next).length > 0) return { state: next, events: [] };

  const cards = Object.values(played);
  const highest = Math.max(...cards.filter((each) => cards.indexOf(each) === cards.lastIndexOf(each)));
  const taker = Object.keys(played).find((each) => played[each] === highest);
  const points = taker ? { ...state.points, [taker]: (state.points[taker] ?? 0) + 1 } : state.points;
  return { state: { hands, played: {}, points }, events: [{ type: 'round', cards: played, taker }] };
}

const game = defineGame<z.output<typeof options>, State, z.output<typeof action>, View, Event>({
  id: 'lone-card',
  version: 1,
  // A team is a side. Here each seat is a side of its own.
  seats: SEATS.map((id) => ({ id, team: id })),
  minSeats: 3,
  options,
  action,
  timing: ({ turnSeconds }) =>
    turnSeconds ? { kind: 'turn', turnMs: 1000 * turnSeconds } : { kind: 'none' },

  setup({ cards }, chance, seats = SEATS) {
    const deck = shuffle(chance, DECK);
    const hands = Object.fromEntries(seats.map((seat) => [seat, deck.splice(0, cards).sort()]));
    return {
      state: { hands, played: {}, points: Object.fromEntries(seats.map((seat) => [seat, 0])) },
      events: [],
    };
  },

  toAct,

  legal: ({ hands }, seat) => [...new Set(hands[seat])].map((card) => ({ type: 'play', card })),

  apply: (state, seat, { card }) =>
    state.hands[seat]?.includes(card)
      ? play(state, seat, card)
      : { reason: 'no-card', message: 'You have no such card.' },

  // List what may be seen. Only that leaves the server.
  view({ hands, played, points }, audience) {
    const own = <Value>(all: BySeat<Value>) =>
      Object.fromEntries(Object.entries(all).filter(([seat]) => audience === seat || audience === REVEALED));
    const roundsLeft = Math.max(...Object.values(hands).map((hand) => hand.length));
    return { hands: own(hands), played: own(played), points, roundsLeft };
  },

  outcome(state) {
    if (toAct(state).length > 0) return undefined;
    const { points } = state;
    const scores = [...new Set(Object.values(points))].sort((a, b) => b - a);
    const ranking = scores.map((score) => Object.keys(points).filter((seat) => points[seat] === score));
    return { reason: 'points', ranking };
  },

  text: () => ({
    title: 'Lone card',
    tagline: 'Play high, but not what they play.',
    rules: [
      'Everyone plays one card at once. The highest card that nobody else played takes the round.',
      'When the hands are empty, whoever has taken most rounds has won.',
    ],
    event: ({ cards, taker }, _view, nameOf) =>
      taker ? `${nameOf(taker)} takes the round with ${cards[taker]}.` : 'No card stands alone.',
    outcome: ({ reason }) => (reason === 'points' ? 'The last card has been played.' : undefined),
  }),

  // Without this line, the game is played through a plain screen of text and buttons.
  screen: () => import('./screen.ts'),
});

export default game;
