// The sectors: what is on each, and the Planet deck.

import { leaders, type Scalar, sure } from '../../core/data';
import { tell } from '../../core/events';
import { shuffled } from '../../core/random';
import { nextDraw } from '../../core/run';
import type { Piece } from '../../effects/program';
import { tokensAt } from '../../effects/tokens';
import type { Board, Placed } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { type Planet, type Port, type SmugglersTable, shipOf, type Tile } from './state';

export function planetNamed({ scenario }: SmugglersTable, id: string): Planet {
  return sure(scenario.planets.get(id), 'a planet');
}

export function portOf({ scenario }: SmugglersTable, planet: Planet): Port {
  return sure(scenario.ports.get(planet.port), 'a port');
}

/** The planet that is in play on a sector. */
export function planetAt({ scenario, state }: SmugglersTable, sector: Square): Planet | undefined {
  const planet = scenario.sites.get(sector);
  return planet && (planet.fixed || state.slots.includes(planet.id)) ? planet : undefined;
}

export function planetsInPlay(table: SmugglersTable): (Planet & { at: Square })[] {
  const planets: Planet[] = [];
  for (const sector of table.scenario.sites.keys()) {
    const planet = planetAt(table, sector);
    if (planet) planets.push(planet);
  }
  return planets as (Planet & { at: Square })[];
}

export function planetUnder(table: SmugglersTable, player: string): Planet | undefined {
  const { at, away } = shipOf(table, player);
  return away ? undefined : planetAt(table, at);
}

export function tileUnder(table: SmugglersTable, player: string): Tile | undefined {
  const { at, away } = shipOf(table, player);
  return away ? undefined : table.scenario.laid.get(at);
}

/** The other ships in a player's sector. */
export function companyOf(table: SmugglersTable, player: string): string[] {
  const { at, away } = shipOf(table, player);
  const isHere = (other: string): boolean => shipOf(table, other).at === at && !shipOf(table, other).away;
  return away ? [] : table.scenario.players.filter((other) => other !== player && isHere(other));
}

/** By straight steps, whatever lies between (SG-RULING-9). */
export function nearestPlanets(table: SmugglersTable, from: Square): Square[] {
  const sectors = planetsInPlay(table).map(({ at }) => at);
  return leaders(sectors, (sector) => -table.scenario.grid.distance(from, sector));
}

export function sectorName(table: SmugglersTable, sector: Square): string {
  const name = (planetAt(table, sector) ?? table.scenario.laid.get(sector))?.name;
  return name === undefined ? sector : `${name} (${sector})`;
}

/** A sector may also be named by the planet that belongs there. */
export function sectorNamed({ scenario }: SmugglersTable, name: Scalar): Square | undefined {
  return scenario.grid.has(name) ? name : scenario.planets.get(String(name))?.at;
}

export function shufflePlanets(table: SmugglersTable, planets: string[]): string[] {
  return shuffled(planets, table.state.seed, 'planet-deck', nextDraw(table, 'planet-deck'));
}

/** The new card is drawn before the old one is discarded, so a planet never replaces itself. */
export function replacePlanet(table: SmugglersTable, old: Planet): void {
  const { state } = table;
  const slot = state.slots.indexOf(old.id);
  if (slot < 0) return;
  if (state.planetDeck.length === 0 && state.planetDiscards.length > 0) {
    state.planetDeck = shufflePlanets(table, state.planetDiscards.splice(0));
    tell(table, { type: 'shuffle', rule: 'SG-RULING-5' }, () => 'The Planet discards are shuffled into a new deck.');
  }
  const id = state.planetDeck.shift();
  if (id === undefined) return;
  state.slots[slot] = id;
  state.planetDiscards.unshift(old.id);
  const { name, at = '' } = planetNamed(table, id);
  tell(
    table,
    { type: 'planet', rule: 'SG-PLANET-6', places: [old.at ?? at, at] },
    () => `${old.name} leaves the board, and marker ${slot + 1} moves to ${name} (${at}).`,
  );
}

const NO_PIECES: readonly Piece[] = [];
const alone = new WeakMap<Piece, readonly Piece[]>();

/** A planet's abilities hold for a ship in its sector as if the ship carried it. */
export function held(table: SmugglersTable, player: string): readonly Piece[] {
  const planet = planetUnder(table, player);
  if (!planet?.abilities.length) return NO_PIECES;
  if (!alone.has(planet)) alone.set(planet, [planet]);
  return alone.get(planet) as readonly Piece[];
}

function piecesAt(table: SmugglersTable, here: Scalar): Placed[] {
  const placed = tokensAt(table, here);
  const tile = table.scenario.laid.get(here as Square);
  if (tile) placed.unshift({ piece: tile, here });
  return placed;
}

/** A distance needs no board, since a sector's name says where it is. */
function stepsBetween(from: string, to: string): number {
  const columns = Math.abs(from.charCodeAt(0) - to.charCodeAt(0));
  return Math.max(columns, Math.abs(Number(from.slice(2)) - Number(to.slice(2))));
}

export const board: Board<SmugglersTable> = {
  words: ['start'],
  places: ({ scenario }) => [...scenario.grid.squares],
  find(table, name): Square | undefined {
    if (name === 'start') return table.scenario.start;
    if (!table.scenario.players.includes(name as string)) return sectorNamed(table, name);
    const { at, away } = shipOf(table, name as string);
    return away ? undefined : at;
  },
  distance: (from, to) => stepsBetween(String(from), String(to)),
  is(table, place, name): boolean {
    const tile = table.scenario.laid.get(place as Square);
    const planet = planetAt(table, place as Square);
    if (tile && (tile.id === name || tile.type === name)) return true;
    return planet !== undefined && (name === 'planet' || planet.id === name || planet.port === name);
  },
  label: (table, place) => sectorName(table, String(place)),
  piecesAt,
  piecesUnder(table, player): Placed[] {
    const { at, away } = shipOf(table, player);
    return away ? [] : piecesAt(table, at);
  },
};
