import type { Korean } from '@turnhall/shared/words/translator';
import type { en } from './en.ts';

export const ko: Korean<typeof en> = {
  title: '내 플레이어',
  'carry.title': '다른 기기에서 하기',
  'carry.hint': '다른 기기에서 링크를 열면 그 기기도 {{name, 이/가}} 돼요. 자리와 지난 게임도 그대로예요.',
  'carry.make': '링크 만들기',
  'carry.again': '새 링크 만들기',
  'carry.link': '다른 기기에서 열 링크',
  'carry.qr': '다른 기기에서 열 링크의 QR 코드',
  'carry.warning':
    '남에게 보여 주지 마세요. 여는 사람이 누구든 내 플레이어가 돼요. 5분 안에 한 번만 쓸 수 있어요.',
  'carry.expired': '링크가 만료됐어요.',
  'arrive.title': '플레이어를 이 기기로 가져올까요?',
  'arrive.hint':
    '이 기기는 지금 {{name, 으로/로}} 참가하고 있어요. 링크의 플레이어로 바꾸면 {{name}}의 자리와 지난 게임은 이 기기에서 더 볼 수 없어요.',
  'arrive.warning': '내가 직접 만든 링크일 때만 계속하세요.',
  'arrive.confirm': '플레이어 바꾸기',
  'arrive.keep': '{{name}} 그대로 쓰기',
  'arrive.done': '이제 이 기기에서 {{name, 으로/로}} 참가해요.',
  'delete.title': '플레이어 삭제',
  'delete.hint': '서버에서 {{name, 을/를}} 지우고, 새 이름으로 다시 시작해요.',
  'delete.do': '내 플레이어 삭제…',
  'delete.question': '{{name, 을/를}} 삭제할까요?',
  'delete.goes': '사라지는 것:',
  'delete.what-goes':
    '모든 기기의 이 플레이어, 지난 게임 목록, 내가 쓴 채팅이 사라져요. 끝나지 않은 게임도 이어 할 수 없어요.',
  'delete.stays': '남는 것:',
  'delete.what-stays': '내가 참가한 게임은 다른 사람의 기록이기도 해서, 내 이름과 둔 수가 그대로 남아요.',
  'delete.final': '되돌릴 수 없어요.',
  'delete.confirm': '삭제할게요',
  'delete.done': '플레이어를 삭제했어요.',
};
