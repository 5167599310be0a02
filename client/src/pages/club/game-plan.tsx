import { signal } from '@preact/signals';
import type { Game } from '@turnhall/shared/contract/game';
import { useMemo, useState } from 'preact/hooks';
import { games } from '../../games/list.ts';
import { type GameEntry, type GameModule, useCode } from '../../room/game-entry.ts';
import { loadRules } from '../../room/load-rules.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { t as page } from '../../words/page-words.ts';
import { Check, Fault, GameChoice, t } from './parts.tsx';

// Choosing the game and the options of a club's table or tournament.

/** What was last chosen on this page, so that the next round is one press. */
const choice = signal<{ game?: GameEntry; options: Record<string, object>; rated: boolean }>({
  options: {},
  rated: true,
});

export interface Plan {
  game: GameEntry;
  module: GameModule;
  rules: Game;
  /** The fields that a table, a pairing and a tournament all have. */
  wish: { game: string; options: object; rated: boolean };
}

const chosenOf = (among: readonly GameEntry[]) =>
  among.find((game) => game === choice.value.game) ?? among[0];

/** The games that two people can play against each other. */
export const twoSided = games.filter(({ sides }) => sides === 2);

/** The chosen game, once its code has come. */
export function usePlan(among = games): Plan | 'loading' | 'failed' {
  const { options, rated } = choice.value;
  const game = chosenOf(among);
  const module = useCode(game);
  const rules = useCode(useMemo(() => game && { load: () => loadRules(game) }, [game]));
  if (module === 'failed' || rules === 'failed') return 'failed';
  if (!game || module === 'loading' || rules === 'loading') return 'loading';
  const chosen = options[game.id] ?? rules.options.safeParse(game.quickChoices[0]?.options ?? {}).data ?? {};
  return { game, module, rules, wish: { game: game.id, options: chosen, rated } };
}

export function PlanFields({
  plan,
  among = games,
}: {
  plan: ReturnType<typeof usePlan>;
  among?: readonly GameEntry[];
}) {
  const [isEditing, setEditing] = useState(false);
  const [game, { rated }] = [chosenOf(among), choice.value];
  const change = (changes: Partial<typeof choice.value>) => {
    choice.value = { ...choice.value, ...changes };
  };

  function keep(id: string, options: object) {
    change({ options: { ...choice.value.options, [id]: options } });
    setEditing(false);
  }

  return (
    <>
      {game && <GameChoice among={among} game={game} onChoose={(game) => change({ game })} />}
      <Fault text={plan === 'failed' ? page('lost.part-hint') : undefined} />
      <div class="club-options">
        <strong>{typeof plan === 'object' && plan.game.describe(plan.wish.options)}</strong>
        <button type="button" class="button small" onClick={() => setEditing(true)}>
          {t('start.options')}
        </button>
      </div>
      <Check label={t('start.rated')} checked={rated} onChange={(rated) => change({ rated })} />
      {isEditing && typeof plan === 'object' && (
        <Dialog title={plan.game.title()} onClose={() => setEditing(false)}>
          <plan.module.OptionsForm
            initial={plan.wish.options}
            isSeatless
            onSubmit={({ options }) => keep(plan.game.id, options)}
          >
            <button type="submit" class="button primary">
              {t('start.options-save')}
            </button>
          </plan.module.OptionsForm>
        </Dialog>
      )}
    </>
  );
}
