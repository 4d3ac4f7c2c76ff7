// The painter's brushes, and what a stroke of each does to a scenario.

import type { Painted } from '../../content/definition';
import type { Change } from '../../content/editing/changes';
import { EditError } from '../../content/editing/edits';
import type { Json } from '../../core/data';
import { titled } from '../../core/words';
import type { Square } from '../../grid/grid';
import { type GridBrush, type GridStroke, listed, strokeOn } from '../../grid/strokes';
import { type Arena, portalsOf } from './arena';
import { ZONES, type Zone } from './content';
import type { MercScenario } from './state';

/** `kind` and `value` say what to draw on a brush: a zone, a seat from 1, or the id of a tile. */
export type Brush = GridBrush &
  (
    | { kind: 'asteroid' | 'erase' }
    | { kind: 'zone'; value: Zone }
    | { kind: 'portal'; value: number }
    | { kind: 'tile'; value: string }
  );

const ZONE_WORDS: Record<Zone, string> = {
  white: 'Always in play.',
  grey: 'In play only with enough players.',
  void: 'Never in play: it stops ships and shots as the edge does.',
};

export function brushesOf({ players, tiles }: MercScenario): Brush[] {
  const description = 'Stands there from the start. The dice place any more that are due.';
  return [
    { id: 'asteroid', kind: 'asteroid', name: 'Asteroid', group: 'Pieces', description },
    { id: 'erase', kind: 'erase', name: 'Eraser', group: 'Pieces', description: 'Takes away asteroids and tiles.' },
    ...players.map((player, seat): Brush => {
      const [name, description] = [`${titled(player)}'s portal`, `Moves the square on which ${titled(player)} starts.`];
      return {
        id: `portal-${seat + 1}`,
        kind: 'portal',
        value: seat + 1,
        name,
        group: 'Portals',
        description,
        single: true,
      };
    }),
    ...ZONES.map((value): Brush => {
      return {
        id: `zone-${value}`,
        kind: 'zone',
        value,
        name: titled(value),
        group: 'Zones',
        description: ZONE_WORDS[value],
      };
    }),
    ...[...tiles.values()].map(({ id, name, text = 'Only a picture.' }): Brush => {
      return { id: `tile-${id}`, kind: 'tile', value: id, name, group: 'Tiles', description: text };
    }),
  ];
}

function changing(path: string[], squares: Square[], value?: Json): Change[] {
  return squares.map((square) => ({ path: ['board', ...path, square], value }));
}

/** The squares of a stroke that a brush may change, or else an error that says why there are none. */
function only(squares: Square[], fits: (square: Square) => boolean, otherwise: string): Square[] {
  const fitting = squares.filter(fits);
  if (fitting.length === 0) throw new EditError(otherwise);
  return fitting;
}

/** A portal that is dropped on another changes places with it. */
function movePortal(arena: Arena, seat: number, square: Square): Change[] {
  if (!arena.inPlay.has(square)) throw new EditError(`${square} is out of play. Paint it white first.`);
  const path = ['portals', arena.zone];
  const old = portalsOf(arena, seat).filter((each) => each !== square);
  const cleared = arena.asteroids.includes(square) ? changing(['asteroids'], [square]) : [];
  return [...changing(path, old, arena.portals.get(square)), ...changing(path, [square], seat), ...cleared];
}

export function paint(scenario: MercScenario, stroke: GridStroke): Painted {
  const { arena, players } = scenario;
  const { brush, squares } = strokeOn(arena.grid, brushesOf(scenario), stroke);
  const isStart = (square: Square): boolean => (arena.portals.get(square) ?? Infinity) <= players.length;
  const hasAsteroid = (square: Square): boolean => arena.text.asteroids?.[square] === true;
  switch (brush.kind) {
    case 'asteroid': {
      const why = 'An asteroid needs a square that is in play, and on which no ship starts.';
      const free = only(squares, (square) => arena.inPlay.has(square) && !isStart(square), why);
      return { changes: changing(['asteroids'], free, true), said: `An asteroid stands on ${listed(free)}.` };
    }
    case 'erase': {
      const why = 'There is no asteroid or tile to erase there. Zones and portals have brushes of their own.';
      const filled = only(squares, (square) => hasAsteroid(square) || arena.tiles.has(square), why);
      const tiled = filled.filter((square) => arena.tiles.has(square));
      const changes = [...changing(['asteroids'], filled.filter(hasAsteroid)), ...changing(['tiles'], tiled)];
      return { changes, said: `Cleared ${listed(filled)}.` };
    }
    case 'portal': {
      const said = `${brush.name} is on ${squares[0]}${hasAsteroid(squares[0]) ? ', in place of the asteroid' : ''}.`;
      return { changes: movePortal(arena, brush.value, squares[0]), said };
    }
    case 'zone': {
      const { value } = brush;
      const closes = value !== 'white' && value !== arena.zone;
      const open = only(
        squares,
        (square) => !closes || !isStart(square),
        'A ship starts there. Move its portal first.',
      );
      const changes = [
        ...changing(['zones'], open, value === 'white' ? undefined : value),
        ...changing(['asteroids'], closes ? open.filter(hasAsteroid) : []),
      ];
      return { changes, said: `Made ${listed(open)} ${value}.` };
    }
    case 'tile':
      return { changes: changing(['tiles'], squares, brush.value), said: `${brush.name} is on ${listed(squares)}.` };
  }
}
