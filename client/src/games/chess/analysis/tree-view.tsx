import { moveNumber } from '@turnhall/shared/games/chess/line';
import type { MoveNode, Study, TreePath } from '@turnhall/shared/games/chess/pgn/tree';
import { Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { proseOf, signsOf } from '../screen/notes.tsx';
import { t } from '../words.ts';

interface LineProps {
  line: readonly MoveNode[];
  /** The path of the line's moves, less their own index. */
  within: TreePath;
  firstPly: number;
  current: string;
  goTo(path: TreePath): void;
}

function Prose({ text }: { text?: string }) {
  const prose = proseOf(text);
  return prose ? <span class="tree-comment">{prose} </span> : null;
}

function Line({ line, within, firstPly, ...rest }: LineProps) {
  return line.map((node, index) => {
    const [path, ply, before] = [[...within, index], firstPly + index, line[index - 1]];
    const isNumbered = ply % 2 === 0 || !before || before.variations?.length || proseOf(before.comment);
    const isCurrent = path.join() === rest.current;
    return (
      <Fragment key={index}>
        <Prose text={node.lead} />
        <button
          type="button"
          aria-current={isCurrent}
          tabIndex={isCurrent ? 0 : -1}
          onClick={() => rest.goTo(path)}
        >
          {isNumbered ? `${moveNumber(ply)} ` : ''}
          {node.san + signsOf(node)}
        </button>{' '}
        <Prose text={node.comment} />
        {node.variations?.map((variation, place) => (
          <div key={place} class="tree-variation">
            <Line line={variation} within={[...path, place]} firstPly={ply} {...rest} />
          </div>
        ))}
      </Fragment>
    );
  });
}

/** The moves as a book prints them, with each variation set in. */
export function TreeView({
  study: { tree, path },
  firstPly,
  goTo,
}: { study: Study } & Pick<LineProps, 'firstPly' | 'goTo'>) {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = sheet.current;
    const current = box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (box?.contains(document.activeElement)) (current ?? box).focus({ preventScroll: true });
    // Not `scrollIntoView`, which would scroll the page away from the board as well.
    box?.scrollTo(0, current ? current.offsetTop - box.clientHeight / 3 : 0);
  }, [path.join()]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={sheet} class="tree" aria-label={t('moves.label')} tabIndex={0}>
      <Prose text={tree.comment} />
      {tree.moves.length === 0 && <p class="hint">{t('analysis.empty')}</p>}
      <Line line={tree.moves} within={[]} firstPly={firstPly} current={path.join()} goTo={goTo} />
    </section>
  );
}
