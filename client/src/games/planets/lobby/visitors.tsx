import type { RuleSet } from '@turnhall/shared/battle/rules';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { BodyArt } from '../art/body-art.tsx';
import { warWords } from '../screen/words.ts';
import { Profile } from './profile.tsx';

const t = wordsOf('planetsLobby');

const VISITORS = ['sun', 'blackhole'] as const;

/** The two who have no seat, and can be met all the same. */
export function Visitors({ rules }: { rules: RuleSet }) {
  const [met, setMet] = useState<(typeof VISITORS)[number]>();
  return (
    <div class="cast-visitors">
      <p>{t('may-visit')}</p>
      {VISITORS.map((visitor) => (
        <button key={visitor} type="button" onClick={() => setMet(visitor)}>
          <BodyArt body={visitor} />
          {warWords.seat(visitor)}
        </button>
      ))}
      {met && (
        <Dialog title={warWords.seat(met)} onClose={() => setMet(undefined)}>
          <Profile body={met} rules={rules} />
        </Dialog>
      )}
    </div>
  );
}
