import './card-art.css';
import { PieceArt } from '../pieces/piece-art.tsx';

export function CardArt() {
  return (
    <div class="chess-art">
      <div class="chess-art-floor" />
      <div class="chess-art-pieces">
        <PieceArt color="white" kind="pawn" />
        <PieceArt color="white" kind="bishop" />
        <PieceArt color="white" kind="queen" />
        <PieceArt color="black" kind="knight" />
        <PieceArt color="black" kind="king" />
        <PieceArt color="black" kind="rook" />
      </div>
    </div>
  );
}
