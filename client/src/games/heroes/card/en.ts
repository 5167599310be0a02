export const en = {
  title: 'Hero battle',
  tagline: 'Draft a hero and fight two against two.',
} as const;
