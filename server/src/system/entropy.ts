import { randomBytes } from 'node:crypto';
import {
  CLUB_CODE_LENGTH,
  CODE_ALPHABET,
  CODE_LENGTH,
  KEY_LENGTH,
  TOURNAMENT_CODE_LENGTH,
} from '@turnhall/shared/protocol/room-code';
import { customAlphabet, nanoid } from 'nanoid';

/** Everything that the server draws at random, passed in so that a test can make two runs alike. */
export interface Entropy {
  playerId(): string;
  token(): string;
  /** It may be copied by hand, so it has the letters of a room's code. */
  recoveryKey(): string;
  roomCode(): string;
  clubCode(): string;
  tournamentCode(): string;
  seed(): string;
}

export const systemEntropy: Entropy = {
  playerId: () => nanoid(12),
  token: () => nanoid(32),
  recoveryKey: customAlphabet(CODE_ALPHABET, KEY_LENGTH),
  roomCode: customAlphabet(CODE_ALPHABET, CODE_LENGTH),
  clubCode: customAlphabet(CODE_ALPHABET, CLUB_CODE_LENGTH),
  tournamentCode: customAlphabet(CODE_ALPHABET, TOURNAMENT_CODE_LENGTH),
  seed: () => randomBytes(32).toString('hex'),
};
