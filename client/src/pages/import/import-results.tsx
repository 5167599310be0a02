import { makeChessWords } from '@turnhall/shared/games/chess/words/chess-words';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomPath } from '../../room/room-path.ts';
import { api } from '../../session/api.ts';
import { language } from '../../words/language.ts';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import type { BadGame, GoodGame, ImportedGame } from './upload.ts';

const t = wordsOf('importing');

const ROWS_A_PAGE = 10;
const chessWords = makeChessWords(language);

function GoodRow({ game: { room, plies, keptAsText }, number }: { game: GoodGame; number: number }) {
  // The import's answer names no players, so each row on show asks for its own.
  const [state, setState] = useState<RoomState>();
  useEffect(() => void api.room(room).then((answer) => answer.ok && setState(answer.state)), [room]);
  const names = Object.values(state?.seats ?? {}).map(({ player }) => player?.name ?? '?');
  const result = state?.outcome && roomWords.result(state.outcome, chessWords);
  return (
    <a class="import-row" href={roomPath(room)}>
      <span class="import-number">{number}</span>
      <span>
        <strong>
          {names.some((name) => name !== '?') ? names.join(page('hall.versus')) : t('game', { number })}
        </strong>
        <span class="hint">
          {t('moves', { count: Math.ceil(plies / 2) })}
          {result && ` · ${result}`}
        </span>
        {keptAsText && <span class="hint">{t('kept-as-text', { line: keptAsText })}</span>}
      </span>
    </a>
  );
}

function BadRow({ error }: BadGame) {
  const { game, line, move } = error;
  return (
    <div class="import-row">
      <span>
        <strong>{move ? t('at-move', { game, line, move }) : t('at-line', { game, line })}</strong>
        <span class="fault">{roomWords.error(error, chessWords)}</span>
      </span>
    </div>
  );
}

function Rows({ title, rows }: { title: string; rows: ComponentChildren[] }) {
  const [shown, setShown] = useState(ROWS_A_PAGE);
  if (rows.length === 0) return null;
  return (
    <section class="import-rows panel" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {rows.slice(0, shown).map((row, index) => (
          <li key={index}>{row}</li>
        ))}
      </ol>
      {shown < rows.length && (
        <button type="button" class="button small" onClick={() => setShown(shown + ROWS_A_PAGE)}>
          {page('hall.more')}
        </button>
      )}
    </section>
  );
}

export function ImportResults({ games }: { games: ImportedGame[] }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const bad = games.flatMap((game, index) => ('error' in game ? <BadRow key={index} {...game} /> : []));
  const rowsOf = (isOld: boolean) =>
    games
      .flatMap((game, index) =>
        'room' in game && Boolean(game.duplicate) === isOld ? { game, number: index + 1 } : [],
      )
      // Those with something to say come first, since few rows are shown.
      .sort((a, b) => Number(!a.game.keptAsText) - Number(!b.game.keptAsText))
      .map((row) => <GoodRow key={row.number} {...row} />);
  const [good, old] = [rowsOf(false), rowsOf(true)];
  return (
    <div ref={box} class="import-results stack" tabIndex={-1}>
      <Rows title={t('bad', { count: bad.length })} rows={bad} />
      <Rows title={t('good', { count: good.length })} rows={good} />
      <Rows title={t('old', { count: old.length })} rows={old} />
    </div>
  );
}
