import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  result: '결과 저장',
  'so-far': '기록 저장',
  'no-secrets': '게임이 끝나기 전에는 관전자가 본 내용만 담겨요.',
  'format.txt': '텍스트',
  'format.txt.hint': '게임 전체를 읽기 쉬운 글로 정리해요.',
  'format.pgn': '체스 기보',
  'format.pgn.hint': '어느 체스 프로그램에서나 열 수 있어요.',
  'format.json': '전체 기록',
  'format.json.hint': '모든 행동과 사건을 담은 프로그램용 파일이에요.',
};
