import { mdiGavel, mdiPrinterOutline, mdiViewGridOutline } from '@mdi/js';
import { type Game, teamsOf } from '@turnhall/shared/contract/game';
import type { ClubTable } from '@turnhall/shared/protocol/club';
import { RESULTS, type Result, type TournamentGame } from '@turnhall/shared/protocol/tournament';
import { useState } from 'preact/hooks';
import { findGame } from '../../games/list.ts';
import { useCode } from '../../room/game-entry.ts';
import { roomPath } from '../../room/room-path.ts';
import { Choices } from '../../ui/choices.tsx';
import { Confirmation } from '../../ui/confirmation.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { t as page } from '../../words/page-words.ts';
import { Boards } from '../club/boards.tsx';
import { Check, t as clubWords, Section } from '../club/parts.tsx';
import { resultText, t, useRows } from './parts.tsx';
import type { Tournament } from './use-tournament.ts';

// One round's games: live, as a list that can be printed, and for an organiser to correct.

type Props = { tournament: Tournament };

/** Only the top boards are shown live here. The club's wall has them all. */
const LIVE_BOARDS = 8;
/** An arena has no rounds, so its list holds this many of the latest games. */
const LATEST_GAMES = 500;

const sidesOf = ({ nameOf }: Tournament, { first, second }: TournamentGame) =>
  nameOf(first) + page('hall.versus') + nameOf(second);

function ResultDialog({ tournament, game, onClose }: Props & { game: TournamentGame; onClose(): void }) {
  const [result, setResult] = useState(game.result ?? '1-0');
  const [isForfeit, setForfeit] = useState(game.forfeit === true && game.result !== '0-0');
  const labels: Record<Result, string> = {
    '1-0': clubWords('decide.win', { names: tournament.nameOf(game.first) }),
    '0-1': clubWords('decide.win', { names: tournament.nameOf(game.second) }),
    draw: clubWords('decide.draw'),
    '0-0': clubWords('decide.both-lose'),
  };

  function send() {
    onClose();
    void tournament.send({
      type: 'result',
      room: game.room ?? '',
      result,
      forfeit: isForfeit && result !== 'draw',
    });
  }

  return (
    <Confirmation title={t('result.title')} action={t('result.do')} onConfirm={send} onClose={onClose}>
      <p>{t('result.hint')}</p>
      <div class="choices-stacked">
        <Choices
          legend={sidesOf(tournament, game)}
          values={RESULTS}
          chosen={result}
          onChoose={(chosen) => setResult(chosen)}
        >
          {(each) => labels[each]}
        </Choices>
      </div>
      {result !== 'draw' && <Check label={t('result.forfeit')} checked={isForfeit} onChange={setForfeit} />}
    </Confirmation>
  );
}

interface GameRowProps extends Props {
  game: TournamentGame;
  board: number;
  /** It is there for the printer alone. */
  isBeyond: boolean;
  onDecide(): void;
}

