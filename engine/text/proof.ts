// Each piece's text beside what its effect does.
import type { Assembled } from '../content/assemble';
import type { Problem } from '../content/problem';

/** `by-hand` is text with no effect, `no-text` an effect with no text, and `blank` neither. */
export type Verdict = 'agrees' | 'mismatch' | 'unverified' | 'waived' | 'by-hand' | 'no-text' | 'blank';

export interface Proof {
  /** The piece's effect in English. */
  english: string;
  verdict: Verdict;
  problems: Problem[];
}

/** `key` is where the piece is in a pack: `cards`, `tiles`, `pilots`. */
export function proofOf(_assembled: Assembled, _key: string, _id: string): Proof {
  return { english: '', verdict: 'unverified', problems: [] };
}

/** Pieces that hold one of the gate's `errors` are passed over. */
export function textProblems(_assembled: Assembled, _errors: Problem[]): Problem[] {
  return [];
}
