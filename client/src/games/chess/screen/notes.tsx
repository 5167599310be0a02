import { isTree } from '@turnhall/shared/games/chess/pgn/from-record';
import { signOf } from '@turnhall/shared/games/chess/pgn/notes';
import type { MoveNode, MoveTree, Notes } from '@turnhall/shared/games/chess/pgn/tree';
import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import { api } from '../../../session/api.ts';
import { analysisPath } from '../analysis/address.ts';
import { t } from '../words.ts';

/** An imported game's tree, once it has come. */
export function useImportedTree({ code, state }: Room): MoveTree | undefined {
  const [tree, setTree] = useState<MoveTree>();
  useEffect(() => {
    if (state.imported)
      void api
        .record(code)
        .then((record) => record.ok && isTree(record.document) && setTree(record.document));
  }, [code]);
  return tree;
}

/** A move's own signs are joined to it, and the position's stand apart. */
export function signsOf({ nags = [] }: Notes): string {
  return nags.map((nag) => (nag <= 6 ? '' : ' ') + signOf(nag)).join('');
}

/** Other programs' commands, such as `[%eval 0.2]`, are kept for the export and are not for reading. */
export function proseOf(comment = ''): string {
  return comment.replace(/\[%\w[^[\]]*\]/g, '').trim();
}

/** What a file says of the move on the board. Its variations open on the analysis board. */
export function MoveNotes({
  code,
  ply,
  notes,
  mayAnalyse,
}: {
  code: string;
  ply: number;
  notes?: Notes & Partial<MoveNode>;
  mayAnalyse: boolean;
}) {
  const prose = proseOf(notes?.comment);
  const others = mayAnalyse ? (notes?.variations ?? []) : [];
  if (!prose && others.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <p class="move-notes" tabIndex={0}>
      {prose}{' '}
      {others.map(([first], index) => (
        <a key={index} href={analysisPath(code, [ply - 1, index, 0])}>
          {t('analysis.instead', { move: first?.san ?? '' })}
        </a>
      ))}
    </p>
  );
}
