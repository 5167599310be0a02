import { mdiClose } from '@mdi/js';
import { signal } from '@preact/signals';
import { type Game, teamsOf } from '@turnhall/shared/contract/game';
import { busyMembers, membersAt } from '@turnhall/shared/protocol/club';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { games } from '../../games/list.ts';
import { namesOf } from '../../room/club/decide-button.tsx';
import type { Club } from '../../room/club/use-club.ts';
import { type GameEntry, type GameModule, useCode } from '../../room/game-entry.ts';
import { loadRules } from '../../room/load-rules.ts';
import { roomPath } from '../../room/room-path.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page } from '../../words/page-words.ts';
import { byName, Check, Fault, GameChoice, Section, t } from './parts.tsx';

// Opening a club's tables: a member's challenge, and an organiser's pairing or seating.

/** What was last chosen on this page, so that the next round is one press. */
const choice = signal<{ game?: GameEntry; options: Record<string, object>; rated: boolean }>({
  options: {},
  rated: true,
});

interface Plan {
  game: GameEntry;
  module: GameModule;
  rules: Game;
  /** The fields of a `table` or a `pair` command. */
  wish: { game: string; options: object; rated: boolean };
}

/** The chosen game, once its code has come. */
function usePlan(): Plan | 'loading' | 'failed' {
  const { game = games[0], options, rated } = choice.value;
  const module = useCode(game);
  const [rules, setRules] = useState<Game | 'failed'>();
  useEffect(() => {
    if (game) loadRules(game).then(setRules, () => setRules('failed'));
  }, [game]);
  if (module === 'failed' || rules === 'failed') return 'failed';
  if (!game || module === 'loading' || rules?.id !== game.id) return 'loading';
  const chosen = options[game.id] ?? rules.options.parse(game.quickChoices[0]?.options ?? {});
  return { game, module, rules, wish: { game: game.id, options: chosen, rated } };
}

