import { ownPath } from '../browser/page-facts.ts';

/** A pawn in the hall's lit doorway. */
export function Logo() {
  return <img class="logo" src={ownPath('/favicon.svg')} alt="" width="32" height="32" />;
}
