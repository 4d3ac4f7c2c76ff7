// What a game adds to the effect language, and what the language needs from a game.

import type { Json, Mapping, Scalar } from '../core/data';
import type { FactType } from '../core/fact-types';
import type { Decision, Refusal, Scenario, State, Table } from '../core/game';
import type { TProperties, TSchema } from '../core/schema';
import type { Ending, Period } from './language';
import type { Card, Piece, Program } from './program';
import type { Particular, VerbSaying, Wording } from './wording';

/** What the names in a running effect mean. */
export interface Scope {
  you: string;
  /** The place of the tile or token that owns the effect. */
  here?: Scalar;
  /** The serial of the happening that `event.*` reads. */
  event?: number;
  /** A scenario owns the effect, so what it modifies holds for all. */
  forAll?: boolean;
  /** `you` is gone from `here`, so only the steps that are `impersonal` still run. */
  departed?: true;
  picked?: Record<string, Scalar>;
}

/** A card in play, granted abilities or a changed setting. */
export interface Lasting {
  serial: number;
  scope: Scope;
  until: Ending[];
  cause?: number;
  card?: string;
  abilities: number[];
  modify?: { rule: string; by?: number; to?: Json };
}

/** How often an ability with a limit has been used. */
export interface Used {
  readonly key: string;
  readonly times: number;
}

export interface EffectState extends State {
  /** Cards by the fact that names their pile, top first: `decks.bonus`, `red.hand`. */
  piles: Record<string, string[]>;
  /** By the name of their fact. */
  counters: Record<string, number>;
  /** The place of each of the designer's tokens on the board. */
  tokens: Record<string, Scalar[]>;
  /** It is replaced, never changed, so copies of a state share it. */
  lasting: readonly Lasting[];
  /** These lists are replaced too. */
  uses: Record<Period, readonly Used[]>;
  /** Orders happenings and lasting effects. */
  serial: number;
}

export interface EffectScenario extends Scenario {
  program: Program;
  vocabulary: Vocabulary;
}

export interface EffectTable extends Table {
  scenario: EffectScenario;
  state: EffectState;
}

/** As much of a scenario as it takes to put an effect in words. Content with errors elsewhere can give this much. */
export interface Phrasing {
  vocabulary: Vocabulary;
  program: { cards: { get(id: string): { name?: string } | undefined } };
}

/** One step of an effect, about to run. */
export interface Call<T extends EffectTable = EffectTable, A = Mapping> {
  table: T;
  /** The verb's argument, with a bare number or word spelled out. */
  arg: A;
  /** The whole step, for `then`, `else` and `do`. */
  step: Mapping;
  /** A verb that binds a name replaces this, and the following steps see it. */
  scope: Scope;
  /** Kept while a verb asks more than once. */
  memo: number;
}

/** `stop` skips the rest of the list; `again` repeats the step. */
export type Flow = 'stop' | 'again' | undefined | void;

/** A sentence or, if it is dear to word, a function that gives it. */
export type Reason = string | (() => string);

/** A verb is defined once: its schema, what it does, how it reads in English, and the words that claim it. */
export interface Verb<T extends EffectTable = EffectTable, A = Mapping> {
  description: string;
  schema: TSchema;
  /** Other keys of the step that belong to this verb. */
  beside?: TProperties;
  /** It only makes sense in a `before` interrupt. */
  interrupts?: boolean;
  reads(arg: A, phrasing: Phrasing, step: Mapping): string;
  /** Left out by the verbs that only steer an effect, or whose words depend on their argument. */
  said?: VerbSaying;
  /** The other parts of its argument that a text must state, such as a range. */
  particulars?(arg: A): Particular[];
  /** Whether this step can run with no `you`. */
  impersonal?(call: Call<T, A>): boolean;
  /** An effect that begins with a step that can do nothing is not offered. */
  useless?(call: Call<T, A>): Reason | undefined;
  ask?(call: Call<T, A>): Omit<Decision, 'players'> | undefined;
  answer?(call: Call<T, A>, answer: string | undefined): Flow;
  /** Runs if there was nothing to ask. */
  run?(call: Call<T, A>): Flow;
}

export type Verbs<T extends EffectTable> = Record<string, Verb<T, unknown>>;

export type EventData = Record<string, Scalar>;

