import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { momentQuery, roomPath } from '../../room/room-path.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t as page, wordsOf } from '../../words/page-words.ts';

const t = wordsOf('replay');

export function MomentLink({ code, v, onClose }: { code: string; v: number; onClose(): void }) {
  const { url, reach } = useInvitationLink(roomPath(code));
  return (
    <Dialog title={t('link')} onClose={onClose}>
      <CopyField
        label={t('link-field')}
        text={url + momentQuery(v)}
        copied={page('invite.copied')}
        hint={reach ? page(`invite.${reach}`) : t('link-hint')}
      />
    </Dialog>
  );
}
