import { mdiPrinterOutline } from '@mdi/js';
import { useEngagement } from '../../browser/attention.ts';
import type { Club } from '../../room/club/use-club.ts';
import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { QrCode } from '../../room/invitation/qr-code.tsx';
import { clubPath } from '../../room/room-path.ts';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page } from '../../words/page-words.ts';
import { byName, Section, t } from './parts.tsx';

export interface IssuedCard {
  name: string;
  text: string;
}

/** The card stands after the `#`, which a browser sends to no server and so to no log. */
function Card({ club, url, card: { name, text } }: { club: Club; url: string; card: IssuedCard }) {
  return (
    <div class="club-card">
      <QrCode text={`${url}#${text}`} label={t('cards.qr', { name })} />
      <div>
        <span>{club.name}</span>
        <strong>{name}</strong>
        <code>{text}</code>
      </div>
      <p>
        {t('cards.how')} <span>{url}</span>
      </p>
    </div>
  );
}

export function SingleCard({ club, card }: { club: Club; card: IssuedCard }) {
  const { url, reach } = useInvitationLink(clubPath(club.code));
  return (
    <>
      <Card club={club} url={url} card={card} />
      <div class="invitation">
        <CopyField
          label={t('cards.link', { name: card.name })}
          text={`${url}#${card.text}`}
          copied={page('invite.copied')}
          hint={reach && page(`invite.${reach}`)}
        />
      </div>
    </>
  );
}

export function CardSheet({ club, cards, onDone }: { club: Club; cards: IssuedCard[]; onDone(): void }) {
  const { url, reach } = useInvitationLink(clubPath(club.code));
  useEngagement(true);
  return (
    <NarrowPage title={t('cards.title')} aside={null}>
      <div class="notice not-printed">
        <p>
          {t('cards.once')} {reach && page(`invite.${reach}`)}
        </p>
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon path={mdiPrinterOutline} />
          {t('cards.print')}
        </button>
        <button type="button" class="button" onClick={onDone}>
          {t('cards.done')}
        </button>
      </div>
      <ul class="card-sheet">
        {cards.map((card) => (
          <li key={card.text}>
            <Card club={club} url={url} card={card} />
          </li>
        ))}
      </ul>
    </NarrowPage>
  );
}

/** Organisers' places are left off a sheet, which lies about in a classroom. */
export function CardsSection({ club, onIssued }: { club: Club; onIssued(cards: IssuedCard[]): void }) {
  const all = Object.keys(club.members)
    .filter((id) => club.members[id]?.role === 'member')
    .sort(byName(club));
  const waiting = all.filter((id) => !club.members[id]?.player);
  if (all.length === 0) return null;

  async function issue(members: string[]) {
    const cards = (await club.send({ type: 'cards', members }))?.cards;
    if (cards)
      onIssued(cards.map((text, index) => ({ text, name: club.members[members[index] ?? '']?.name ?? '' })));
  }

  const offer = (which: 'waiting' | 'all', members: string[]) => (
    <ConfirmedButton
      class="button"
      title={t('cards.question')}
      hint={t('cards.ends')}
      action={t('cards.make')}
      onConfirm={() => issue(members)}
    >
      {t(`cards.${which}`, { number: members.length })}
    </ConfirmedButton>
  );
  return (
    <Section title={t('cards.title')}>
      <p>{t('cards.hint')}</p>
      <div class="club-buttons">
        {waiting.length > 0 && waiting.length < all.length && offer('waiting', waiting)}
        {offer('all', all)}
      </div>
    </Section>
  );
}
