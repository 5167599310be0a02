import { type Chance, pick } from '../../../chance/chance.ts';

/** The first moves of well-known openings, so that no two games begin alike. */
const LINES = [
  'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7',
  'e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5',
  'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6',
  'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6',
  'e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4',
  'e4 e5 Nc3 Nf6 Bc4 Nc6 d3',
  'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6',
  'e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7',
  'e4 c5 c3 d5 exd5 Qxd5 d4 Nf6',
  'e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7',
  'e4 e6 d4 d5 e5 c5 c3 Nc6',
  'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5',
  'e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6',
  'e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7',
  'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O',
  'd4 d5 c4 c6 Nf3 Nf6 Nc3 e6',
  'd4 d5 c4 dxc4 Nf3 Nf6 e3 e6',
  'd4 d5 Bf4 Nf6 e3 c5 c3 Nc6',
  'd4 Nf6 c4 e6 Nc3 Bb4 e3 O-O',
  'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O',
  'd4 Nf6 Nf3 e6 c4 b6 g3 Bb7',
  'd4 f5 g3 Nf6 Bg2 e6',
  'c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5',
  'c4 c5 Nf3 Nf6 Nc3 Nc6',
  'Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7',
  'Nf3 Nf6 c4 g6 Nc3 d5',
].map((line) => line.split(' '));

/** A next move in SAN, while a game from the usual start is still on one of the lines. */
export function openingMove(played: string[], chance: Chance): string | undefined {
  const next = LINES.filter((line) => played.every((san, ply) => line[ply] === san)).flatMap(
    (line) => line[played.length] ?? [],
  );
  return next.length > 0 ? pick(chance, next) : undefined;
}
