import { mdiGavel } from '@mdi/js';
import type { ClubTable } from '@turnhall/shared/protocol/club';
import { useState } from 'preact/hooks';
import { Choices } from '../../ui/choices.tsx';
import { Confirmation } from '../../ui/confirmation.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import type { Club } from './use-club.ts';

const t = wordsOf('club');

export function namesOf({ members }: Club, team: string[] = []): string {
  return team.map((id) => members[id]?.name ?? '?').join(', ');
}

export function sidesOf(club: Club, { teams }: ClubTable): string {
  return Object.values(teams)
    .map((team) => namesOf(club, team))
    .join(page('hall.versus'));
}

/** Lets an organiser end one of the club's games, with a result of their choice or none. */
export function DecideButton({ club, room }: { club: Club; room: string }) {
  const table = club.tables[room];
  const [verdict, setVerdict] = useState<number>();
  if (!table || !club.isOrganiser) return null;
  const verdicts = [
    { label: t(table.tournament ? 'decide.both-lose' : 'decide.abort'), abort: true },
    ...Object.entries(table.teams).map(([winner, team]) => ({
      label: t('decide.win', { names: namesOf(club, team) }),
      winner,
    })),
    ...(table.started ? [{ label: t('decide.draw') }] : []),
  ];

  /** A tournament's own command, so that its page says who decided. */
  async function setResult(tournament: string, { winner, abort }: { winner?: string; abort?: boolean }) {
    const { connection } = club.session;
    if (connection.status === 'offline') return toast(page('room.not-sent'));
    const [first] = Object.keys(table?.teams ?? {});
    const result = winner === undefined ? (abort ? '0-0' : 'draw') : winner === first ? '1-0' : '0-1';
    const command = { type: 'result', room, result, forfeit: !table?.started } as const;
    const answer = await connection.request('tournament:command', {
      tournament,
      id: connection.makeId(),
      command,
    });
    if (!answer.ok) toast(roomWords.error(answer.error));
  }

  function decide(index: number) {
    const { label: _, ...result } = verdicts[index] ?? { label: '', abort: true };
    setVerdict(undefined);
    void (table?.tournament
      ? setResult(table.tournament, result)
      : club.send({ type: 'adjudicate', room, ...result }));
  }

  return (
    <>
      <button
        type="button"
        class="button small"
        aria-label={t('decide.of', { sides: sidesOf(club, table) })}
        onClick={() => setVerdict(0)}
      >
        <Icon path={mdiGavel} />
        {t('decide.do')}
      </button>
      {verdict !== undefined && (
        <Confirmation
          title={t('decide.title')}
          action={t('decide.confirm')}
          onConfirm={() => decide(verdict)}
          onClose={() => setVerdict(undefined)}
        >
          <p>{t('decide.hint')}</p>
          <div class="choices-stacked">
            <Choices
              legend={t('decide.legend')}
              values={[...verdicts.keys()]}
              chosen={verdict}
              onChoose={(index) => setVerdict(index)}
            >
              {(index) => verdicts[index]?.label}
            </Choices>
          </div>
        </Confirmation>
      )}
    </>
  );
}
