import './draft.css';
import { HEROES } from '@turnhall/shared/games/heroes/cast';
import type { Fight } from '@turnhall/shared/games/heroes/fight';
import type { Room } from '../../../room/room.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { holderOf, moverOf } from '../../battle/unit/holder.ts';
import type { Command } from '../turn/use-command.ts';
import { t } from '../words/screen-words.ts';
import { HeroCard } from './hero-card.tsx';

const battleText = wordsOf('battle');

function promptOf(room: Room, { actor, isPending }: Command): string {
  const [seat] = room.state.toAct;
  if (seat === undefined) return t('draft.stopped');
  if (isPending) return battleText('action.sending');
  return actor ? t('draft.yours') : t('draft.theirs', { name: moverOf(holderOf(room, seat)) });
}

export function Draft({ room, fight, command }: { room: Room; fight: Fight; command: Command }) {
  const prompt = promptOf(room, command);
  return (
    <section class="hero-draft comic comic-page" aria-label={t('draft.title')}>
      <p class="draft-prompt comic-box lettered">{prompt}</p>
      {HEROES.map((hero) => (
        <HeroCard key={hero} fight={fight} hero={hero} command={command} whyNot={prompt} />
      ))}
    </section>
  );
}
