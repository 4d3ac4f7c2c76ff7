// One thing that an effect does, which its text should say.
import type { Key } from '../../content/origins';
import type { Who } from '../../effects/language';
import type { Saying } from '../../effects/wording';

/** Several times what fits on a card. The search is quadratic in it, so a piece with more is not checked. */
export const MOST_CLAIMS = 120;

/** A `detail` narrows another claim: which deck, which tile, how far. */
export type Role = 'step' | 'cost' | 'if' | 'when' | 'until' | 'uses' | 'detail';

export type Party = 'you' | 'each-player' | 'each-other' | 'one';

/** Something that text can claim, whether or not this effect does it. */
export interface Topic extends Saying {
  role: Role;
  /** A verb, a fact, a setting or a moment; for a detail, its kind. */
  name: string;
  /** For a step, the verb that does it. */
  verb?: string;
  /** It is said in one clause, with words that serve nothing else. */
  plain?: boolean;
}

/** The whole numbers for which a comparison holds. */
export interface Span {
  low: number;
  high: number;
}

/** A whole `if`, or the price of a `pay`: what a step can hang on. */
export interface Test {
  parts: Claim[];
  /** How the parts are joined, if there are several. */
  joint?: 'and' | 'or';
}

export interface Claim extends Topic {
  /** Left out, `must` is a mismatch and `should` is unverified. */
  need: 'must' | 'should' | 'may';
  english(): string;
  /** From the piece to the step, or to the key that makes the claim. */
  path: Key[];
  /** Its card, or which ability. */
  home: object;
  amount?: Amount;
  /** For a condition: the values for which it holds, out of those that there are. */
  holds?: Span;
  domain?: Span;
  negated?: boolean;
  /** For whom a step is, whose event a timing or a duration waits for, or whose fact a condition or a cost reads. */
  who?: Party;
  /** A step's own `who`, as written. */
  target?: Who;
  /** A timing that comes `before` its event. */
  interrupts?: boolean;
  /** For a condition: the id that its fact is compared with. */
  value?: string;
  /** The player may decline it. */
  optional?: boolean;
  /** Doing it at all is the player's choice, so "may" is neither needed nor wrong. */
  voluntary?: boolean;
  guards?: { test: Test; holds: boolean }[];
  /** Each `choose` that it is in, and in which way. */
  ways?: { choice: object; way: number }[];
  /** For a detail, what it narrows. */
  of?: Claim;
}

export interface Amount {
  value: number;
  /** Where it is written, or would be. Left out for the factor of an amount that is worked out in play. */
  path?: Key[];
  /** For a change to a setting or a fact: what it was, and whether `value` is added or replaces that. */
  from?: number;
  change?: 'by' | 'to';
}

export function isClaim(topic: Topic): topic is Claim {
  return 'need' in topic;
}
