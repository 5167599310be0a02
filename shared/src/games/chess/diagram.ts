/** A FEN's board as eight strings of eight characters, rank 8 first, with a dot for an empty square. */
function ranksOf(fen: string): string[] {
  const [board = ''] = fen.split(' ');
  return board.replace(/\d/g, (count) => '.'.repeat(Number(count))).split('/');
}

const isWhite = (letter: string) => letter < 'a';

/** Black is upper case and white is lower case, the reverse of FEN. */
export function plainDiagram(fen: string): string[] {
  const swap = (letter: string) => (isWhite(letter) ? letter.toLowerCase() : letter.toUpperCase());
  return ranksOf(fen).map((rank) => rank.replace(/[a-z]/gi, swap));
}

/** The solid glyphs for both sides, told apart by colour. U+FE0E keeps the pawn from becoming an emoji. */
const GLYPHS: Record<string, string> = { k: '♚', q: '♛', r: '♜', b: '♝', n: '♞', p: '♟\ufe0e' };
const FILES = [...'abcdefgh'];
const PAINT = { light: 180, dark: 137, moved: 143, white: 231, black: 16 };

/** With ANSI colours, glyphs and coordinates, and the last move's squares marked. */
export function colourDiagram(fen: string, fromBlack: boolean, lastMove = ''): string[] {
  const order = <Item>(items: Item[]) => (fromBlack ? items.toReversed() : items);
  const rows = ranksOf(fen).map((rank, row) => {
    const squares = [...rank].map((letter, column) => {
      const moved = lastMove.includes(`${FILES[column]}${8 - row}`);
      const ground = moved ? PAINT.moved : (row + column) % 2 === 0 ? PAINT.light : PAINT.dark;
      const ink = isWhite(letter) ? PAINT.white : PAINT.black;
      return `\u001b[48;5;${ground};38;5;${ink}m ${GLYPHS[letter.toLowerCase()] ?? ' '} `;
    });
    return ` ${8 - row} ${order(squares).join('')}\u001b[0m`;
  });
  return [...order(rows), `    ${order(FILES).join('  ')}`];
}
