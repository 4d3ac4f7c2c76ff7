// The position in a game of Space Mercenaries, and the checked content that it is played with.
import type { Seat } from '../../content/seats';
import { sure } from '../../core/data';
import { dotted } from '../../core/dotted';
import { inTurnOrder } from '../../core/run';
import { pile } from '../../effects/piles';
import type { Compiled } from '../../effects/program';
import { setting } from '../../effects/settings';
import type { Call, EffectScenario, EffectState, EffectTable } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import type { Arena } from './arena';
import type { TileText } from './content';
import type { Item, Order } from './items';
import type { Pattern } from './patterns';
import type { Settings } from './settings';

/** `energy` is the roll of the dice, with any rerolls. `resolve` lasts until the turn is over. */
export const PHASES = ['shop', 'energy', 'program', 'resolve'] as const;
export type Phase = (typeof PHASES)[number];

export interface Ship {
  /** `null` once it is destroyed. In the shop it waits on its portal. */
  at: Square | null;
  shields: number;
  /** It has finished shopping, or has handed in this turn's program. */
  ready: boolean;
  /** The energy dice that it has yet to play. Everyone sees them. */
  dice: number[];
  /** Rerolls left of the roll just made. */
  rerolls: number;
  /** The die allotted to this turn, or 0. It stays among `dice`, and secret, until the slots begin. */
  die: number;
  /** This turn's program, with `null` for a blank. Others see a slot only once it has come up. */
  orders: (Order | null)[];
  /** The last slot in which it has acted this turn, or 0. */
  acted: number;
  /** What is left of this turn's energy while the slots resolve. */
  energy: number;
  /** Added to the energy when it is next totalled. Negative after a drain. */
  saved: number;
  /** For how many slots, counting this one, it takes no damage; and for how many it also sends attacks back. */
  immune: number;
  reflecting: number;
  /** The action under way has damaged it with an attack. */
  hit: boolean;
  /** The asteroid that it has marked. */
  mark: Square | null;
}

/** Whose a token is. `tokens` has every token on the board, also those that are nobody's. */
export interface Fielded {
  token: string;
  at: Square;
  owner: string;
}

/** `turn` is the leader. A player's purchases are the pile `red.items`. */
export interface MercState extends EffectState {
  phase: Phase;
  /** The slot being resolved, from 1; or 0. */
  slot: number;
  ships: Record<string, Ship>;
  asteroids: Square[];
  fielded: Fielded[];
}

export interface MercScenario extends EffectScenario {
  seats: Seat[];
  /** The settings before any modifier. */
  printed: Settings;
  arena: Arena;
  /** Every card, with its numbers filled in. */
  items: Map<string, Item>;
  patterns: Map<string, Pattern>;
  tiles: Map<string, Compiled<TileText>>;
}

export interface MercTable extends EffectTable {
  scenario: MercScenario;
  state: MercState;
  /** A preview, in which no ship is destroyed. */
  rehearsal?: boolean;
  /** Hears each aimed step of a bot's trial. One that it takes is not carried out. */
  takes?(call: Call<MercTable, unknown>): boolean;
}

/** A setting as it stands for a player, or for the table. */
export function rule<K extends keyof Settings>(table: MercTable, name: K, player?: string): Settings[K] {
  return setting(table, name, player ?? table.state.turn) as Settings[K];
}

export function shipOf({ state }: MercTable, player: string): Ship {
  return sure(state.ships[player], 'a ship');
}

export function itemOf({ scenario }: MercTable, id: string): Item {
  return sure(scenario.items.get(id), 'an item');
}

export function itemsOf(table: MercTable, player: string): string[] {
  return pile(table, dotted(player, 'items'));
}

/** The players who still have a ship, in seating order. */
export function playing(table: MercTable): string[] {
  return table.scenario.players.filter((player) => shipOf(table, player).at !== null);
}

/** The same players, from the leader. */
export function fromLeader(table: MercTable): string[] {
  return inTurnOrder(table).filter((player) => shipOf(table, player).at !== null);
}

/** Those who have yet to finish shopping or programming. */
export function unready(table: MercTable): string[] {
  return fromLeader(table).filter((player) => !shipOf(table, player).ready);
}

export function shipOn(table: MercTable, square: Square): string | undefined {
  for (const player of table.scenario.players) if (shipOf(table, player).at === square) return player;
  return undefined;
}

/** The kind of each token on a square. */
export function tokensOn({ state: { tokens } }: MercTable, square: Square): string[] {
  const found: string[] = [];
  for (const token in tokens) for (const at of tokens[token] ?? []) if (at === square) found.push(token);
  return found;
}

export function ownerOf({ state }: MercTable, token: string, at: Square): string | undefined {
  return state.fielded.find((each) => each.at === at && each.token === token)?.owner;
}

/** The squares of a player's own tokens of one kind. */
export function fieldedBy({ state }: MercTable, owner: string, token: string): Square[] {
  return state.fielded.filter((each) => each.owner === owner && each.token === token).map(({ at }) => at);
}

/** It has no ship, asteroid or token. A tile is only printed on it. */
export function isEmpty(table: MercTable, square: Square): boolean {
  return !table.state.asteroids.includes(square) && !shipOn(table, square) && tokensOn(table, square).length === 0;
}