/** A kind of event. Abilities can interrupt it with `before` and follow it with `when`. */
export interface Moment<T extends EffectTable = EffectTable, D = EventData> {
  description: string;
  /** What `event.*` holds. */
  data: Record<string, FactType>;
  /** Of the pieces on the board, only the one named by `body` and `at` hears it. */
  local?: boolean;
  /** This one event as a sentence, for a player who may answer it. */
  reads?(table: T, data: D): string;
  /** Returns `nothing` if it turns out not to happen, so that nothing reacts to it. */
  apply?(table: T, data: D): 'nothing' | undefined | void;
  /** Runs once all have reacted. */
  after?(table: T, data: D): void;
  cancelled?(table: T, data: D): void;
}

export type Moments<T extends EffectTable> = Record<string, Moment<T, unknown>>;

/** A part of the game that `during` can name. */
export interface PeriodRule<T extends EffectTable = EffectTable> {
  description: string;
  /** Whose it is, if the game is pausing in it right now. One that several share is `asking`'s, if they are among them. */
  whose(table: T, asking?: string): string | undefined;
}

/** A kind of token whose rules are the game's own. */
export interface TokenRule<T extends EffectTable = EffectTable> {
  /** A fresh list, with an entry for each token. */
  places(table: T): Scalar[];
  put(table: T, at: Scalar): void;
  take(table: T, at: Scalar): void;
  /** Without it, a move is a `take` and a new placing. */
  move?(table: T, from: Scalar, to: Scalar): void;
}

export interface Placed {
  piece: Piece;
  here: Scalar;
}

export interface Board<T extends EffectTable = EffectTable> {
  /** Words for places that depend on who is asking, such as `home`. */
  words: string[];
  places(table: T): Scalar[];
  /** The place that a number, a tile's id, a player or one of `words` stands for. */
  find(table: T, name: Scalar, you: string): Scalar | undefined;
  distance(from: Scalar, to: Scalar, table: T): number;
  /** For a board of rings. Without it, queries have no `ring`. */
  ring?(place: Scalar): number;
  is(table: T, place: Scalar, kindOrId: string): boolean;
  label(table: T, place: Scalar): string;
  piecesAt(table: T, place: Scalar): readonly Placed[];
  /** The tiles and tokens whose abilities hold for this player now. */
  piecesUnder(table: T, player: string): readonly Placed[];
  /** Whether a token of the designer's can be put here. Any place will do unless stated. */
  admits?(table: T, place: Scalar): boolean;
  /** For the verb `placeWithTiles`. `forGood` keeps the change for the rest of the campaign. */
  replaceTile?(table: T, place: Scalar, tile: string, forGood: boolean): void;
}

/** The game's own rules about cards. */
export interface CardRules<T extends EffectTable = EffectTable> {
  hands: string[];
  /** The piles that a player may play from. */
  pilesOf(table: T, player: string): readonly string[];
  /** For a card with a window of its own, that window is already known to be open. */
  refuse(table: T, player: string, card: Card, pile: string): Refusal | undefined;
  /** Returns the rule under which it is played. */
  played(table: T, player: string, card: Card): string;
  kept(table: T, player: string, card: Card): void;
  /** A short line for its foot in place of its deck's name, such as its price. */
  caption?(card: Card, scenario: T['scenario']): string | undefined;
  /** Resolves a card that has no effect, if it means something to the game. */
  resolve(table: T, card: Card): boolean;
}

/** A mapping inside a piece with a `text` and an `effect` of its own, such as one of a card's options. */
export interface Part {
  path: (string | number)[];
  part: Mapping;
}

export interface Vocabulary<T extends EffectTable = EffectTable> {
  verbs: Verbs<T>;
  moments: Moments<T>;
  /** Must include `turn`, in which abilities are activated unless they say otherwise. */
  periods: Record<string, PeriodRule<T>>;
  /** A setting marked `x-table` is one value for the whole table, whoever modifies it. */
  settings: TProperties;
  tokens: Record<string, TokenRule<T>>;
  board: Board<T>;
  cards: CardRules<T>;
  /** Every part of a piece, however deep. The piece may hold errors. */
  parts?(piece: object): Part[];
  /** What stands on a card, where that is more than its `text`. */
  printed?(card: Card, scenario: T['scenario']): string;
  wording: Wording;
  /** The players still in the game. */
  playing(table: T): readonly string[];
  /** A player's own pieces, such as a pilot and stickers. The same pieces give the same list, which keys a cache. */
  held(table: T, player: string): readonly Piece[];
  /** For bots: the steps that it takes to bring a token safely to a place, if that can be more than the distance. */
  haul?(table: T, from: Scalar, to: Scalar): number;
  /** Called once a goal has ended the game. */
  ended(table: T): void;
}
