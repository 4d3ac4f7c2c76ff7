// How card text speaks of the things in an effect. `engine/text` reads it.

/** The words that claim one thing. */
export interface Saying {
  /**
   * Any one of these will do. Each lists words that must all be there, in any order and any form; `a|b` is either
   * word, and `#` a number. A word also stands for its synonyms. One that starts with `~` is too vague to show
   * that a text claims what its effect does not.
   */
  by: string[];
  /** What its number counts. */
  unit?: string;
  /** Words that may stand with it and add nothing. */
  also?: string;
}

export interface VerbSaying extends Saying {
  /** As in "the effect deals 3", where that is not the first word of its English. */
  does?: string;
  /** Its amount is added to a number, so "-1" and "1 less" say the opposite. */
  adds?: boolean;
  /** It is put in many ways and over several clauses, so words are not held against it lightly. */
  loose?: boolean;
  /** After these verbs "may" gives leave and not a choice, as in "you may take 2 more actions". */
  permits?: string;
  /** Moments and periods that go without saying in an ability that has this verb. */
  implies?: string[];
}

/** One key of a verb's argument. With no `by`, it is claimed by the words of `reads`. */
export interface Particular extends Partial<Saying> {
  key: string;
  reads: string;
  amount?: number;
  /** A text may leave it unsaid. */
  implied?: boolean;
}

/** The two sorts of event that one moment takes in, each by its word, and the fact that tells them apart. */
export interface Sorts {
  fact: string;
  value: string;
  /** The sort for which the fact has that value. */
  is: string;
  otherwise: string;
  /** Each sort in a message, after "works for". */
  reads: Record<string, string>;
}

export interface MomentSaying extends Saying {
  /** It follows "when" or "until": "you land". A phrase that starts with "at" stands alone. */
  reads: string;
  /** It follows "when" in an interrupt: "you would land". */
  would?: string;
  /** A fact of the event that its phrase can take in: the words that give way, and what replaces them, with `*` for the value. */
  about?: [fact: string, words: string, replacement: string];
  /** Words for cancelling it, besides the usual ones. */
  cancelled?: string;
  sorts?: Sorts;
}

export interface NameSaying extends Partial<Saying> {
  /** Its noun, where its name will not do; for a flag, the clause that says it is true. */
  reads?: string;
  /** Its ids are also those of decks, so a text may call them by a deck's name. */
  namesDeck?: boolean;
  /** What is written before a price in it, in place of its noun: `$`. */
  sign?: string;
}

/** A setting that is added to something: "Range +1", "raise your range by 1". */
export function bonus(unit: string, reads: string, also: string = ''): NameSaying {
  return { reads, by: [`${unit} #`, `${unit} more|less|raise|lower`], unit, also: `gain lose bonus ${also}` };
}

/** Words of a text that state the value of another key than `effect`. */
export interface Restated {
  key: string;
  start: number;
  end: number;
  /** What they say that it is, where a draft may write it. */
  value?: string;
  /** How they differ from it, if they do. */
  wrong?: string;
}

export interface Wording {
  /** What the game calls a place on its board, if not "tile". List it among the `words` for `tile` too. */
  place?: string;
  /** By the word that sayings use, the words and phrases that mean the same, with commas between. `a?` is optional. */
  verbs: Record<string, string>;
  words: Record<string, string>;
  /** Moments and periods. */
  moments: Record<string, MomentSaying>;
  /** A setting or a fact is also claimed by the words of its name. Facts go by name, less any player or place. */
  settings: Record<string, NameSaying>;
  facts: Record<string, NameSaying>;
  /** Kinds of id that a verb's particulars name, under the same key. A text that names the wrong one is a mismatch. */
  particulars?: string[];
  /** Whether every player has a piece's abilities, as with `powers`. `key` is where it is in a pack. */
  forAll?(key: string, piece: { type?: unknown }): boolean;
  /** The game checks these words itself, and the rest of the text is read without them. */
  restated?(piece: object, text: string, key: string): Restated[];
  /** Whether a card's abilities hold by its being owned, so that it is not said to be kept in play. */
  isOwned?(card: object): boolean;
  /** Facts that conditions test, and moments that end things, which are the rulebook's business and not the card's. */
  finePrint: string[];
  /** The moment at which a piece on the board acts on a visitor, and those that its text may name instead. */
  arrival: { here: string; anywhere: string[] };
}
