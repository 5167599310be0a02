import './event-marks.css';
import { figure } from '@turnhall/shared/battle/text';
import { ALLY_OF, type HeroSeat, type Weapon } from '@turnhall/shared/games/heroes/cast';
import { type AttackEvent, fateOf } from '@turnhall/shared/games/heroes/fight';
import { rageBehind, type Story, wasOpening } from '@turnhall/shared/games/heroes/story';
import { Burst, Flight, FloatingNumber, placeAt } from '../../battle/live/scene-marks.tsx';
import { PLACES } from '../arena/standing-hero.tsx';
import { type Prop, WeaponArt } from '../art/weapon-art.tsx';
import { type FightEvent, strikerOf } from '../fight-data.ts';
import { heroesWords, t } from '../words/screen-words.ts';

const PROJECTILES: Record<Weapon | 'fist', Prop> = {
  dagger: 'dagger',
  gun: 'bullet',
  mjolnir: 'mjolnir',
  shield: 'shield',
  bow: 'arrow',
  mark7: 'missile',
  fist: 'fist',
};

/** A noise, written out as a comic does. */
function Bang({ at, kind, word }: { at: HeroSeat; kind: string; word: string }) {
  return (
    <span class="comic-bang lettered" data-kind={kind} style={placeAt(PLACES[at])}>
      {word}
    </span>
  );
}

function Tags({ at, words }: { at: HeroSeat; words: (string | false | undefined)[] }) {
  return (
    <span class="comic-tags" style={placeAt(PLACES[at])}>
      {words.filter(Boolean).map((word) => (
        <span key={word} class="comic-box lettered">
          {word}
        </span>
      ))}
    </span>
  );
}

function Damage({ at, amount }: { at: HeroSeat; amount: number }) {
  const { x, y } = PLACES[at];
  return (
    <FloatingNumber at={{ x, y: y + 8 }} kind="damage">
      −{figure(amount)}
    </FloatingNumber>
  );
}

function AttackMarks({ story, attack }: { story: Story; attack: AttackEvent }) {
  const { seat, target, manner } = attack;
  const striker = strikerOf(attack);
  const rage = rageBehind(story, attack);
  return (
    <>
      {manner === 'shot' && <Burst at={PLACES[seat]} kind="muzzle" />}
      {rage > 0 && <Burst at={PLACES[seat]} kind="rage" />}
      <Flight from={PLACES[seat]} to={PLACES[target]}>
        <span class="comic-projectile" data-manner={manner}>
          <WeaponArt prop={PROJECTILES[striker]} />
        </span>
      </Flight>
      {(attack.guarded || attack.blocked) && <Burst at={PLACES[target]} kind="guard" />}
      {(attack.critical || attack.finisher || attack.focused) && (
        <Burst at={PLACES[target]} kind="critical" />
      )}
      <Bang at={target} kind={manner} word={t(`bang.${attack.blocked ? 'blocked' : striker}`)} />
      {!attack.blocked && <Damage at={target} amount={attack.damage} />}
      <Tags
        at={seat}
        words={[
          wasOpening(story, attack) && t('tag.opening'),
          rage > 0 && t('tag.rage', { amount: rage }),
          attack.counter && t('tag.counter'),
          attack.last && t('tag.last'),
        ]}
      />
      <Tags
        at={target}
        words={[
          attack.guarded && t('tag.guarded'),
          attack.critical && t('tag.critical'),
          attack.finisher && t('tag.finisher'),
        ]}
      />
    </>
  );
}

/** What an event draws over the arena while its cue plays. */
export function EventMarks({ story, event }: { story: Story; event: FightEvent }) {
  switch (event.type) {
    case 'attack':
      return <AttackMarks story={story} attack={event} />;
    case 'splash':
      return (
        <>
          <Flight from={PLACES[ALLY_OF[event.target]]} to={PLACES[event.target]}>
            <span class="comic-projectile">
              <WeaponArt prop="bolt" />
            </span>
          </Flight>
          <Bang at={event.target} kind="splash" word={t('bang.splash')} />
          <Damage at={event.target} amount={event.damage} />
        </>
      );
    case 'guard':
      return (
        <>
          <Burst at={PLACES[event.seat]} kind="guard" />
          {!event.hidden && <Burst at={PLACES[ALLY_OF[event.seat]]} kind="guard" />}
          <Tags at={event.seat} words={[t(event.hidden ? 'tag.hidden' : 'tag.guard')]} />
        </>
      );
    case 'stance':
      return event.only ? null : (
        <Tags
          at={event.seat}
          words={[t(`tag.${fateOf(event)}`, { stance: heroesWords.stance(event.stance) })]}
        />
      );
    case 'out':
      return <Bang at={event.seat} kind="out" word={t('bang.out')} />;
    case 'pick':
    case 'team-up':
    case 'fight':
    case 'round':
    case 'unlock':
      return null;
  }
}
