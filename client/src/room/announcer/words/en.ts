export const en = {
  switch: 'Announcer',
  'note.on': 'The announcer is on.',
  'note.off': 'The announcer is off. Captions only.',
  'note.muted': 'Sounds are off, so captions only.',
  'note.no-speech': 'This browser cannot speak, so captions only.',
  'note.no-voice': 'This device has no English voice, so captions only.',
  'note.no-gesture': 'Tap the page or press a key to hear the announcer.',
} as const;