function GameRow({ tournament, game, board, isBeyond, onDecide }: GameRowProps) {
  const { nameOf, own, club } = tournament;
  const { first, second, room, result, forfeit, decided } = game;
  const status = result ? (
    resultText(result)
  ) : (
    <span class="not-printed">{t(club.tables[room ?? '']?.started ? 'games.playing' : 'games.waiting')}</span>
  );
  const note =
    decided &&
    (decided.was
      ? t('games.corrected', { name: decided.by, result: resultText(decided.was) })
      : t('games.decided', { name: decided.by }));
  return (
    <tbody data-own={first === own || second === own || undefined} data-beyond={isBeyond || undefined}>
      <tr>
        <td class="hint">{board}</td>
        <td data-won={result === '1-0' || undefined}>{nameOf(first)}</td>
        <td>
          {room ? <a href={roomPath(room)}>{status}</a> : status}
          {forfeit && <span class="hint">{t('unplayed.forfeit')}</span>}
        </td>
        <td data-won={result === '0-1' || undefined}>{nameOf(second)}</td>
        {club.isOrganiser && (
          <td class="not-printed off-projector">
            {room && (
              <IconButton
                path={mdiGavel}
                label={t('result.of', { sides: sidesOf(tournament, game) })}
                onClick={onDecide}
              />
            )}
          </td>
        )}
      </tr>
      {note && (
        <tr>
          <td />
          <td class="tournament-note hint" colSpan={club.isOrganiser ? 4 : 3}>
            {note}
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function RoundSection({ tournament, rules }: Props & { rules?: Game }) {
  const { club, format, byes, own, nameOf } = tournament;
  const [earlier, setEarlier] = useState<number>();
  const [deciding, setDeciding] = useState<string>();
  // Each page with boards has a socket more, which a hall full of phones has no use for.
  const [hasBoards, setHasBoards] = useState(() => matchMedia('(width >= 860px)').matches);
  const module = useCode(findGame(tournament.game));
  const round = earlier ?? tournament.round;
  const all = Object.values(tournament.games);
  const latest = () =>
    all
      .toReversed()
      .sort((a, b) => Number(Boolean(a.result)) - Number(Boolean(b.result)))
      .slice(0, LATEST_GAMES);
  const games = format === 'arena' ? latest() : all.filter((game) => game.round === round);
  const { shown, more } = useRows(games.length);
  const live = games.flatMap(({ room = '' }): [string, ClubTable][] =>
    club.tables[room]?.started ? [[room, club.tables[room]]] : [],
  );
  const decided = games.find(({ room }) => room && room === deciding);
  const [first, second] = teamsOf(rules?.seats ?? []).map((team) =>
    typeof module === 'object' ? module.words.team(team) : undefined,
  );
  const picker = format !== 'arena' && tournament.round > 1 && (
    <select
      class="member-choice field not-printed off-projector"
      aria-label={t('round.label')}
      value={round}
      onChange={({ currentTarget: { value } }) =>
        setEarlier(Number(value) < tournament.round ? Number(value) : undefined)
      }
    >
      {Array.from({ length: tournament.round }, (_, index) => (
        <option key={index} value={index + 1}>
          {t('round', { round: index + 1 })}
        </option>
      ))}
    </select>
  );
  return (
    <div class="tournament-round">
      <Section title={format === 'arena' ? t('games') : t('round', { round })} aside={picker}>
        {hasBoards && live.length > 0 && <Boards club={club} shown={live.slice(0, LIVE_BOARDS)} />}
        <table class="tournament-games">
          <thead>
            <tr>
              <th scope="col">{t('games.board')}</th>
              <th scope="col">{first ?? clubWords('ladder.name')}</th>
              <th scope="col">{t('games.result')}</th>
              <th scope="col">{second ?? clubWords('ladder.name')}</th>
              {club.isOrganiser && <td class="not-printed off-projector" />}
            </tr>
          </thead>
          {games.map((game, index) => (
            <GameRow
              key={game.room ?? game.first}
              {...{ tournament, game }}
              board={format === 'arena' ? all.lastIndexOf(game) + 1 : index + 1}
              isBeyond={index >= shown && game.first !== own && game.second !== own}
              onDecide={() => setDeciding(game.room)}
            />
          ))}
        </table>
        {more}
        {byes[round] && <p>{t('games.bye', { name: nameOf(byes[round]) })}</p>}
        <div class="club-buttons not-printed off-projector">
          {live.length > 0 && (
            <button
              type="button"
              class="button small"
              aria-pressed={hasBoards}
              onClick={() => setHasBoards(!hasBoards)}
            >
              <Icon path={mdiViewGridOutline} />
              {t('games.boards')}
            </button>
          )}
          <button type="button" class="button small" onClick={() => print()}>
            <Icon path={mdiPrinterOutline} />
            {t('games.print')}
          </button>
        </div>
        {decided && (
          <ResultDialog tournament={tournament} game={decided} onClose={() => setDeciding(undefined)} />
        )}
      </Section>
    </div>
  );
}
