// `turnhall/server`. Every name in this folder is a promise to programs: add, but never rename or remove.

export { createTurnhall, type Turnhall, type TurnhallOptions } from '../../app/mounted.ts';
