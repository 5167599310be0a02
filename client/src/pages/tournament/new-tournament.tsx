import '../club/club.css';
import './tournament.css';
import type { OwnClub } from '@turnhall/shared/protocol/club';
import { FORMATS, type Format } from '@turnhall/shared/protocol/tournament';
import { useEffect, useId, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { ownPath } from '../../browser/page-facts.ts';
import { clubPath, tournamentPath } from '../../room/room-path.ts';
import { api } from '../../session/api.ts';
import type { Session } from '../../session/session.ts';
import { Choices } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords } from '../../words/page-words.ts';
import { startClub } from '../club/entering.tsx';
import { PlanFields, twoSided, usePlan } from '../club/game-plan.tsx';
import { Check, t as clubWords, Fault, TextField } from '../club/parts.tsx';
import { durationText, Estimate, RoundsField, Select, t } from './parts.tsx';

/** With no more than these, everyone can meet everyone in as few rounds as a Swiss would want. */
const FEW_PEOPLE = 4;
const DAY = 86_400;

/** What can be chosen, in seconds, the usual one first. With turns of days, there is a turn's time to come. */
const TIMES = {
  live: {
    lengths: [1800, 600, 1200, 3600, 7200],
    breaks: [30, 10, 120, 300],
    showUps: [120, 30, 60, 300, 600, 6 * 3600],
  },
  slow: { lengths: [28 * DAY, 14 * DAY, 56 * DAY, 84 * DAY], breaks: [3600, DAY], showUps: [] },
};

const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

/** The choice if it is still on offer, and otherwise the usual one. */
const among = (values: number[], chosen?: number) => values.find((value) => value === chosen) ?? values[0];

interface Choice {
  name?: string;
  /** Empty for a new one. */
  club?: string;
  ownName?: string;
  people?: string;
  format?: Format;
  rounds?: number;
  twice?: boolean;
  length?: number;
  pause?: number | 'manual';
  showUp?: number;
  plays?: boolean;
}

function useOrganisedClubs({ token }: Session): OwnClub[] | undefined {
  const [clubs, setClubs] = useState<OwnClub[]>();
  useEffect(() => {
    void api
      .ownClubs(token)
      .then((answer) => setClubs(answer.ok ? answer.clubs.filter(({ role }) => role === 'organiser') : []));
  }, [token]);
  return clubs;
}

