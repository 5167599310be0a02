import type { Catalogue } from '../../../words/translator.ts';
import type { Ending } from '../ending.ts';
import type { FenFault } from '../fen-faults.ts';
import type { MoveFault } from '../refusals.ts';

export const en = {
  'side.white': 'White',
  'side.black': 'Black',
  'role.pawn': 'pawn',
  'role.knight': 'knight',
  'role.bishop': 'bishop',
  'role.rook': 'rook',
  'role.queen': 'queen',
  'role.king': 'king',
  piece: '{{side}} {{role}}',

  'move.quiet': '{{piece}} from {{from}} to {{to}}.',
  'move.capture': '{{piece}} from {{from}} takes on {{to}}.',
  'move.castle-short': '{{side}} castles kingside.',
  'move.castle-long': '{{side}} castles queenside.',
  'move.promotion': 'It becomes a {{role}}.',
  'move.check': 'Check.',
  'move.checkmate': 'Checkmate.',

  'refusal.bad-square': 'There is no such square. Files run from a to h, and ranks from 1 to 8.',
  'refusal.no-piece': 'There is no such piece to move.',
  'refusal.not-your-piece': 'That piece is your opponent’s.',
  'refusal.cannot-move-that-way': 'That piece does not move that way.',
  'refusal.pawn-needs-empty-square': 'A pawn goes straight ahead only onto an empty square.',
  'refusal.pawn-needs-capture': 'A pawn goes diagonally only to capture.',
  'refusal.own-piece-on-target': 'One of your own pieces is on that square.',
  'refusal.path-blocked': 'Another piece is in the way.',
  'refusal.king-in-check': 'Your king would be in check.',
  'refusal.cannot-castle': 'You cannot castle on that side now.',
  'refusal.promotion-needed': 'Say what the pawn becomes, as in e8=Q.',
  'refusal.ambiguous': 'That could mean more than one move. Name the square that the piece is on.',
  'refusal.unreadable': 'That is not a move. Write it like e2e4 or Nf3.',

  'refusal.fen-fields':
    'A FEN is the board, the side to move, the castling rights, the en passant square and two counters.',
  'refusal.fen-ranks': 'The board needs eight ranks, with a slash between them.',
  'refusal.fen-rank-length': 'Each rank needs exactly eight squares.',
  'refusal.fen-piece': 'The board may hold only the letters KQRBNP and kqrbnp, and the digits 1 to 8.',
  'refusal.fen-turn': 'The side to move must be w or b.',
  'refusal.fen-castling': 'The castling rights must be some of KQkq, or a dash.',
  'refusal.fen-en-passant': 'The en passant square must be the one that a pawn has just passed, or a dash.',
  'refusal.fen-counters': 'The move counters must be whole numbers that a game could reach.',
  'refusal.fen-kings': 'Each side needs exactly one king.',
  'refusal.fen-pawn-rank': 'A pawn cannot stand on the first or the last rank.',
  'refusal.fen-too-many-pawns': 'A side cannot have more than eight pawns.',
  'refusal.fen-too-many-pieces': 'A side cannot have more than sixteen pieces.',
  'refusal.fen-waiting-side-in-check': 'The side that is not to move cannot be in check.',
  'refusal.fen-impossible-check': 'No move could have given this check.',
  'refusal.fen-game-over': 'The game is already over in this position.',
  'refusal.empty-clock': 'A clock needs some time to start with, or an increment.',

  'outcome.checkmate': 'Checkmate.',
  'outcome.king-captured': 'The king was captured.',
  'outcome.stalemate': 'Stalemate: there is no legal move.',
  'outcome.insufficient-material': 'Neither side has enough left to mate.',
  'outcome.repetition': 'The same position came up three times.',
  'outcome.fifty-moves': 'Fifty moves passed with no capture or pawn move.',
  'outcome.timeout': '{{loser}} ran out of time.',
  'outcome.resignation': '{{loser}} resigned.',
  'outcome.abandoned': '{{loser}} left the game.',
  'timeout-draw': 'Time ran out, but the other side could never mate.',
} as const satisfies Catalogue &
  Record<`refusal.${MoveFault | FenFault}` | `outcome.${Ending['reason']}`, string>;
