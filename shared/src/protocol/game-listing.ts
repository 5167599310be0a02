/** One of an outside game's options that a form can offer. */
export interface OptionField {
  name: string;
  /** By language: the option's own, and then each choice's. */
  labels: Record<string, string[]>;
  kind: 'boolean' | 'number' | 'text' | 'choice';
  choices?: unknown[];
  min?: number;
  max?: number;
  isWhole?: boolean;
}

/** What the page knows of an outside game before it has fetched its code. */
export interface GameListing {
  id: string;
  texts: Record<string, { title: string; tagline?: string }>;
  seats: number;
  minSeats?: number;
  sides: number;
  /** The options with nothing chosen. */
  defaults: Record<string, unknown>;
  fields: OptionField[];
  /** Beside `txt` and `json`. */
  formats: string[];
  hasStyle: boolean;
  hasRules: boolean;
}

/** What the server writes into the page, so that the page needs no request to learn it. */
export interface PageFacts {
  /** The sub-path that it is served under, or nothing. */
  basePath: string;
  games: GameListing[];
}
