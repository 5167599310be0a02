import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  'form.side': '내 진영',
  'form.random': '무작위',
  'form.clock': '시간',
  'form.pace.bullet': '불릿',
  'form.pace.blitz': '블리츠',
  'form.pace.rapid': '래피드',
  'form.pace.classical': '클래식',
  'form.pace.none': '제한 없음',
  'form.pace.custom': '직접 설정',
  'form.minutes': '기본 시간(분)',
  'form.increment': '수당 추가(초)',
  'form.position': '다른 배치에서 시작하기',
  'form.fen': '기물 배치(FEN)',

  'board.label': '체스판',
  'board.keys': '방향키로 칸을 옮기고, Enter로 기물을 집거나 놓고, Esc로 취소해요.',
  'board.empty': '빈칸',
  'board.target': '이동 가능',
  'board.check': '체크',
  'board.premove': '미리 둔 수',
  'board.flip': '판 뒤집기',
  'board.promote': '승격할 기물 선택',

  'status.to-move': '{{side, 이/가}} 둘 차례예요',
  'status.yours': '내 차례예요',
  'status.check': '체크! 내 차례예요',
  'status.sending': '수를 보내는 중…',
  'status.premove': '미리 둔 수: {{from}}–{{to}}',
  'status.past': '지난 수를 보고 있어요',
  'status.back': '현재로',

  'moves.label': '기보',
  'moves.empty': '아직 둔 수가 없어요.',
  'moves.first': '처음으로',
  'moves.previous': '이전 수',
  'moves.next': '다음 수',
  'moves.last': '마지막 수로',
  'moves.type': '수 입력',
  'moves.type-example': '수 입력: e4, Nf3…',
  'moves.play': '이 수 두기',

  'player.score': '{{score}}점',
  'player.captured': '잡은 기물: {{pieces}}',
};
