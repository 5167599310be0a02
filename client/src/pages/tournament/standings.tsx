import { mdiTrophy } from '@mdi/js';
import { type Standing, type Term, TIEBREAKS } from '@turnhall/shared/tournaments/standings';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { byName, t as clubWords, Section } from '../club/parts.tsx';
import { pointsText, t, useRows } from './parts.tsx';
import type { Tournament } from './use-tournament.ts';

type Props = { tournament: Tournament };

/** The most names shown where several people share a step of the podium. */
const NAMES_ON_A_STEP = 4;

function FigureHeadings({ tournament }: Props) {
  return [
    <th key="points" scope="col">
      <abbr title={t('points')}>{t('points.short')}</abbr>
    </th>,
    ...TIEBREAKS[tournament.format].map((name) => (
      <th key={name} scope="col">
        <abbr title={t(`tie.${name}`)}>{t(`short.${name}`)}</abbr>
      </th>
    )),
  ];
}

function TermCell({ term }: { term?: Term }) {
  if (!term?.cut) return <td>{term && pointsText(term.value)}</td>;
  return (
    <td>
      <s>{pointsText(term.value)}</s>
      <span class="unseen"> {t('sum.cut')}</span>
    </td>
  );
}

/** One entrant's games, with what each adds to their points and to each tie-break. */
function SumsDialog({ tournament, row, onClose }: Props & { row: Standing; onClose(): void }) {
  const { format, nameOf, club, status, entrants } = tournament;
  const { member, terms, points, tiebreaks, recounts = [] } = row;
  const names = TIEBREAKS[format];
  const opponentOf = ({ opponent, unplayed }: Term) =>
    [opponent && nameOf(opponent), unplayed && `(${t(`unplayed.${unplayed}`)})`].filter(Boolean).join(' ');
  return (
    <Dialog title={nameOf(member)} onClose={onClose}>
      {status !== 'open' && (
        <table class="tournament-sums club-ladder">
          <thead>
            <tr>
              <th scope="col">{t('games.board')}</th>
              <th scope="col">{t('sum.opponent')}</th>
              <FigureHeadings tournament={tournament} />
            </tr>
          </thead>
          <tbody>
            {terms.points?.map((term, index) => (
              <tr key={index}>
                <td>{format === 'arena' ? index + 1 : term.round}</td>
                <th scope="row">{opponentOf(term)}</th>
                <TermCell term={term} />
                {names.map((name) => (
                  <TermCell key={name} term={terms[name]?.find(({ round }) => round === term.round)} />
                ))}
              </tr>
            ))}
            <tr>
              <td />
              <th scope="row">{t('sum.total')}</th>
              {[points, ...Object.values(tiebreaks)].map((total, index) => (
                <td key={index}>{pointsText(total)}</td>
              ))}
            </tr>
          </tbody>
        </table>
      )}
      {recounts.length > 0 && <p>{t('sum.recount', { points: recounts.map(pointsText).join(', ') })}</p>}
      {status !== 'open' && (
        <div class="tournament-rules hint">
          {names.map((name) => (
            <p key={name}>
              <strong>{t(`tie.${name}`)}.</strong> {t(`rule.${name}`)}
            </p>
          ))}
          {format === 'swiss' && <p>{t('rule.unplayed')}</p>}
        </div>
      )}
      {club.isOrganiser && status !== 'ended' && !entrants[member]?.withdrawn && (
        <button
          type="button"
          class="button"
          onClick={() => tournament.send({ type: 'withdraw', member }).then(onClose)}
        >
          {t('withdraw.of', { name: nameOf(member) })}
        </button>
      )}
    </Dialog>
  );
}

/** Before the start, the entrants alone. The reader's own row is always shown. */
export function Standings({ tournament }: Props) {
  const { standings, status, format, own, entrants, nameOf, club } = tournament;
  const [opened, setOpened] = useState<string>();
  const { shown, more } = useRows(standings.length);
  const isOpen = status === 'open';
  const compare = byName(club);
  const rows = isOpen ? standings.toSorted((a, b) => compare(a.member, b.member)) : standings;
  const openedRow = rows.find(({ member }) => member === opened);
  const nameCell = (member: string) =>
    isOpen && !club.isOrganiser ? (
      nameOf(member)
    ) : (
      <button type="button" class="tournament-name" onClick={() => setOpened(member)}>
        {nameOf(member)}
      </button>
    );
  return (
    <Section title={t(isOpen ? 'entrants' : 'standings')} aside={<span class="tag">{rows.length}</span>}>
      {rows.length === 0 ? (
        <p class="hint">{t('entrants.none')}</p>
      ) : (
        <table class="tournament-standings club-ladder" data-open={isOpen || undefined}>
          <thead>
            <tr>
              <th scope="col">{clubWords('ladder.rank')}</th>
              <th scope="col">{clubWords('ladder.name')}</th>
              {isOpen ? <td /> : <FigureHeadings tournament={tournament} />}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ member, rank, points, tiebreaks }, index) =>
              index < shown || member === own ? (
                <tr key={member} data-own={member === own || undefined}>
                  <td>{isOpen ? index + 1 : rank}</td>
                  <th scope="row">
                    {nameCell(member)}{' '}
                    {entrants[member]?.withdrawn && <span class="tag">{t('withdrawn')}</span>}
                  </th>
                  {isOpen ? (
                    <td class="hint">{club.here.has(member) && clubWords('here')}</td>
                  ) : (
                    [points, ...Object.values(tiebreaks)].map((figure, column) => (
                      <td key={column}>{pointsText(figure)}</td>
                    ))
                  )}
                </tr>
              ) : null,
            )}
          </tbody>
        </table>
      )}
      {more}
      {format === 'arena' && <p class="hint">{t('rule.arena')}</p>}
      {!isOpen && format !== 'knockout' && <p class="hint off-projector">{t('standings.hint')}</p>}
      {openedRow && (
        <SumsDialog tournament={tournament} row={openedRow} onClose={() => setOpened(undefined)} />
      )}
    </Section>
  );
}

/** The first three places, without anyone who entered but never came to a game. */
export function Podium({ tournament: { standings, closing, format, round, rounds, nameOf } }: Props) {
  const hasCome = ({ terms }: Standing) =>
    terms.points?.some(({ unplayed, value }) => !unplayed || (unplayed === 'forfeit' && value > 0));
  const placed = standings.filter(
    (row) => row.rank <= 3 && (hasCome(row) || (row.rank === 1 && format === 'knockout' && round > 0)),
  );
  const isEarly =
    closing !== undefined && closing !== 'complete' && (round !== rounds || format === 'knockout');
  return (
    <section class="tournament-podium panel stack" aria-label={t('ended.complete')}>
      <h2>{t('ended.complete')}</h2>
      {isEarly && <p>{t(`ended.${closing}`)}</p>}
      <ol>
        {[1, 2, 3].map((rank) => {
          const people = placed.filter((row) => row.rank === rank);
          const names = people.slice(0, NAMES_ON_A_STEP).map(({ member }) => nameOf(member));
          return people[0] ? (
            <li key={rank} data-rank={rank} aria-label={t('place', { rank })}>
              {rank === 1 && <Icon path={mdiTrophy} />}
              <strong>{[...names, ...(people.length > names.length ? ['…'] : [])].join(', ')}</strong>
              <div>
                <span>{rank}</span>
                {format !== 'knockout' && `${t('points')} ${pointsText(people[0].points)}`}
              </div>
            </li>
          ) : null;
        })}
      </ol>
    </section>
  );
}
