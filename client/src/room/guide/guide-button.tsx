import { mdiBookOpenOutline } from '@mdi/js';
import { Icon } from '../../ui/icon.tsx';
import { wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { useGuide } from './use-guide.tsx';

const t = wordsOf('guide');

/** `isQuiet` is for a lobby's dark stage. */
export function GuideButton({ room, isQuiet = false }: { room: Room; isQuiet?: boolean }) {
  const { open, dialog } = useGuide(room);
  if (room.game.isGuideless) return null;
  return (
    <>
      <button type="button" class={isQuiet ? 'button small quiet' : 'button small'} onClick={open}>
        <Icon path={mdiBookOpenOutline} />
        {t('open')}
      </button>
      {dialog}
    </>
  );
}
