// The map: sectors, routes, and who is where.

import { sure } from '../../../core/data';
import { tokensAt } from '../../../effects/tokens';
import type { Board } from '../../../effects/vocabulary';
import { HAVEN } from '../content';
import { type FireflyScenario, type FireflyTable, NONE, type Sector, shipOf } from '../state';

export function sectorOf({ scenario }: Pick<FireflyTable, 'scenario'>, id: string): Sector {
  return sure(scenario.sectors.get(id), 'a sector');
}

/** Missing until the ship has been placed. */
export function sectorUnder(table: FireflyTable, player: string): Sector | undefined {
  return table.scenario.sectors.get(shipOf(table, player).at);
}

export function routesFrom({ scenario }: Pick<FireflyTable, 'scenario'>, id: string): string[] {
  return scenario.sectors.get(id)?.routes ?? [];
}

export function sectorName({ scenario }: Pick<FireflyTable, 'scenario'>, id: string): string {
  return scenario.sectors.get(id)?.name ?? 'nowhere';
}

export function sectorsWhere(
  { sectors }: Pick<FireflyScenario, 'sectors'>,
  fits: (sector: Sector) => boolean,
): string[] {
  return [...sectors.values()].filter(fits).map(({ id }) => id);
}

export function playersAt(table: FireflyTable, sector: string): string[] {
  return sector === NONE ? [] : table.scenario.players.filter((player) => shipOf(table, player).at === sector);
}

/** The other ships in a player's sector. */
export function companyOf(table: FireflyTable, player: string): string[] {
  return playersAt(table, shipOf(table, player).at).filter((other) => other !== player);
}

/** The sectors that a site stands for: itself, those with it as a tag (FF-BLU-8), or a player's haven. */
export function sectorsOfSite(table: FireflyTable, player: string, site: string): string[] {
  if (site === HAVEN) return [shipOf(table, player).haven].filter((haven) => haven !== NONE);
  return table.scenario.sectors.has(site) ? [site] : sectorsWhere(table.scenario, ({ tags }) => tags.includes(site));
}

export function isAtSite(table: FireflyTable, player: string, site: string): boolean {
  return sectorsOfSite(table, player, site).includes(shipOf(table, player).at);
}

const distances = new WeakMap<Sector, Map<string, number>>();

/** Steps along routes, whatever lies between. With no way through it is infinite. */
export function stepsBetween(table: Pick<FireflyTable, 'scenario'>, from: string, to: string): number {
  const start = table.scenario.sectors.get(from);
  if (!start) return Infinity;
  let steps = distances.get(start);
  if (!steps) {
    steps = new Map([[from, 0]]);
    for (const [sector, gone] of steps) {
      for (const next of routesFrom(table, sector)) if (!steps.has(next)) steps.set(next, gone + 1);
    }
    distances.set(start, steps);
  }
  return steps.get(to) ?? Infinity;
}

function placeCalled(table: FireflyTable, name: string, you: string): string | undefined {
  const { state, scenario } = table;
  if (name === HAVEN) return shipOf(table, you).haven;
  if (name === 'cruiser' || name === 'corvette') return state[name];
  if (name === 'cutter') return state.cutters[0];
  return scenario.players.includes(name) ? shipOf(table, name).at : name;
}

/** Words for a kind of sector, besides its zone and its tags. */
export const SECTOR_KINDS = ['planet', 'supply', 'contact'] as const;

export const board: Board<FireflyTable> = {
  words: [HAVEN, 'cruiser', 'corvette', 'cutter'],
  places: ({ scenario }) => [...scenario.sectors.keys()],
  find: (table, name, you) => table.scenario.sectors.get(placeCalled(table, String(name), you) ?? NONE)?.id,
  distance: (from, to, table) => stepsBetween(table, String(from), String(to)),
  is(table, place, name): boolean {
    const sector = table.scenario.sectors.get(String(place));
    if (!sector) return false;
    const kind = SECTOR_KINDS.find((each) => each === name);
    return kind ? Boolean(sector[kind]) : sector.id === name || sector.zone === name || sector.tags.includes(name);
  },
  label: (table, place) => sectorName(table, String(place)),
  piecesAt: tokensAt,
  piecesUnder: (table, player) => tokensAt(table, shipOf(table, player).at),
};
