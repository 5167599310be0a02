import { isRefusal } from '@turnhall/shared/contract/game';
import { makeFen, parseFen, START_FEN } from '@turnhall/shared/games/chess/fen';
import { pgnGameOf } from '@turnhall/shared/games/chess/pgn/from-record';
import { nodeAt, type Study } from '@turnhall/shared/games/chess/pgn/tree';
import type { PgnGame } from '@turnhall/shared/games/chess/pgn/write';
import { RULES } from '@turnhall/shared/games/chess/variants';
import { useState } from 'preact/hooks';
import { recall, remember } from '../../../browser/storage.ts';
import { api } from '../../../session/api.ts';
import { roomWords } from '../../../words/page-words.ts';
import { chessWords, t } from '../words.ts';

const STUDIES_KEPT = 10;

/** The game that an address names, by `room` or by `fen` and `rules`; or else why there is none, in words. */
export async function loadGame(query: Record<string, string>): Promise<PgnGame | string> {
  if (query.room) {
    const record = await api.record(encodeURIComponent(query.room));
    if (!record.ok) return roomWords.error(record.error);
    return record.game === 'chess' && record.status === 'ended' ? pgnGameOf(record) : t('analysis.not-ended');
  }
  const rules = RULES.find((each) => each === query.rules) ?? 'standard';
  const position = parseFen(query.fen || START_FEN, rules);
  if (isRefusal(position)) return chessWords.refusal(position.reason) ?? position.message;
  return { rules, fen: makeFen(position), tags: {}, tree: { moves: [] } };
}

function keptStudies(): (Study & { source: string })[] {
  try {
    return [...JSON.parse(recall('tabStudies') ?? '[]')];
  } catch {
    return [];
  }
}

/** A game with what the reader has added, which this tab keeps through a reload. `move` is the place to open at. */
export function useStudy(source: string, { tree: original }: PgnGame, move: string | undefined) {
  const [study, setStudy] = useState<Study>(() => {
    const kept = keptStudies().find((each) => each.source === source);
    const { tree = original, path: keptPath = [] } = kept ?? {};
    const path = move === undefined ? keptPath : move.split('.').filter(Boolean).map(Number);
    return { tree, path: path.length % 2 === 1 && nodeAt(tree, path) ? path : [] };
  });

  function change(next: Study): void {
    setStudy(next);
    if (next.tree === study.tree) return;
    const others = keptStudies().filter((each) => each.source !== source);
    const all = next.tree === original ? others : [...others, { source, ...next }];
    remember('tabStudies', JSON.stringify(all.slice(-STUDIES_KEPT)));
  }

  return {
    study,
    change,
    reset: study.tree === original ? undefined : () => change({ tree: original, path: [] }),
  };
}
