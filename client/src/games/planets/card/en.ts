export const en = {
  title: 'Planet war',
  tagline: 'Rocky worlds against giants, for two to ten.',
  'no-visitors': 'No visitors',
} as const;
