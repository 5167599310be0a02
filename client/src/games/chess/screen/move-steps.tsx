import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast, mdiSwapVertical } from '@mdi/js';
import { IconButton } from '../../../ui/icon.tsx';
import type { Browsing } from '../play/use-browsing.ts';
import { t } from '../words.ts';

export function FlipButton({ onFlip }: { onFlip(): void }) {
  return <IconButton path={mdiSwapVertical} label={t('board.flip')} onClick={onFlip} />;
}

export function MoveSteps({
  shown: { ply },
  isLatest,
  goTo,
}: Omit<Browsing, 'shown'> & { shown: { ply: number } }) {
  return (
    <>
      <IconButton path={mdiPageFirst} label={t('moves.first')} isIdle={ply === 0} onClick={() => goTo(0)} />
      <IconButton
        path={mdiChevronLeft}
        label={t('moves.previous')}
        repeats
        isIdle={ply === 0}
        onClick={() => goTo(ply - 1)}
      />
      <IconButton
        path={mdiChevronRight}
        label={t('moves.next')}
        repeats
        isIdle={isLatest}
        onClick={() => goTo(ply + 1)}
      />
      <IconButton
        path={mdiPageLast}
        label={t('moves.last')}
        isIdle={isLatest}
        onClick={() => goTo(Infinity)}
      />
    </>
  );
}
