// The state of a game of Smugglers of the Galaxy, and the ways that every rule reads it.

import type { Seat } from '../../content/seats';
import { clamp, sure } from '../../core/data';
import { tell } from '../../core/events';
import { ofPlayer } from '../../core/words';
import type { Compiled, Piece } from '../../effects/program';
import { setting, settingForNobody } from '../../effects/settings';
import type { EffectScenario, EffectState, EffectTable } from '../../effects/vocabulary';
import type { Grid, Square } from '../../grid/grid';
import type { GoodText, Part, PlanetText, PortText, TileKind, TileText, VerdictText } from './content';
import type { Settings } from './settings';

/** `type` is the `kind` of the YAML, since every piece's `kind` says what sort of piece it is. */
export type Tile = Omit<Compiled<TileText>, 'kind'> & Piece & { type: TileKind };
/** `at` is missing for a planet that the board gives no sector. */
export type Planet = Compiled<PlanetText> & { at?: Square; sells: string[]; buys: string[]; illegal: string[] };
export type Port = Compiled<PortText> & { availability: number; customs: number };
export type Good = Compiled<GoodText>;
export type Verdict = Compiled<VerdictText>;

export interface SmugglersScenario extends EffectScenario {
  seats: Seat[];
  grid: Grid;
  start: Square;
  tiles: Map<string, Tile>;
  planets: Map<string, Planet>;
  ports: Map<string, Port>;
  goods: Map<string, Good>;
  verdicts: Map<string, Verdict>;
  /** The anomalies and landmarks, by sector. */
  laid: Map<Square, Tile>;
  /** By sector, the planet that is there whenever it is in play. `planetAt` knows whether it is. */
  sites: Map<Square, Planet>;
  /** The sector of each wormhole, by its number. */
  wormholes: Map<number, Square>;
}

/** Each part is as printed on the ship sheet. `strength` adds what cards give. */
export interface Ship extends Record<Part, number> {
  /** Its sector; while `away`, the wormhole that it left by. */
  at: Square;
  /** Off the board, in a wormhole. */
  away: boolean;
  credits: number;
  /** The price on its own head. */
  bounty: number;
  /** A good's id for each unit. */
  cargo: string[];
  /** Its own turns left in which to deliver, counting one under way. 0 with no run. */
  run: number;
  deliveries: number;
  /** It won its last combat. */
  victorious: boolean;
}

export const PHASES = ['destiny', 'move', 'planet'] as const;
export type Phase = (typeof PHASES)[number];

/** What only matters until the turn is over. */
export interface TurnState {
  /** `planet` is once the ship has landed and passed any Customs. */
  phase: Phase;
  over: boolean;
  /** Movement used, less any gained. `movementLeft` gives the rest. */
  spent: number;
  /** Wormholes and slingshots used. */
  anomalies: number;
  /** An upgrade has been bought, which settles the planet action. */
  upgrading: boolean;
  /** This turn does not count against a run. */
  clockStopped: boolean;
}

export type Purpose =
  | 'availability'
  | 'demand'
  | 'customs'
  | 'engines'
  | 'lasers'
  | 'shields'
  | 'damage'
  | 'wormhole'
  | 'slingshot'
  | 'friend';

/** Dice as a board shows them. */
export interface Roll {
  purpose: Purpose;
  /** Missing when a card ship rolls. */
  player?: string;
  /** Whose dice they are, in words: "Red", "Pirate". */
  roller: string;
  dice: number[];
  modifier: number;
  /** What counted: the dice, or the one picked at Customs, with the modifier. */
  total: number;
  /** What came of it, in a few words: "Shields hold", "80 credits each". */
  result: string;
  turnNumber: number;
}

export interface SmugglersState extends EffectState {
  first: string;
  ships: Record<string, Ship>;
  /** The planets in the numbered slots. With the fixed ones, they are those on the board. */
  slots: string[];
  /** Top first. */
  planetDeck: string[];
  planetDiscards: string[];
  /** The latest Destiny card, and who drew it. */
  drawn: { player: string; card: string; turnNumber: number } | null;
  /** The latest rolls, oldest first. No rule reads them. */
  rolls: Roll[];
  now: TurnState;
}

export interface SmugglersTable extends EffectTable {
  scenario: SmugglersScenario;
  state: SmugglersState;
}

export function shipOf(table: SmugglersTable, player: string): Ship {
  return sure(table.state.ships[player], 'a ship');
}

export function rule<K extends keyof Settings>(
  table: SmugglersTable,
  name: K,
  player: string = table.state.turn,
): Settings[K] {
  return setting(table, name, player) as Settings[K];
}

/** A setting of the winner's. A card ship, which has no `winner`, gets nothing from the loser's cards. */
export function winnersRule<K extends keyof Settings>(table: SmugglersTable, name: K, winner?: string): Settings[K] {
  return winner === undefined ? (settingForNobody(table, name) as Settings[K]) : rule(table, name, winner);
}

/** The line of a table for a roll, which is held to the table's ends. */
export function lookUp<T>(lines: readonly T[], roll: number): T {
  return sure(lines[clamp(roll, 1, lines.length) - 1], 'a line of a table');
}

/** Logs something that a player did or suffered. The text follows the player's name. */
export function report(
  table: SmugglersTable,
  type: string,
  ruleId: string | undefined,
  player: string,
  text: () => string,
): void {
  if (!table.events) return;
  tell(table, { type, rule: ruleId, player, places: [shipOf(table, player).at] }, () => ofPlayer(player, text()));
}

/** Ends the turn, if it is this player's. Work that is under way still finishes. */
export function endTurnOf({ state }: SmugglersTable, player: string): void {
  if (state.turn === player) state.now.over = true;
}
