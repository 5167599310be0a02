import '../themes/board-themes.css';
import '../screen/screen.css';
import '../screen/move-list.css';
import './analysis.css';
import type { PgnGame } from '@turnhall/shared/games/chess/pgn/write';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { roomPath } from '../../../room/room-path.ts';
import type { Session } from '../../../session/session.ts';
import { Loading } from '../../../ui/loading.tsx';
import { usePageTitle } from '../../../ui/page-title.ts';
import { t as page } from '../../../words/page-words.ts';
import { t } from '../words.ts';
import { gameInTheWay } from './address.ts';
import { AnalysisBoard } from './analysis-board.tsx';
import { PositionDialog } from './position-dialog.tsx';
import { loadGame } from './use-study.ts';

export function AnalysisPage({ session: { player } }: { session: Session }) {
  const { query } = useLocation();
  const source = query.room ?? `${query.rules} ${query.fen}`;
  const [loaded, setLoaded] = useState<{ source: string; game: PgnGame | string }>();
  const [isChoosing, setChoosing] = useState(false);
  usePageTitle(t('analysis.title'));
  useEffect(() => {
    let isWanted = true;
    void loadGame(query).then((game) => isWanted && setLoaded({ source, game }));
    return () => {
      isWanted = false;
    };
  }, [source]);
  const game = loaded?.source === source ? loaded.game : undefined;
  const names = typeof game === 'object' ? [game.tags.White ?? '?', game.tags.Black ?? '?'] : [];
  const running = gameInTheWay(player.id);

  function body() {
    if (running)
      return (
        <p class="notice">
          {t('analysis.playing')} <a href={roomPath(running.room)}>{t('status.back')}</a>
        </p>
      );
    if (typeof game === 'string')
      return (
        <p class="notice" role="alert">
          {game}
        </p>
      );
    return game ? (
      <AnalysisBoard key={source} game={game} source={source} move={query.move} player={player.id} />
    ) : (
      <Loading />
    );
  }

  return (
    <div class="analysis">
      <div class="analysis-top">
        <h1 class="clipped">
          {names.some((name) => name !== '?') ? names.join(page('hall.versus')) : t('analysis.title')}
        </h1>
        <button type="button" class="button small" onClick={() => setChoosing(true)}>
          {t('analysis.position')}
        </button>
      </div>
      {body()}
      {isChoosing && <PositionDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}
