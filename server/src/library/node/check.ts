// `turnhall/check`

export {
  type CheckOptions,
  type CheckReport,
  checkGame,
  describeFault,
  type GameFault,
} from '../../games/check.ts';