export function NewTournamentPage({ session }: { session: Session }) {
  const { connection, player } = session;
  const { route } = useLocation();
  const from = useRoute().query.club;
  const clubs = useOrganisedClubs(session);
  const plan = usePlan(twoSided);
  const [choice, setChoice] = useState<Choice>({});
  const [fault, setFault] = useState<string>();
  // One for the whole form, so that no second press makes a second club or tournament.
  const [id] = useState(() => connection.makeId());
  const peopleId = useId();
  const change = (changes: Choice) => setChoice({ ...choice, ...changes });

  const ready = typeof plan === 'object' ? plan : undefined;
  const { name = '', club = from ?? clubs?.[0]?.club ?? '', ownName = player.name, plays = !club } = choice;
  const people = Math.max(2, Math.round(Number(choice.people ?? 8)) || 0);
  const { format = people <= FEW_PEOPLE ? 'round-robin' : 'swiss' } = choice;
  const { lengths, breaks, showUps } =
    TIMES[ready?.rules.timing(ready.wish.options).kind === 'days' ? 'slow' : 'live'];
  const length = among(lengths, choice.length) ?? 0;
  const shape = {
    format,
    rounds: format === 'swiss' ? choice.rounds : undefined,
    twice: (format === 'round-robin' && choice.twice) || undefined,
    minutes: format === 'arena' ? length / 60 : undefined,
    breakSeconds: choice.pause === 'manual' ? undefined : among(breaks, choice.pause),
    showUpSeconds: among(showUps, choice.showUp),
  };

  async function make() {
    if (!ready || !clubs) return;
    if (connection.status === 'offline') return setFault(page('room.not-sent'));
    const host = club
      ? { ok: true as const, club }
      : await startClub(connection, { id, name: t('new.club-name', { name: ownName }), ownName });
    const made = host.ok
      ? await connection.request('tournament:create', {
          club: host.club,
          ...ready.wish,
          ...shape,
          name: name.trim() || undefined,
          id,
        })
      : host;
    if (!made.ok) return setFault(roomWords.error(made.error));
    const { tournament } = made;
    if (plays) await connection.request('tournament:command', { tournament, id, command: { type: 'enter' } });
    route(tournamentPath(tournament), true);
  }

  const back = from ? (
    <a href={clubPath(from)}>{page('club.back')}</a>
  ) : (
    <a href={ownPath('/')}>{page('lost.home')}</a>
  );
  return (
    <NarrowPage title={t('new.title')} aside={back}>
      {/* Outside the form, since the dialog of options has one of its own. */}
      <div class="panel stack">
        <PlanFields plan={plan} among={twoSided} />
      </div>
      <Form class="new-tournament panel stack" onSubmit={make}>
        <div>
          <label class="label" for={peopleId}>
            {t('new.people')}
          </label>
          <input
            id={peopleId}
            class="field"
            type="number"
            min={2}
            max={500}
            value={choice.people ?? people}
            onInput={({ currentTarget }) => change({ people: currentTarget.value })}
          />
        </div>
        <Choices
          legend={t('format')}
          values={FORMATS}
          chosen={format}
          onChoose={(format) => change({ format })}
        >
          {(each) => (
            <>
              {t(`format.${each}`)}
              <small>{t(`about.${each}`)}</small>
            </>
          )}
        </Choices>
        <div class="tournament-fields">
          {format === 'swiss' && (
            <RoundsField people={people} rounds={choice.rounds} onChoose={(rounds) => change({ rounds })} />
          )}
          {format === 'arena' ? (
            <Select
              label={t('new.length')}
              values={ascending(lengths)}
              chosen={length}
              onChoose={(length) => change({ length })}
            >
              {(seconds) => durationText(1000 * seconds)}
            </Select>
          ) : (
            <Select
              label={t('new.break')}
              values={[...ascending(breaks), undefined]}
              chosen={shape.breakSeconds}
              onChoose={(pause) => change({ pause: pause ?? 'manual' })}
            >
              {(seconds) =>
                seconds ? t('new.break-after', { time: durationText(1000 * seconds) }) : t('new.break-manual')
              }
            </Select>
          )}
          {shape.showUpSeconds !== undefined && (
            <Select
              label={t('new.show-up')}
              values={ascending(showUps)}
              chosen={shape.showUpSeconds}
              onChoose={(showUp) => change({ showUp })}
            >
              {(seconds) => durationText(1000 * seconds)}
            </Select>
          )}
          <TextField label={t('new.name')} value={name} isOptional onChange={(name) => change({ name })} />
          {!from && clubs && clubs.length > 0 && (
            <Select
              label={t('new.club')}
              values={[...clubs.map((each) => each.club), '']}
              chosen={club}
              onChoose={(club) => change({ club })}
            >
              {(code) => clubs.find((each) => each.club === code)?.name ?? t('new.new-club')}
            </Select>
          )}
          {clubs && !club && (
            <TextField
              label={clubWords('new.own-name')}
              value={ownName}
              onChange={(ownName) => change({ ownName })}
            />
          )}
        </div>
        {clubs && !club && <p class="hint">{t('new.club-hint')}</p>}
        {format === 'round-robin' && (
          <Check
            label={t('new.twice')}
            checked={choice.twice === true}
            onChange={(twice) => change({ twice })}
          />
        )}
        <Check label={t('new.play')} checked={plays} onChange={(plays) => change({ plays })} />
        {ready && (
          <Estimate plan={{ ...shape, options: ready.wish.options }} people={people} rules={ready.rules} />
        )}
        <Fault text={fault} />
        <button type="submit" class="button primary" disabled={!ready || !clubs}>
          {t('new.do')}
        </button>
      </Form>
    </NarrowPage>
  );
}
