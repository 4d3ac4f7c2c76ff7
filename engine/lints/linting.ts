// What a lint works with, and what a game adds to the shared ones.
import type { Assembled } from '../content/assemble';
import type { Content } from '../content/definition';
import type { Mend } from '../content/fixes';
import type { Key, Part } from '../content/origins';
import type { ProblemCode } from '../content/problem';
import type { Mapping } from '../core/data';
import type { EffectScenario } from '../effects/vocabulary';

export interface Finding {
  code: ProblemCode;
  message: string;
  at: [parent: object, key: Key, part?: Part];
  mend?: Mend;
  /** A scenario could make it untrue, so in a pack it is only a note. */
  dependsOnTable?: boolean;
}

/** A pack or a scenario that has no errors. */
export interface Linting<C extends Content = Content> extends Assembled {
  content: C;
  scenario: EffectScenario;
  /** The file's own data, unmerged. */
  root: Mapping;
  isPack: boolean;
  /** The packs beneath it, the base pack first. */
  beneath: Mapping[];
  /** Whether this file has the last word on an entry. */
  wrote(parent: object, key: Key): boolean;
}

/** An entry that stays out of play unless something names it, with the way to bring it in. */
export interface Idle {
  key: string;
  id: string;
  wayIn: string;
}

export interface GameLints<C extends Content = Content> {
  own(linting: Linting<C>): Finding[];
  idle(content: C): Idle[];
  /** The decks that the game's own rules deal from, or its own lints speak for. */
  ownDecks?(content: C): string[];
  /** The card tags that the rules look for. */
  tags: readonly string[];
  /** For a fact of text: the values that the rules give it. Effects add what they write under the same key. */
  words: Record<string, readonly string[]>;
  /** The most that a fact can be, where its type does not say. */
  most: Record<string, number>;
  /** For a board of rings. */
  lastRing?(content: C): number;
  /** The ids of the tiles that a kind or an id stands for. */
  tilesCalled(content: C, name: string): string[];
}
