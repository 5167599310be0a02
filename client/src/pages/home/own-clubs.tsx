import { mdiAccountGroupOutline } from '@mdi/js';
import type { OwnClub } from '@turnhall/shared/protocol/club';
import { useEffect, useState } from 'preact/hooks';
import { clubPath } from '../../room/room-path.ts';
import { api } from '../../session/api.ts';
import { linkStatus, type Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../words/page-words.ts';

export function OwnClubs({ session: { token } }: { session: Session }) {
  const [own, setOwn] = useState<{ token: string; clubs: OwnClub[] }>();
  const isOnline = linkStatus.value === 'online';
  useEffect(() => {
    if (isOnline)
      void api.ownClubs(token).then((answer) => answer.ok && setOwn({ token, clubs: answer.clubs }));
  }, [token, isOnline]);
  if (own?.token !== token || own.clubs.length === 0) return null;
  return (
    <div class="inbox">
      <section class="room-list panel" aria-label={t('club.yours')}>
        <h2>{t('club.yours')}</h2>
        <ul class="own-clubs">
          {own.clubs.map(({ club, name, role }) => (
            <li key={club}>
              <a class="turn-card" href={clubPath(club)}>
                <Icon path={mdiAccountGroupOutline} />
                <strong class="room-row-text">{name}</strong>
                {role === 'organiser' && <span class="tag">{t('club.organiser')}</span>}
              </a>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
