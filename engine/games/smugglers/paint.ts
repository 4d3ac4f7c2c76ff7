// The painter's brushes, and what a stroke of each does to a scenario.

import type { Painted } from '../../content/definition';
import type { Change } from '../../content/editing/changes';
import { distinct } from '../../core/data';
import { joined } from '../../core/words';
import type { Square } from '../../grid/grid';
import { type GridBrush, type GridStroke, listed, strokeOn } from '../../grid/strokes';
import type { Planet, SmugglersScenario, Tile } from './state';

/** A brush's id is `start`, `erase`, `tile:ID` or `planet:ID`. */
export interface Brush extends GridBrush {
  tile?: Tile;
  planet?: Planet;
}

const TILE_RULES = {
  nebula: 'Entering it ends movement, and Shields fail in it.',
  'black-hole': 'A ship on it may slingshot.',
  wormhole: 'A ship on it may roll to come out at a numbered wormhole.',
  landmark: 'It has no rules of its own.',
};

export function brushesOf({ tiles, planets, ports }: SmugglersScenario): Brush[] {
  return [
    ...[...tiles.values()].map((tile) => ({
      id: `tile:${tile.id}`,
      name: tile.name,
      group: tile.type === 'landmark' ? 'Landmarks' : 'Anomalies',
      description: tile.text ?? TILE_RULES[tile.type],
      single: tile.number !== undefined,
      tile,
    })),
    ...[...planets.values()].map((planet) => ({
      id: `planet:${planet.id}`,
      name: planet.name,
      group: 'Planets',
      description: `Moves this ${planet.fixed ? 'fixed planet' : 'Planet card'}, a ${ports.get(planet.port)?.name} port.`,
      single: true,
      planet,
    })),
    { id: 'start', name: 'Start', group: 'Tools', description: 'Where every ship starts.', single: true },
    { id: 'erase', name: 'Eraser', group: 'Tools', description: 'Takes away anomalies, landmarks and planets.' },
  ];
}

function change(key: 'tiles' | 'planets', sector: Square, value?: string): Change {
  return { path: ['board', key, sector], value };
}

/** A planet that is painted over another takes its place, and the other takes the place that it left. */
function movePlanet({ sites }: SmugglersScenario, planet: Planet, to: Square): Painted {
  const other = sites.get(to);
  if (other === planet) return { changes: [], said: `${planet.name} is on ${to} already.` };
  const left = planet.at === undefined ? [] : [change('planets', planet.at, other?.id)];
  const fate = other && (planet.at ? `, and ${other.name} on ${planet.at}` : `, and ${other.name} leaves the board`);
  return { changes: [...left, change('planets', to, planet.id)], said: `${planet.name} is on ${to}${fate ?? ''}.` };
}

/** A numbered wormhole moves, and changes places with another that it is dropped on. */
function layTile({ wormholes, laid }: SmugglersScenario, tile: Tile, sectors: Square[]): Painted {
  const old = tile.number === undefined ? undefined : wormholes.get(tile.number);
  const covered = distinct(sectors.flatMap((sector) => laid.get(sector) ?? [])).filter((each) => each !== tile);
  const swapped = old === undefined ? undefined : covered.find(({ number }) => number !== undefined);
  const left = old === undefined || sectors.includes(old) ? [] : [change('tiles', old, swapped?.id)];
  const changes = [...left, ...sectors.map((sector) => change('tiles', sector, tile.id))];
  const replaced = covered.length > 0 ? `, in place of ${joined(covered.map(({ name }) => name))}` : '';
  const fate = swapped ? `, and ${swapped.name} on ${old}` : replaced;
  return { changes, said: `${tile.name} is on ${listed(sectors, 'sector')}${fate}.` };
}

function erase({ laid, sites }: SmugglersScenario, sectors: Square[]): Painted {
  const changes = [
    ...sectors.filter((sector) => laid.has(sector)).map((sector) => change('tiles', sector)),
    ...sectors.filter((sector) => sites.has(sector)).map((sector) => change('planets', sector)),
  ];
  const cleared = sectors.filter((sector) => laid.has(sector) || sites.has(sector));
  return {
    changes,
    said: cleared.length > 0 ? `Cleared ${listed(cleared, 'sector')}.` : 'There is nothing to erase there.',
  };
}

export function paint(scenario: SmugglersScenario, stroke: GridStroke): Painted {
  const { brush, squares } = strokeOn(scenario.grid, brushesOf(scenario), stroke);
  const [sector] = squares;
  if (brush.planet) return movePlanet(scenario, brush.planet, sector);
  if (brush.tile) return layTile(scenario, brush.tile, squares);
  if (brush.id === 'erase') return erase(scenario, squares);
  return { changes: [{ path: ['board', 'start'], value: sector }], said: `Ships start on ${sector}.` };
}
