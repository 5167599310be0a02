import { parseComment, parsePgn, startingPosition } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { makeSquare } from 'chessops/util';
import { readPgn } from '../../shared/src/games/chess/pgn/read.ts';

// Both readers' games in one shape: each move with its signs, words, marks, clock and the moves that may follow it.

const said = ({ nags = [], comment = '', marks = [], clock }) => ({
  nags: [...new Set(nags)].sort(),
  // chessops also takes evaluations and elapsed times out of the text.
  words: parseComment(comment).text.replace(/\s+/g, ''),
  marks: [...new Set(marks.map(({ from, to, ink }) => from + to + ink))].sort(),
  clock,
});

function ourMoves([first, ...rest]) {
  if (!first) return [];
  const node = {
    san: first.san,
    lead: said({ comment: first.lead }).words,
    ...said(first),
    next: ourMoves(rest),
  };
  return [node, ...(first.variations ?? []).flatMap(ourMoves)];
}

function theirNotes(comments = [], nags = []) {
  const { text, shapes, clock } = parseComment(comments.join(' ').replace(/\s+/g, ' '));
  const marks = shapes.map(({ from, to, color }) => ({
    from: makeSquare(from),
    to: makeSquare(to),
    ink: color,
  }));
  return said({ nags, comment: text, marks, clock: clock && Math.round(1000 * clock) });
}

function theirMoves({ children }, before) {
  return children.map((child) => {
    const { san: written, comments, startingComments, nags } = child.data;
    const position = before.clone();
    const move = parseSan(position, written);
    if (!move)
      Object.assign(position, { turn: position.turn === 'white' ? 'black' : 'white', epSquare: undefined });
    const san = move ? makeSanAndPlay(position, move) : written;
    return {
      san,
      lead: theirNotes(startingComments).words,
      ...theirNotes(comments, nags),
      next: theirMoves(child, position),
    };
  });
}

export function readBoth(text) {
  const ours = [...readPgn(text)].filter(Boolean).map(({ check }) => {
    const { reason, document } = check();
    return reason ?? { ...said(document), next: ourMoves(document.moves) };
  });
  const theirs = parsePgn(text).map(({ headers, comments, moves }) => {
    const start = startingPosition(headers);
    return start.isErr
      ? start.error.message
      : { ...theirNotes(comments), next: theirMoves(moves, start.value) };
  });
  return { ours, theirs };
}
