import { mdiTrayArrowDown } from '@mdi/js';
import { isRefusal } from '@turnhall/shared/contract/game';
import { playMove, turnOf } from '@turnhall/shared/games/chess/board';
import { makeFen, restoreFen } from '@turnhall/shared/games/chess/fen-codec';
import { plyOf } from '@turnhall/shared/games/chess/line';
import {
  choicesAt,
  endOfLine,
  type MoveNode,
  makeNodeMove,
  movesTo,
  PASS,
  previousOf,
  promoted,
  type Study,
  type TreePath,
  withMove,
  withNotes,
  withoutMove,
} from '@turnhall/shared/games/chess/pgn/tree';
import { type PgnGame, writePgn } from '@turnhall/shared/games/chess/pgn/write';
import { opposite } from '@turnhall/shared/games/chess/piece';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ConfirmedButton } from '../../../ui/confirmation.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { announce } from '../../../ui/notices/announcements.tsx';
import { toast } from '../../../ui/notices/toasts.tsx';
import { PenButton, PenTray } from '../marks/pen-tray.tsx';
import { usePen } from '../marks/use-sketch.ts';
import { useStepKeys } from '../play/use-browsing.ts';
import { FenButton } from '../screen/fen-button.tsx';
import { MoveField } from '../screen/move-field.tsx';
import { FlipButton, MoveSteps } from '../screen/move-steps.tsx';
import { proseOf } from '../screen/notes.tsx';
import { boardTheme } from '../themes/theme-choice.tsx';
import { chessWords, t } from '../words.ts';
import { gameInTheWay } from './address.ts';
import { EnginePanel, useThinking } from './engine-panel.tsx';
import { StudyBoard } from './study-board.tsx';
import { TreeView } from './tree-view.tsx';
import { useStudy } from './use-study.ts';

const LONGEST_COMMENT = 10_000;

const ucisOf = (moves: readonly MoveNode[]) => moves.map(({ uci }) => uci).join();

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/x-chess-pgn' }));
  Object.assign(document.createElement('a'), { href, download: 'turnhall-analysis.pgn' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface AnalysisBoardProps {
  game: PgnGame;
  /** Names the game among those that this tab has worked on. */
  source: string;
  move?: string;
  player: string;
}

export function AnalysisBoard({ game, source, move, player }: AnalysisBoardProps) {
  const { study, change, reset } = useStudy(source, game, move);
  const { tree, path } = study;
  const moves = movesTo(tree, path);
  const position = useMemo(() => {
    const reached = restoreFen(game.fen, game.rules);
    for (const node of moves) makeNodeMove(reached, node);
    return reached;
  }, [ucisOf(moves)]);
  const [last, fen] = [moves.at(-1), makeFen(position)];
  const notes = last ?? tree;
  const [isFlipped, setFlipped] = useState(false);
  const [isEngineOn, setEngineOn] = useState(true);
  const isOwnPosition = gameInTheWay(player, fen) !== undefined;
  const thinking = useThinking(fen, game.rules, isEngineOn && !isOwnPosition);
  const sketch = usePen(notes.marks ?? [], (marks) => change(withNotes(study, { marks })));
  const goTo = (wanted: TreePath) => change({ tree, path: wanted });
  const [next] = choicesAt(tree, path);

  function step(ply: number) {
    if (ply === 0) goTo([]);
    else if (ply < moves.length) goTo(previousOf(path));
    else goTo(ply === moves.length + 1 ? (next ?? path) : endOfLine(tree, path));
  }

  function submit(text: string): string | undefined {
    const played = playMove(position, text);
    if (isRefusal(played)) return chessWords.refusal(played.reason);
    change(withMove(study, played));
    return undefined;
  }

  // Down and up go round the moves that could stand in this one's place.
  function switchVariation(by: number) {
    const choices = choicesAt(tree, previousOf(path));
    const at = choices.findIndex((choice) => choice.join() === path.join());
    if (at >= 0) goTo(choices.at((at + by) % choices.length) ?? path);
  }

  const [saved, setSaved] = useState(game.tree);
  useLayoutEffect(() => {
    if (tree === saved) return undefined;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [tree === saved]);

  function save() {
    // A result belongs to the line that was played.
    const Result = (ucisOf(tree.moves) === ucisOf(game.tree.moves) && game.tags.Result) || '*';
    download(writePgn({ ...game, tags: { ...game.tags, Result }, tree }));
    setSaved(tree);
  }

  /** Nobody may pass in a main line. */
  function edit(edited: Study) {
    if (edited.tree.moves.some(({ uci }) => uci === PASS.uci))
      toast(chessWords.refusal('pgn-null-move') ?? '');
    else change(edited);
  }

  useStepKeys((by) => step(Math.max(0, moves.length + by)), switchVariation);
  useLayoutEffect(() => {
    if (last)
      announce(`${chessWords.move({ ...last, seat: opposite(turnOf(position)) })} ${proseOf(last.comment)}`);
  }, [position]);

  return (
    <div class="analysis-body" data-board={boardTheme.value}>
      <StudyBoard
        position={position}
        last={last}
        bottom={isFlipped ? 'black' : 'white'}
        sketch={sketch}
        advice={thinking?.opinion?.line[0]?.uci}
        submit={submit}
      />
      <div class="analysis-desk">
        {isOwnPosition ? (
          <p class="notice">{t('analysis.own-position')}</p>
        ) : (
          <EnginePanel
            thinking={thinking}
            setOn={setEngineOn}
            follow={(line) => change(line.reduce(withMove, study))}
          />
        )}
        <div class="chess-sheet panel">
          <div class="move-steps">
            <FlipButton onFlip={() => setFlipped(!isFlipped)} />
            <MoveSteps
              shown={{ ply: moves.length }}
              isLatest={!next}
              goTo={(ply) => step(Math.max(0, ply))}
            />
            <PenButton sketch={sketch} />
            <FenButton position={position} />
          </div>
          {sketch.hasPen && <PenTray sketch={sketch} />}
          <TreeView study={study} firstPly={plyOf(game.fen)} goTo={goTo} />
          <MoveField submit={submit} canMove />
          <textarea
            class="field"
            rows={2}
            maxLength={LONGEST_COMMENT}
            aria-label={t('analysis.comment')}
            placeholder={t('analysis.comment')}
            value={notes.comment ?? ''}
            onInput={({ currentTarget }) => change(withNotes(study, { comment: currentTarget.value }))}
          />
        </div>
        <div class="analysis-actions">
          <button type="button" class="button small primary" onClick={save}>
            <Icon path={mdiTrayArrowDown} />
            {t('analysis.save')}
          </button>
          {path.length > 1 && (
            <button type="button" class="button small" onClick={() => edit(promoted(study))}>
              {t('analysis.promote')}
            </button>
          )}
          {last && (
            <ConfirmedButton
              class="button small"
              title={t('analysis.delete')}
              action={t('analysis.delete')}
              hint={t('analysis.delete-hint', { move: last.san })}
              onConfirm={() => edit(withoutMove(study))}
            >
              {t('analysis.delete')}
            </ConfirmedButton>
          )}
          {reset && (
            <ConfirmedButton
              class="button small"
              title={t('analysis.reset')}
              action={t('analysis.reset')}
              hint={t('analysis.reset-hint')}
              onConfirm={reset}
            >
              {t('analysis.reset')}
            </ConfirmedButton>
          )}
        </div>
      </div>
    </div>
  );
}
