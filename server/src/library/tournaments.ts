// `turnhall/tournaments`

export type {
  Entrant,
  Format,
  Pairing,
  Result,
  Round,
  TournamentGame,
  TournamentState,
} from '@turnhall/shared/protocol/tournament';
export { pairArena } from '@turnhall/shared/tournaments/arena';
export type { Progress } from '@turnhall/shared/tournaments/games';
export { bracketOf, type Match, pairKnockout } from '@turnhall/shared/tournaments/knockout';
export { pairRoundRobin } from '@turnhall/shared/tournaments/round-robin';
export {
  type Standing,
  standingsOf,
  type Term,
  TIEBREAKS,
  type Tiebreak,
} from '@turnhall/shared/tournaments/standings';
export { pairSwiss } from '@turnhall/shared/tournaments/swiss';
