import { mdiContentCopy } from '@mdi/js';
import type { Position } from '@turnhall/shared/games/chess/board';
import { makeFen } from '@turnhall/shared/games/chess/fen';
import { useState } from 'preact/hooks';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { IconButton } from '../../../ui/icon.tsx';
import { t } from '../words.ts';

export function FenButton({ position }: { position: Position }) {
  // Taken at the press, since the game may move on behind the dialog.
  const [fen, setFen] = useState<string>();
  return (
    <>
      <IconButton path={mdiContentCopy} label={t('fen.copy')} onClick={() => setFen(makeFen(position))} />
      {fen && (
        <Dialog title={t('fen.title')} onClose={() => setFen(undefined)}>
          <CopyField label={t('form.fen')} text={fen} copied={t('fen.copied')} hint={t('fen.hint')} />
        </Dialog>
      )}
    </>
  );
}
