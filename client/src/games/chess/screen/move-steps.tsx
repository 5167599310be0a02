import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast } from '@mdi/js';
import type { Browsing } from '../play/use-browsing.ts';
import { t } from '../words/screen-words.ts';
import { ToolButton } from './tool-button.tsx';

export function MoveSteps({ shown: { ply }, isLatest, goTo }: Browsing) {
  return (
    <>
      <ToolButton path={mdiPageFirst} label={t('moves.first')} isIdle={ply === 0} onClick={() => goTo(0)} />
      <ToolButton
        path={mdiChevronLeft}
        label={t('moves.previous')}
        isIdle={ply === 0}
        onClick={() => goTo(ply - 1)}
      />
      <ToolButton
        path={mdiChevronRight}
        label={t('moves.next')}
        isIdle={isLatest}
        onClick={() => goTo(ply + 1)}
      />
      <ToolButton
        path={mdiPageLast}
        label={t('moves.last')}
        isIdle={isLatest}
        onClick={() => goTo(Infinity)}
      />
    </>
  );
}
