// The effect language as designers write it. `grammar.ts` holds the schemas of these types.
import type { Json, Mapping, Scalar } from '../core/data';
import type { Outcome } from '../core/game';

/** A verb that needs nothing more, or a mapping with one verb. */
export type EffectStep = string | Mapping;
export type Effect = EffectStep[];

export interface Sum {
  fact?: string;
  rule?: string;
  count?: Query;
  roll?: number;
  times?: number;
  plus?: Amount;
  min?: number;
  max?: number;
}
export type Amount = number | Sum;

export interface Reach {
  within?: Amount;
  of?: Scalar;
}
export type TileFilter = string | (Reach & { is?: string; ring?: number });
export type PlayerFilter = 'any' | 'other' | (Reach & { other?: boolean });
export interface CardFilter {
  in: string;
  deck?: string;
  tag?: string;
  top?: Amount;
}

export interface Query {
  tile?: TileFilter;
  player?: PlayerFilter;
  card?: CardFilter;
  token?: string;
  at?: Scalar;
  as?: string;
  where?: Condition;
}

export type Who = string | Query;

export interface Condition {
  at?: TileFilter;
  fact?: string;
  count?: Query;
  below?: Amount;
  above?: Amount;
  is?: Json;
  has?: Scalar;
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
}

export type Whose = 'you' | 'other' | 'any';

/** When an ability fires or a card may be played. */
export interface Timing {
  when?: string;
  before?: string;
  during?: string;
  whose?: Whose;
  if?: Condition;
}

export type Ending = string | { when: string; whose?: Whose; if?: Condition };
export type Until = Ending | Ending[];

export interface Modify {
  rule: string;
  by?: Amount;
  to?: Json;
  until?: Until;
  who?: Who;
}

export const PERIODS = ['turn', 'round', 'game', 'campaign'] as const;
export type Period = (typeof PERIODS)[number];
export type Uses = `once-a-${Period}` | { times?: number; per: Period; pool?: string };
export type Cost = Record<string, Amount>;

export interface Ability extends Timing {
  id?: string;
  name?: string;
  rule?: string;
  cost?: Cost;
  uses?: Uses;
  optional?: boolean;
  effect?: Effect;
  modify?: Modify;
}

/** Whether it does nothing unless its owner says so. */
export function isChosen({ when, optional }: Ability): boolean {
  return when === 'activated' || optional === true;
}

export interface PieceText {
  name?: string;
  text?: string;
  flavor?: string;
  art?: string;
  rule?: string;
  abilities?: Ability[];
}

export interface CardText extends PieceText {
  deck: string;
  count?: number;
  tags?: string[];
  cost?: Cost;
  play?: 'never' | Timing;
  effect?: Effect;
  lasts?: Until;
}

export interface DeckText {
  name?: string;
  empty?: 'reshuffle' | 'nothing';
  hand?: string;
}

export interface CounterText {
  name?: string;
  per?: 'player' | 'game' | 'campaign';
  start?: number;
  min?: number;
  max?: number;
}

export interface TokenText extends PieceText {
  supply?: number;
}

export interface GoalText extends PieceText {
  outcome: Exclude<Outcome, 'playing'>;
  when?: string;
  if?: Condition;
  winners?: Who;
}

/** The keys of a pack that every game has. */
export interface SharedContent {
  rules: Mapping;
  cards?: Record<string, CardText>;
  decks?: Record<string, DeckText>;
  counters?: Record<string, CounterText>;
  tokens?: Record<string, TokenText>;
  powers?: Record<string, PieceText>;
  goals?: Record<string, GoalText>;
}