function PlanFields({ plan }: { plan: ReturnType<typeof usePlan> }) {
  const [isEditing, setEditing] = useState(false);
  const { game = games[0], rated } = choice.value;
  const change = (changes: Partial<typeof choice.value>) => {
    choice.value = { ...choice.value, ...changes };
  };

  function keep(id: string, options: object) {
    change({ options: { ...choice.value.options, [id]: options } });
    setEditing(false);
  }

  return (
    <>
      {game && <GameChoice game={game} onChoose={(game) => change({ game })} />}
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

export function ChallengeDialog({ club, rival, onClose }: { club: Club; rival: string; onClose(): void }) {
  const { route } = useLocation();
  const plan = usePlan();
  const [fault, setFault] = useState<string>();
  // Tossed once, so that a second press sends the same command and is dropped.
  const [isFirst] = useState(() => Math.random() < 0.5);

  async function send({ rules, wish }: Plan) {
    const people = isFirst ? [club.own?.id, rival] : [rival, club.own?.id];
    const teams = Object.fromEntries(
      teamsOf(rules.seats).map((team, index) => [team, [people[index] ?? '']]),
    );
    const answer = await club.send({ type: 'table', ...wish, teams, challenge: true }, setFault);
    if (answer?.room) route(roomPath(answer.room));
  }

  return (
    <Dialog title={t('challenge.of', { name: club.members[rival]?.name ?? '' })} onClose={onClose}>
      <PlanFields plan={plan} />
      <Fault text={fault} />
      <button
        type="button"
        class="button primary"
        disabled={typeof plan !== 'object'}
        onClick={() => typeof plan === 'object' && send(plan)}
      >
        {t('challenge.send')}
      </button>
    </Dialog>
  );
}

function SeatingDialog({
  club,
  plan: { rules, module, wish },
  onClose,
}: {
  club: Club;
  plan: Plan;
  onClose(): void;
}) {
  const [teams, setTeams] = useState(() =>
    Object.fromEntries(teamsOf(rules.seats).map((team): [string, string[]] => [team, []])),
  );
  const [fault, setFault] = useState<string>();
  const busy = busyMembers(club);
  const rank = (id: string) => (busy.has(id) ? 1 : club.here.has(id) ? 0 : 2);
  const others = Object.keys(club.members)
    .filter((id) => !membersAt({ teams }).includes(id))
    .sort(byName(club))
    .sort((a, b) => rank(a) - rank(b));
  const noteOf = (id: string) =>
    busy.has(id) ? ` (${t('playing')})` : club.here.has(id) ? '' : ` (${page('room.away')})`;

  async function open() {
    if (await club.send({ type: 'table', ...wish, teams }, setFault)) onClose();
  }

  return (
    <Dialog title={t('seat.title')} onClose={onClose}>
      {Object.entries(teams).map(([team, people]) => (
        <fieldset key={team}>
          <legend class="label">{module.words.team(team)}</legend>
          {people.map((id) => (
            <div key={id} class="club-row">
              <strong class="club-row-text">{namesOf(club, [id])}</strong>
              <IconButton
                path={mdiClose}
                label={t('seat.drop', { name: namesOf(club, [id]) })}
                onClick={() => setTeams({ ...teams, [team]: people.filter((each) => each !== id) })}
              />
            </div>
          ))}
          {people.length < rules.seats.filter((seat) => seat.team === team).length && (
            <select
              class="member-choice field"
              aria-label={module.words.team(team)}
              value=""
              onChange={({ currentTarget: { value } }) =>
                value && setTeams({ ...teams, [team]: [...people, value] })
              }
            >
              <option value="">{t('seat.add')}</option>
              {others.map((id) => (
                <option key={id} value={id}>
                  {namesOf(club, [id]) + noteOf(id)}
                </option>
              ))}
            </select>
          )}
        </fieldset>
      ))}
      <Fault text={fault} />
      <button
        type="button"
        class="button primary"
        disabled={Object.values(teams).some((people) => people.length === 0)}
        onClick={open}
      >
        {page('home.create')}
      </button>
    </Dialog>
  );
}

export function StartSection({ club }: { club: Club }) {
  const plan = usePlan();
  const [withOrganisers, setWithOrganisers] = useState(false);
  const [isSeating, setSeating] = useState(false);
  const latest = useRef(club);
  latest.current = club;
  const busy = busyMembers(club);
  const free = [...club.here].filter((id) => {
    const role = club.members[id]?.role;
    return role && !busy.has(id) && (withOrganisers || role === 'member');
  });
  const ready = typeof plan === 'object' ? plan : undefined;
  const hasTeams = ready && ready.rules.seats.length > teamsOf(ready.rules.seats).length;

  async function pair(inTeams: boolean) {
    const rooms = ready && (await club.send({ type: 'pair', ...ready.wish, members: free, inTeams }))?.rooms;
    if (!rooms) return;
    // After the render that brings the new tables.
    await new Promise((resolve) => setTimeout(resolve));
    const seated = rooms.flatMap((room) => membersAt(latest.current.tables[room] ?? { teams: {} }));
    const left = free.filter((id) => !seated.includes(id));
    const leftOut = left.length > 0 ? t('start.left-out', { names: namesOf(club, left) }) : '';
    toast(`${t('start.opened', { count: rooms.length })} ${leftOut}`.trim());
  }

  const isIdle = !ready || free.length < 2;
  return (
    <Section title={t('start.title')}>
      <PlanFields plan={plan} />
      <Check label={t('start.organisers')} checked={withOrganisers} onChange={setWithOrganisers} />
      <p>{t('start.free', { count: free.length })}</p>
      <div class="club-buttons">
        {hasTeams && (
          <button type="button" class="button primary" disabled={isIdle} onClick={() => pair(true)}>
            {t('start.split')}
          </button>
        )}
        <button
          type="button"
          class={hasTeams ? 'button' : 'button primary'}
          disabled={isIdle}
          onClick={() => pair(false)}
        >
          {t('start.pair')}
        </button>
        <button type="button" class="button" disabled={!ready} onClick={() => setSeating(true)}>
          {t('start.seat')}
        </button>
      </div>
      {isSeating && ready && <SeatingDialog club={club} plan={ready} onClose={() => setSeating(false)} />}
    </Section>
  );
}
