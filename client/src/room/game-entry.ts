import type { Game, GameWords } from '@turnhall/shared/contract/game';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { ComponentChildren, ComponentType } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Room } from './room.ts';

/**
 * A game's folder exports one of these, and `list.ts` names it. An entry is part of the first load,
 * so it holds only what the home page shows; the rest comes with `load`.
 */
export interface GameEntry {
  /** The game's id in the protocol. */
  id: string;
  title(): string;
  tagline(): string;
  /** Set for a game that has no "How to play". */
  isGuideless?: boolean;
  /** The picture on its card. It fills a box about twice as wide as it is high. */
  Art: ComponentType;
  /** A room's options in a few words, for lists and headings. */
  describe(options: object): string;
  /** The file formats that it has beside `txt` and `json`. */
  formats?: readonly string[];
  /** The options that differ from the usual when the only opponent is the computer. */
  soloOptions?: object;
  /** With any but two, it has no tournaments. */
  sides: number;
  /** What quick play offers, the usual one first. Few, so that people meet. */
  quickChoices: readonly { label(): string; options: object }[];
  load(): Promise<GameModule>;
  /** A position at a glance, for the list of games that wait for the reader. It fills a square of any size. */
  loadPicture?(): Promise<{ Picture: ComponentType<PictureProps> }>;
  /** Every version of its rules that a stored room may use, for a replay. Call it through `load-rules.ts`. */
  loadRules(): Promise<Game[]>;
}

export interface PictureProps {
  view: object;
  /** The reader's. */
  team?: string;
}

export interface GameModule {
  words: GameWords;
  /** What the page calls things in one room, where it has better names than the rules' own. */
  namesIn?(state: RoomState): Partial<GameWords>;
  OptionsForm: ComponentType<OptionsFormProps>;
  /** The room before the start. */
  Lobby: ComponentType<{ room: Room }>;
  /** The room from the start on, the ending included. It lays out the parts in `room/` as suits it. */
  Screen: ComponentType<{ room: Room }>;
  /** Fetches "How to play", which few visits need. */
  loadGuide(): Promise<Guide>;
}

export function wordsFor({ words, namesIn }: GameModule, state: RoomState): GameWords {
  return namesIn ? { ...words, ...namesIn(state) } : words;
}

/** How to play, for a room with these options and this version of the rules. */
export type Guide = ComponentType<{ options: object; rulesVersion: number }>;

/** What a new room is made from. */
export interface Setup {
  options: object;
  /** The seat that its maker takes. Without one, they choose in the lobby. */
  seat?: string;
}

export interface OptionsFormProps {
  /** The options to begin from: a lobby's own, or those of a position to play on from. */
  initial?: object;
  /** Seats are given out some other way, so the form offers none. */
  isSeatless?: boolean;
  onSubmit(setup: Setup): void;
  /** What every game's form ends with, the submit button included. */
  children: ComponentChildren;
}

/** Fetches code. That fails with no network, or after the server has been upgraded. */
export function useCode<Code>(source: { load(): Promise<Code> } | undefined): Code | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<{ source: object; code: Code | 'failed' }>();
  useEffect(() => {
    let isWanted = true;
    void source
      ?.load()
      .catch(() => 'failed' as const)
      .then((code) => isWanted && setLoaded({ source, code }));
    return () => {
      isWanted = false;
    };
  }, [source]);
  return loaded && loaded.source === source ? loaded.code : 'loading';
}

/** Fetches a game's picture of a position. Whatever shows it is whole without it. */
export function usePicture(entry: GameEntry | undefined): ComponentType<PictureProps> | undefined {
  const code = useCode(useMemo(() => entry?.loadPicture && { load: entry.loadPicture }, [entry]));
  return typeof code === 'object' ? code.Picture : undefined;
}
