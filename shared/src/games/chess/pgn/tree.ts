import { parseUci } from '../move.ts';
import type { Position } from '../position.ts';
import { NO_SQUARE } from '../square.ts';

// A game with its variations and notes, as plain JSON. PGN is read into it and written from it, and an import is stored as it.

export const INKS = ['green', 'red', 'blue', 'yellow'] as const;
export type Ink = (typeof INKS)[number];

/** An arrow, or a ring if it ends where it starts. */
export interface Mark {
  from: string;
  to: string;
  ink: Ink;
}

/** What is said of a position, and of the move that led to it. */
export interface Notes {
  /** Signs, by their numbers in the PGN standard. */
  nags?: number[];
  comment?: string;
  marks?: Mark[];
}

export interface MoveNode extends Notes {
  uci: string;
  san: string;
  /** The milliseconds that the mover had left. */
  clock?: number;
  /** What is said before the first move of a variation. */
  lead?: string;
  /** Lines that could be played in place of this move and the rest of its own. */
  variations?: MoveNode[][];
}

export interface MoveTree extends Notes {
  moves: MoveNode[];
}

/** Only a variation may pass, to show a threat. */
export const PASS = { uci: '0000', san: '--' };

export function makeNodeMove(position: Position, { uci }: MoveNode): void {
  if (uci !== PASS.uci) return void position.make(parseUci(uci));
  position.fullmoves += position.turn;
  position.turn ^= 1;
  position.enPassant = NO_SQUARE;
}

/** Empty for the start. Otherwise a move's index in the main line, and for each level below, a variation's and a move's. */
export type TreePath = readonly number[];

/** The line that holds the path's move. */
function lineAt(tree: MoveTree, path: TreePath): MoveNode[] {
  let line = tree.moves;
  for (let at = 0; at + 1 < path.length; at += 2)
    line = line[path[at] ?? 0]?.variations?.[path[at + 1] ?? 0] ?? [];
  return line;
}

export function nodeAt(tree: MoveTree, path: TreePath): MoveNode | undefined {
  return lineAt(tree, path)[path.at(-1) ?? -1];
}

const shifted = (path: TreePath, by: number) => [...path.slice(0, -1), (path.at(-1) ?? -1) + by];

export function previousOf(path: TreePath): TreePath {
  if (path.at(-1)) return shifted(path, -1);
  return path.length > 1 ? previousOf(path.slice(0, -2)) : [];
}

/** The moves that follow, the line's own first. */
export function choicesAt(tree: MoveTree, path: TreePath): TreePath[] {
  const next = shifted(path, 1);
  const node = nodeAt(tree, next);
  return node ? [next, ...(node.variations ?? []).map((_, variation) => [...next, variation, 0])] : [];
}

export function endOfLine(tree: MoveTree, path: TreePath): TreePath {
  const { length } = lineAt(tree, path);
  return length === 0 ? path : [...path.slice(0, -1), length - 1];
}

/** The moves from the start up to and with the path's. */
export function movesTo(tree: MoveTree, path: TreePath): MoveNode[] {
  return path.flatMap((index, at) =>
    at % 2 === 1
      ? []
      : lineAt(tree, path.slice(0, at + 1)).slice(0, at === path.length - 1 ? index + 1 : index),
  );
}

/** A tree, and a place in it. Each edit below gives a new one. */
export interface Study {
  tree: MoveTree;
  path: TreePath;
}

function copyOf(tree: MoveTree): MoveTree {
  return JSON.parse(JSON.stringify(tree));
}

/** Follows the move if it is there already, and otherwise adds it: at a line's end, or as a variation. */
export function withMove({ tree: old, path }: Study, { uci, san }: MoveNode): Study {
  const known = choicesAt(old, path).find((choice) => nodeAt(old, choice)?.uci === uci);
  if (known) return { tree: old, path: known };
  const [tree, next] = [copyOf(old), shifted(path, 1)];
  const rival = nodeAt(tree, next);
  if (!rival) {
    lineAt(tree, next).push({ uci, san });
    return { tree, path: next };
  }
  rival.variations = [...(rival.variations ?? []), [{ uci, san }]];
  return { tree, path: [...next, rival.variations.length - 1, 0] };
}

export function withNotes({ tree: old, path }: Study, notes: Notes): Study {
  const tree = copyOf(old);
  Object.assign(nodeAt(tree, path) ?? tree, notes);
  return { tree, path };
}

/** Puts a variation in the place of a line from `index` on. The line's other variations stay with it. */
function graft(line: MoveNode[], index: number, [first, ...rest]: MoveNode[], others: MoveNode[][]): void {
  line.length = index;
  if (first) line.push({ ...first, variations: others.length > 0 ? others : undefined }, ...rest);
}

/** Takes away the path's move and all that follows from it. */
export function withoutMove({ tree: old, path }: Study): Study {
  const [tree, index = 0] = [copyOf(old), path.at(-1)];
  const line = lineAt(tree, path);
  const [heir = [], ...others] = line[index]?.variations ?? [];
  if (index === 0 && path.length > 1)
    nodeAt(tree, path.slice(0, -2))?.variations?.splice(path.at(-2) ?? 0, 1);
  else graft(line, index, heir, others);
  return { tree, path: previousOf(path) };
}

/** Swaps the path's variation with the line that it branches from. */
export function promoted({ tree: old, path }: Study): Study {
  const [index = 0, variation = 0, along = 0] = path.slice(-3);
  const tree = copyOf(old);
  const line = lineAt(tree, path.slice(0, -2));
  const [first, ...rest] = line.slice(index);
  if (path.length < 3 || !first) return { tree: old, path };
  const { variations = [], ...demoted } = first;
  graft(line, index, variations[variation] ?? [], [
    [demoted, ...rest],
    ...variations.toSpliced(variation, 1),
  ]);
  return { tree, path: [...path.slice(0, -3), index + along] };
}
