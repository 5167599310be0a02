import { mdiClose } from '@mdi/js';
import { teamsOf } from '@turnhall/shared/contract/game';
import { fewestSides } from '@turnhall/shared/contract/sides';
import { busyMembers, membersAt } from '@turnhall/shared/protocol/club';
import { useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { namesOf } from '../../room/club/decide-button.tsx';
import type { Club } from '../../room/club/use-club.ts';
import { roomPath } from '../../room/room-path.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page } from '../../words/page-words.ts';
import { type Plan, PlanFields, twoSided, usePlan } from './game-plan.tsx';
import { byName, Check, Fault, Section, t } from './parts.tsx';

// Opening a club's tables: a member's challenge, and an organiser's pairing or seating.

export function ChallengeDialog({ club, rival, onClose }: { club: Club; rival: string; onClose(): void }) {
  const { route } = useLocation();
  const plan = usePlan(twoSided);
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
      <PlanFields plan={plan} among={twoSided} />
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

  const filled = Object.entries(teams).filter(([, people]) => people.length > 0);

  async function open() {
    if (await club.send({ type: 'table', ...wish, teams: Object.fromEntries(filled) }, setFault)) onClose();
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
        disabled={filled.length < fewestSides(rules)}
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
  const hasTeams = ready?.game.sides === 2 && ready.rules.seats.length > teamsOf(ready.rules.seats).length;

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

  const isIdle = !ready || free.length < fewestSides(ready.rules);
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
          {t(ready && ready.game.sides !== 2 ? 'start.tables' : 'start.pair')}
        </button>
        <button type="button" class="button" disabled={!ready} onClick={() => setSeating(true)}>
          {t('start.seat')}
        </button>
      </div>
      {isSeating && ready && <SeatingDialog club={club} plan={ready} onClose={() => setSeating(false)} />}
    </Section>
  );
}
