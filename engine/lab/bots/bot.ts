// What the lab and the playtester need of a game's bots.
import type { Scalar } from '../../core/data';
import type { Decision } from '../../core/game';
import type { Move } from '../../core/moves';
import type { Card } from '../../effects/program';
import type { EffectTable } from '../../effects/vocabulary';

/** Plays one seat, from any position. It is handed the whole table for speed, and reads only that seat's view. */
export interface Bot<T extends EffectTable = EffectTable> {
  /** The move that it means to make. A flick is as aimed, with no error. */
  choose(table: T, decision: Decision): Move;
  /** That move as its hand makes it, where a hand can slip. */
  make?(table: T, move: Move): Move;
  /** Why it chose its last move, in a sentence. */
  why(table: T): string;
}

export function asMade(bot: Bot, table: EffectTable, meant: Move): Move {
  return bot.make?.(table, meant) ?? meant;
}

/** One layer of the report's heat map: how often a moment happens at each place. */
export interface HeatLayer {
  name: string;
  moment: string;
  /** Only events with this data, such as `{token: 'pirate'}`. */
  only?: Record<string, string>;
}

/** What a game adds to the lab. Without it, a game has the random bot alone. */
export interface LabRules<T extends EffectTable = EffectTable> {
  /** Weakest first. */
  skills: readonly string[];
  usualSkill: string;
  /** `seed` keys the bot's own randomness. */
  bot(scenario: T['scenario'], player: string, skill: string, seed: number): Bot<T>;
  /** The moves that are aimed and then made by hand. The page shows where one would go, which gives nothing away. */
  aimed?: string[];
  /** How often the random bot makes each move against the others; 1 unless stated. */
  randomWeights: Record<string, number>;
  /** Players win alone, so a piece is judged by how the seat that had it fared. Left out, the goals decide. */
  rivals?: boolean;
  /** Kinds of piece that players steer for, as they do for tiles and tokens. The lab counts them, and flags none. */
  sought?: string[];
  /** Kinds of piece that come up by being named in an event's data, under the kind's own name. */
  named?: string[];
  /** The cards that a player has picked to play as, by what they are, such as `leader`. Each gets a table beside the seats'. */
  picked?(table: T, player: string): Record<string, string | undefined>;
  /** A held card whose `effect` comes about without its being played, as a job's does. */
  isUnplayed?(card: Card): boolean;
  /** The moment, such as its purchase, at which a card with no ability to fire counts as used. */
  takenAt?(card: Card): string | undefined;
  /** What a player starts with that lies in no pile, and may have no ability. */
  outfit?(table: T, player: string): { kind: string; id: string }[];
  /** Where all win together, the one player who came out best, such as the General. */
  champion?(table: T): string | undefined;
  /** How its bots fall short of people, for the foot of a report, for the table of seats, and for a designer's own goals. */
  caveats?: { bots?: string; seats?: string; goals?: string };
  /** The words for the endings that are no goal's, by reason. */
  endings?: Record<string, string>;
  heat: HeatLayer[];
  /** The id of the tile at a place. Without it, the board is asked about each tile in turn. */
  tileOn?(table: T, place: Scalar): string;
  /** The kind of piece that `tileOn` gives, if it is not `tile`. */
  tileKind?: string;
  /** The centre of a place, in tile widths east and south. */
  centreOf(place: Scalar, scenario: T['scenario']): [x: number, y: number];
}
