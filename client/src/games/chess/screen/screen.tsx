import '../themes/board-themes.css';
import './screen.css';
import { checkedKing } from '@turnhall/shared/games/chess/board';
import { opposite, toColor } from '@turnhall/shared/games/chess/piece';
import { useLayoutEffect, useState } from 'preact/hooks';
import { watchMedia } from '../../../browser/media.ts';
import { Captions } from '../../../room/announcer/captions.tsx';
import { Chat } from '../../../room/chat/chat.tsx';
import { DuelActions } from '../../../room/duel/duel-actions.tsx';
import { DuelNotices } from '../../../room/duel/duel-notices.tsx';
import { Ending } from '../../../room/ending.tsx';
import { UnloadedPart } from '../../../room/lost-page.tsx';
import type { Room } from '../../../room/room.ts';
import { RoomHeading } from '../../../room/room-heading.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { analysisPath, gameInTheWay } from '../analysis/address.ts';
import { Board } from '../board/board.tsx';
import { PromotionChooser } from '../board/promotion-chooser.tsx';
import { pathOf } from '../board/squares.ts';
import { GRAPH_ICON } from '../icons.ts';
import { PenButton, PenTray } from '../marks/pen-tray.tsx';
import { useSketch } from '../marks/use-sketch.ts';
import { type Line, useLine } from '../play/line.ts';
import { useMoveNews } from '../play/move-news.ts';
import { useBrowsing } from '../play/use-browsing.ts';
import { usePlay } from '../play/use-play.ts';
import { ReviewPanel } from '../review/review-panel.tsx';
import { useReview } from '../review/use-review.ts';
import { boardTheme } from '../themes/theme-choice.tsx';
import { t } from '../words.ts';
import { BoardSettings } from './board-settings.tsx';
import { FenButton } from './fen-button.tsx';
import { MoveField } from './move-field.tsx';
import { MoveList } from './move-list.tsx';
import { FlipButton, MoveSteps } from './move-steps.tsx';
import { MoveNotes, useImportedTree } from './notes.tsx';
import { PlayFromHere } from './play-from-here.tsx';
import { PlayerBar } from './player-bar.tsx';
import { TurnStatus } from './turn-status.tsx';
import { useKeptFocus } from './use-kept-focus.ts';

/** Whether `screen.css` has given the heading and the chat a column of their own, across the board from the moves. */
const hasThreeColumns = watchMedia('(width >= 1180px) and (height >= 500px)');

function Table({ room, confirmed }: { room: Room; confirmed: Line }) {
  const [isFlipped, setFlipped] = useState(false);
  const myColor = toColor(room.myTeam);
  const isPlaying = myColor !== undefined && room.state.status === 'playing';
  const play = usePlay(room, confirmed);
  const browsing = useBrowsing(room, play.line, isPlaying);
  const { shown, isLatest } = browsing;
  const { promotion, hand } = play;
  // A premove is played only while it is shown.
  useLayoutEffect(() => {
    if (!isLatest) play.dropPremove();
  }, [isLatest]);
  const present = room.replay?.present ?? room;
  const nearSide = toColor(present.myTeam) ?? 'white';
  const bottom = isFlipped ? opposite(nearSide) : nearSide;
  const tree = useImportedTree(room);
  const notes = shown.ply === 0 ? tree : tree?.moves[shown.ply - 1];
  const sketch = useSketch(shown, play.canMove, notes?.marks);
  const isOver = present.state.status === 'ended';
  const mayAnalyse = isOver && !gameInTheWay(room.me.id);
  const { open: openReview, review } = useReview(room, browsing);
  const { table, desk, onFocusIn } = useKeptFocus(isPlaying);
  useMoveNews(room, shown, confirmed.latest, play);
  // Always next to the board, and where there is room it leaves the desk to the list of moves.
  const reviewPanel = review && <ReviewPanel review={review} />;

  return (
    <div
      class="chess"
      data-board={boardTheme.value}
      data-studied={!isLatest || review !== undefined || undefined}
      data-reviewed={review !== undefined || undefined}
      onFocusIn={onFocusIn}
    >
      <div ref={table} class="chess-table" tabIndex={-1}>
        <PlayerBar room={room} color={opposite(bottom)} moment={shown} />
        <div class="chess-frame" data-table>
          <Board
            pieces={shown.pieces}
            bottom={bottom}
            sketch={sketch}
            fault={review?.shownFault}
            hand={isLatest && !sketch.hasPen ? hand : { ...hand, canPick: () => false }}
            lastMove={shown.move && pathOf(shown.move.uci)}
            isPending={isLatest && play.isPending}
            premove={isLatest ? play.premove : undefined}
            check={checkedKing(shown.position)}
            winner={isLatest ? toColor(room.state.outcome?.winner) : undefined}
          />
          {promotion && isLatest && (
            <PromotionChooser
              square={promotion.to}
              color={nearSide}
              bottom={bottom}
              onChoose={play.promote}
              onCancel={hand.cancel}
            />
          )}
        </div>
        <PlayerBar room={room} color={bottom} moment={shown} />
      </div>
      <div ref={desk} class="chess-desk stack" tabIndex={-1}>
        {!hasThreeColumns.value && reviewPanel}
        <MoveNotes code={room.code} ply={shown.ply} notes={notes} mayAnalyse={mayAnalyse} />
        <Ending room={room} />
        {openReview && (
          <button type="button" class="button" onClick={openReview}>
            <Icon path={GRAPH_ICON} />
            {t('review.open')}
          </button>
        )}
        <TurnStatus room={room} play={play} browsing={browsing} />
        <DuelNotices room={room} />
        <Captions />
        <div class="chess-sheet panel">
          <div class="move-steps">
            <FlipButton onFlip={() => setFlipped(!isFlipped)} />
            {!room.replay && <MoveSteps {...browsing} />}
            <PenButton sketch={sketch} />
            <BoardSettings />
            <FenButton position={shown.position} />
          </div>
          {sketch.hasPen && <PenTray sketch={sketch} />}
          <MoveList
            line={play.line}
            browsing={browsing}
            tree={tree}
            findings={review?.shownPly === undefined ? undefined : review.findings}
          />
          {isPlaying && <MoveField submit={play.submit} canMove={play.canMove} />}
        </div>
        {isOver && (
          <div class="chess-onward">
            {mayAnalyse && (
              <a class="button" href={analysisPath(room.code, shown.ply > 0 ? [shown.ply - 1] : [])}>
                {t('analysis.open')}
              </a>
            )}
            <PlayFromHere room={room} moment={shown} />
          </div>
        )}
        <DuelActions room={room} />
      </div>
      <div class="chess-company stack">
        {hasThreeColumns.value && reviewPanel}
        <RoomHeading room={room} />
        {!shown.position.variant.hasCheck && <p class="notice">{t('rules.original-hint')}</p>}
        {shown.position.variant.isShuffled && isPlaying && <p class="hint">{t('rules.chess960-hint')}</p>}
        <Chat room={room} />
      </div>
    </div>
  );
}

export function Screen({ room }: { room: Room }) {
  const line = useLine(room);
  // Only a page that is older than the server's rules fails to follow a game.
  return line ? <Table room={room} confirmed={line} /> : <UnloadedPart />;
}
