// The contract between the core and a game. Rules are methods, so that a game can narrow the table
// and the step to its own types.
import type { Json, Scalar } from './data';
import type { GameEvent } from './events';
import type { FactFamily, Names } from './facts';
import type { Random } from './random';
import type { TSchema } from './schema';
import type { Cause, Span } from './source';

export const OUTCOMES = ['playing', 'won', 'lost', 'drawn', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A piece of unfinished work. It is plain data, so any pause can be saved. */
export interface Step {
  kind: string;
  /** Which YAML step led to this one, as `Scenario.cause` numbers them. */
  cause?: number;
}

export interface State {
  seed: number;
  /** The last step runs first. */
  stack: Step[];
  turn: string;
  /** 0 during set-up. */
  turnNumber: number;
  round: number;
  outcome: Outcome;
  /** The id of the ending, or `none`. */
  reason: string;
  winners: string[];
  /** Rolls queued by a playtest. */
  dice: number[];
  /** How often each random stream has been drawn on. */
  streams: Record<string, number>;
}

export interface Given {
  fact: string;
  value: Json;
  source?: Span;
}

/** Checked content, ready to play. Nothing changes it, so tables can share it. */
export interface Scenario {
  game: Game;
  name: string;
  seed: number;
  /** In seating order. */
  players: string[];
  names: Names;
  given: Given[];
  /** The number of the turn in which a position was saved, if its start is not to happen again. */
  begun?: number;
  cause(id: number): Cause | undefined;
  /** Where the number behind a rule was written. */
  settingFor(rule: string): Cause | undefined;
}

/** Hears what happens, with no wording, for counting. */
export interface Witness {
  /** An event has taken effect. */
  happened(moment: string, data: Readonly<Record<string, Scalar>>): void;
  /** An ability of a piece has fired, or been `chosen` by a player. `kind` is `card`, `tile`, `pilot` and so on. */
  used(kind: string, id: string, chosen: boolean, player: string): void;
  /** An ability that a piece granted has fired by itself, which is no new use of the piece. */
  followed?(kind: string, id: string): void;
  /** A bot has given up on a question that this step keeps asking. */
  wearied?(cause: number): void;
}

/** A scenario and a position, with the scratch space of the move under way. */
export interface Table {
  scenario: Scenario;
  state: State;
  /** Steps scheduled by the one that is running, first to run first. */
  scheduled: Step[];
  cause?: number;
  /** What the move under way has used so far. Missing between moves. */
  spent?: { effectSteps: number; looks: number };
  /** Left out when nobody reads the log. */
  events?: GameEvent[];
  witness?: Witness;
  /** Someone will watch or test this move, so no flick may take the closed-form short cut. */
  animated?: boolean;
}

/** A pause for one player, or for several who choose at once. */
export interface Decision {
  id: string;
  players: string[];
  prompt(): string;
  rule?: string;
  /** The ids that `choose` takes. With none the step just runs; one is taken without asking. */
  answers?: string[];
  /** The kind of thing that the answers name, so that a view can offer them on the board. */
  about?: string;
  label?(answer: string): string;
  /** What declining means, if it is allowed. */
  decline?: string;
}

export interface StepRule<T extends Table = Table, S extends Step = Step> {
  /** Asked afresh after every change, so a question never goes stale. */
  decision?(table: T, step: S): Decision | undefined;
  /** The step has left the stack. `answer` is undefined if the player declined. */
  answer?(table: T, step: S, answer: string | undefined, player: string): void;
  /** Runs once there is nothing to decide. The step has left the stack. */
  run?(table: T, step: S): void;
}

export type StepRules<T extends Table, S extends Step> = {
  [K in S['kind']]: StepRule<T, Extract<S, { kind: K }>>;
};

export interface Refusal {
  why: string;
  rule?: string;
}

export interface MoveRule<T extends Table = Table, A = Json> {
  description: string;
  /** Left out for a move that is a bare word. */
  schema?: TSchema;
  /** The decisions that it belongs to. Left out, any player may try it at any decision. */
  during?: string[];
  /** It answers for whoever is deciding, so it needs no `by`. */
  forAll?: boolean;
  /** Whether this game, in this mode and variant, has the move at all. */
  absent?(table: T): Refusal | undefined;
  /** Why the player cannot make it now, whatever its argument. */
  closed?(table: T, player: string): Refusal | undefined;
  /** The arguments worth showing. */
  offers?(table: T, player: string): A[];
  /** For a form, such as a flick, whose arguments are too many to list. */
  sample?(table: T, player: string, random: Random): A;
  refuse?(table: T, player: string, arg: A, decision: Decision): Refusal | undefined;
  /** Without an argument, names the move as a whole. */
  label(table: T, player: string, arg?: A): string;
  /** Returns the argument to record, where that differs from the one given. */
  apply(table: T, player: string, arg: A, decision: Decision): unknown;
}

export type MoveRules<T extends Table> = Record<string, MoveRule<T, unknown>>;

export interface Game<T extends Table = Table> {
  id: string;
  name: string;
  steps: Record<string, StepRule<T>>;
  moves: MoveRules<T>;
  facts: FactFamily<T>[];
  /** The box before set-up, with the steps of set-up on its stack. */
  unbox(scenario: T['scenario'], state: State): T['state'];
  /** A faster copy than `clone`. It may share whatever the rules only ever replace. */
  copy?(state: T['state']): T['state'];
  /** Settles an id with several spellings, such as a place named by its tile. */
  identify?(table: T, kind: string, id: Scalar): Scalar | undefined;
  /** Called after each step, for endings that can come at any time. */
  watch?(table: T): void;
  /** Blanks, in a copy of the state, what a player may not know. */
  conceal(table: T, player: string): void;
}
