/** The names of the variants, as the `rules` option and stored states give them. */
export const RULES = ['standard', 'chess960', 'original'] as const;
export type Rules = (typeof RULES)[number];

/** All that differs between rule sets. Code reads the property that it depends on, and never compares names. */
export interface Variant<Name extends Rules = Rules> {
  readonly name: Name;
  /** Whether a king must be kept out of attack. If so, mate wins; if not, capturing the king does. */
  readonly hasCheck: boolean;
  readonly hasCastling: boolean;
  /** Whether the first rank is drawn at the start, so that castling may begin from any file. */
  readonly isShuffled: boolean;
  readonly hasEnPassant: boolean;
  /** Without promotion, a pawn on the last rank stays a pawn. */
  readonly hasPromotion: boolean;
  /** Whether a side whose material could never mate is unable to win, on the board or on time. */
  readonly drawsByMaterial: boolean;
  /** Whether bots play the lines of `engine/openings.ts` from the usual start. */
  readonly usesOpeningBook: boolean;
  /** The PGN `Variant` tag that is written, if one is. */
  readonly pgnTag: string | undefined;
  /** The PGN `Variant` tags that are read as this variant. A missing tag counts as empty. */
  readonly pgnTagPattern: RegExp;
}

export const VARIANTS: { readonly [Name in Rules]: Variant<Name> } = {
  /** The FIDE Laws. */
  standard: {
    name: 'standard',
    hasCheck: true,
    hasCastling: true,
    isShuffled: false,
    hasEnPassant: true,
    hasPromotion: true,
    drawsByMaterial: true,
    usesOpeningBook: true,
    pgnTag: undefined,
    pgnTagPattern: /^(|\?|-|standard|normal|regular|orthodox|chess|classical|from ?position)$/i,
  },
  chess960: {
    name: 'chess960',
    hasCheck: true,
    hasCastling: true,
    isShuffled: true,
    hasEnPassant: true,
    hasPromotion: true,
    drawsByMaterial: true,
    usesOpeningBook: false,
    pgnTag: 'Chess960',
    pgnTagPattern: /^((chess)?[ -]?960|fischer?[ -]?random([ -]?chess)?|frc|freestyle([ -]?chess)?)$/i,
  },
  /** Capture the king, which even a bare king can do. */
  original: {
    name: 'original',
    hasCheck: false,
    hasCastling: false,
    isShuffled: false,
    hasEnPassant: false,
    hasPromotion: false,
    drawsByMaterial: false,
    usesOpeningBook: false,
    pgnTag: 'Capture the king',
    pgnTagPattern: /^(capture the king|original)$/i,
  },
};
