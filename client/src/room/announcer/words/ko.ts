import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  switch: '음성 중계',
  'note.on': '음성 중계가 켜져 있어요.',
  'note.off': '음성 중계를 껐어요. 자막만 나와요.',
  'note.muted': '소리가 꺼져 있어서 자막만 나와요.',
  'note.no-speech': '이 브라우저는 음성을 지원하지 않아 자막만 나와요.',
  'note.no-voice': '이 기기에 한국어 음성이 없어서 자막만 나와요.',
  'note.no-gesture': '화면이나 키를 한 번 누르면 중계가 들려요.',
};
