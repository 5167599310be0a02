export const en = {
  hint: 'Drag a piece, or tap it and then a dot.',
} as const;
