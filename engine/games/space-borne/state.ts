// The state of a game of Space Borne, and the ways that every rule reads it.

import { sure } from '../../core/data';
import { tell } from '../../core/events';
import type { Refusal } from '../../core/game';
import { counted, ofPlayer } from '../../core/words';
import type { Compiled, Piece, Token } from '../../effects/program';
import { type NumberedSettings, readersOf } from '../../effects/settings';
import type { EffectScenario, EffectState, EffectTable } from '../../effects/vocabulary';
import type { Point } from '../../physics/geometry';
import type { Legacy, Mode, Seat, SpaceTokenText, StickerText, TileKind, TileText, Variant } from './content';
import type { Place } from './galaxy/hex';
import { type Settings, settings } from './settings';

export type Tile = Omit<Compiled<TileText>, 'kind'> & { kind: string; type: TileKind; count: number };

export interface SpaceScenario extends EffectScenario, NumberedSettings {
  mode: Mode;
  variant: Variant;
  seats: Seat[];
  rings: number;
  pins: Map<Place, string>;
  fill: 'random' | 'open';
  legacy: Legacy;
  /** Settings before any modifier. */
  printed: Settings;
  tiles: Map<string, Tile>;
  tokensWithZones: (Token & Pick<SpaceTokenText, 'zones'>)[];
  pilots: Map<string, Piece>;
  stickers: Map<string, Compiled<StickerText> & { tier: number }>;
  /** By seat, the pieces that it held when last asked. */
  crews: (Crew | undefined)[];
}

export interface Crew {
  seat: Seat;
  pilot: string;
  pieces: Piece[];
}

export interface Ship {
  pilot: string;
  position: Point;
  /** The tile under its centre. */
  at: Place;
  /** The tile whose picture it has come to rest on: a landing, or a hazard that holds it. */
  site: Place | null;
  shields: number;
  weapons: number;
  pilots: number;
  fuel: number;
  reserve: number;
  reserveOpen: boolean;
  actions: number;
  recons: number;
  strikes: number;
  magicCrystals: number;
  carrying: string[];
  /** Flags in hand, in coop and the family game. */
  flags: number;
  flagsDestroyed: number;
  /** It gave up its next turn to help in a battle. */
  skips: boolean;
  /** The enemies that have forced a battle on this arrival. */
  challengers: string[];
}

/** A family-game mission under way. */
export interface Voyage {
  card: string;
  leg: 'destination' | 'satellite' | 'home' | 'done';
  /** Flicks to the destination. */
  flicks: number;
}

/** What only matters until the turn is over. */
export interface TurnState {
  over: boolean;
  lost: boolean;
  flying: boolean;
  /** The `actions` setting as it has been paid out so far. */
  allowance: number;
  /** The last flick of this flight, unless the course has been reversed since. */
  heading: Point | null;
  intelGiven: number;
  bonusGiven: number;
  bonusPlayed: number;
  /** Bonus cards earned this turn, as `pile/card`. */
  fresh: string[];
  flagRaised: boolean;
  piratesDestroyed: number;
  simulations: number;
  steadied: boolean;
  voyage?: Voyage;
  /** The position before the last flick, kept only for a player who can take it back. */
  beforeFlick?: { player: string; state: SpaceState };
}

export interface SpaceState extends EffectState {
  /** Every tile but blank Open Space, also those since swallowed. It is replaced, never changed, so it keys a cache. */
  tiles: Readonly<Record<Place, string>>;
  /** Tiles laid for the rest of the campaign. */
  laid: Readonly<Record<Place, string>>;
  stage: number;
  /** Rings below this one are gone. It follows `stage` once the surge is over. */
  swallowed: number;
  /** The place of each pirate, in order of place. */
  pirates: Place[];
  bases: Place[];
  patrols: Place[];
  /** Tokens that are neither on the board nor in the supply. */
  gone: { pirate: number; base: number; patrol: number };
  delivered: string[];
  /** Who delivered, earliest first. */
  deliverers: string[];
  /** Crystals that went back to their planets. */
  dropped: string[];
  /** By the planet's colour, then the flag's. */
  flags: Readonly<Record<string, Readonly<Record<string, number>>>>;
  rulers: Readonly<Record<string, string>>;
  general: string;
  first: string;
  ships: Record<string, Ship>;
  now: TurnState;
}

export interface SpaceTable extends EffectTable {
  scenario: SpaceScenario;
  state: SpaceState;
}

export function shipOf(table: SpaceTable, player: string): Ship {
  const { ships } = table.state;
  // A key that is written out is read several times faster, and no rule does anything more often.
  const ship =
    player === 'red'
      ? ships.red
      : player === 'blue'
        ? ships.blue
        : player === 'green'
          ? ships.green
          : player === 'yellow'
            ? ships.yellow
            : undefined;
  return sure(ship, 'a ship');
}

export const rule = readersOf<Settings>(settings);

/** An entry of a series whose last entry repeats. */
export function entry<T>(series: T[], index: number): T {
  return sure(series[Math.min(index, series.length - 1)], 'an entry');
}

export function playing(table: SpaceTable): readonly string[] {
  const { players } = table.scenario;
  for (let seat = 0; seat < players.length; seat++) {
    if (shipOf(table, players[seat] as string).pilots <= 0) return survivors(table);
  }
  return players;
}

function survivors(table: SpaceTable): string[] {
  return table.scenario.players.filter((player) => shipOf(table, player).pilots > 0);
}

/** The family game and Basic Training have no actions, pirates or coordinate cards. */
export function isFullGame({ scenario }: SpaceTable): boolean {
  return scenario.variant === 'coop' || scenario.variant === 'semi-coop';
}

export function onlyInFullGame(table: SpaceTable): Refusal | undefined {
  if (isFullGame(table)) return undefined;
  return table.scenario.variant === 'family'
    ? { why: 'The family game has no actions.', rule: 'SB-FAMILY-2' }
    : { why: 'Basic Training has only flicks.', rule: 'SB-RULING-17' };
}

export function lacksActions(table: SpaceTable, player: string, needed: number = 1): Refusal | undefined {
  const { actions } = shipOf(table, player);
  if (actions >= needed) return undefined;
  return {
    why: needed === 1 ? 'No actions are left.' : `It takes ${counted(needed, 'action')}, and you have ${actions}.`,
    rule: 'SB-TURN-1',
  };
}

/** Logs something that a player did or suffered. The text follows the player's name. */
export function report(
  table: SpaceTable,
  type: string,
  ruleId: string | undefined,
  player: string,
  text: () => string,
): void {
  if (!table.events) return;
  tell(table, { type, rule: ruleId, player, places: [shipOf(table, player).at] }, () => ofPlayer(player, text()));
}

/** Ends the actions of the turn, if it is this player's. What follows them still happens. */
export function cutTurnShort(table: SpaceTable, player: string): void {
  if (table.state.turn !== player) return;
  table.state.now.over = true;
  table.state.now.flying = false;
}
