/** Characters in a file: offsets into its text, and the same counted from 1 as lines and columns. */
export interface Span {
  file: string;
  start: number;
  end: number;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The YAML behind something that happened in play. */
export interface Cause {
  /** The card, tile or other piece that holds it. */
  name: string;
  rule?: string;
  source?: Span;
}

/** Facts as a playtest expected them and as they are, one to a line. */
export interface Difference {
  expected: string;
  actual: string;
}

/** Stops a move or a step that cannot be carried through. The position before it still stands. */
export class PlayError extends Error {
  constructor(
    message: string,
    readonly details: {
      code?: 'refused' | 'limit' | 'diverged';
      rule?: string;
      source?: Span;
      difference?: Difference;
    } = {},
  ) {
    super(message);
  }
}
