// What each of the painter's brushes does to a scenario's `board`.

import type { Painted } from '../../content/definition';
import type { Change } from '../../content/editing/changes';
import { EditError } from '../../content/editing/edits';
import { distinct } from '../../core/data';
import type { Square } from '../../grid/grid';
import { type GridBrush, type GridStroke, listed, strokeOn } from '../../grid/strokes';
import { RANDOM, SIDES } from './content';
import type { SurveyScenario } from './state';

type Layer = 'spots' | 'entries' | 'tokens';

export interface Brush extends GridBrush {
  /** What it writes, and under which key of `board`. The eraser has neither. */
  layer?: Layer;
  value?: string;
}

export function brushesOf({ resources, types, program }: SurveyScenario): Brush[] {
  const brush = (group: string, layer: Layer, id: string, value: string, name: string, description: string): Brush => ({
    id,
    name,
    group,
    description,
    layer,
    value,
  });
  return [
    brush('Resources', 'spots', 'spot', RANDOM, 'Resource spot', 'A face-down resource is dealt here.'),
    ...[...resources.values()].map(({ id, name, type }) =>
      brush(
        'Resources',
        'spots',
        `resource:${id}`,
        id,
        name,
        `${name} (${types.get(type)?.name}) always lies here, face down.`,
      ),
    ),
    ...SIDES.map((side) =>
      brush(
        'Home Zones',
        'entries',
        `entry:${side}`,
        side,
        `Entry, ${side} player`,
        `The ${side} player's ships can enter here.`,
      ),
    ),
    ...[...program.tokens.values()].map(({ id, name }) =>
      brush('Tokens', 'tokens', `token:${id}`, id, name, `The game starts with one ${name} here.`),
    ),
    {
      id: 'erase',
      name: 'Eraser',
      group: 'Tools',
      description: 'Takes the spot, the entry and the token off a square.',
    },
  ];
}

function layersOf({ spots, entries, terrain }: SurveyScenario): Record<Layer, Map<Square, string>> {
  const sides = SIDES.flatMap((side) => entries[side].map((square): [Square, string] => [square, side]));
  return { spots, entries: new Map(sides), tokens: terrain };
}

/** A painted token needs a figure, so the supply grows with it. */
function supplyFor({ program, terrain }: SurveyScenario, token: string, added: number): Change[] {
  const needed = [...terrain.values()].filter((each) => each === token).length + added;
  return needed > (program.tokens.get(token)?.supply ?? 0)
    ? [{ path: ['tokens', token, 'supply'], value: needed }]
    : [];
}

export function paint(scenario: SurveyScenario, stroke: GridStroke): Painted {
  const { brush, squares } = strokeOn(scenario.grid, brushesOf(scenario), stroke);
  const { layer, value = '', name } = brush;
  const layers = layersOf(scenario);
  if (!layer) {
    const changes = Object.entries(layers).flatMap(([key, laid]) =>
      squares.filter((square) => laid.has(square)).map((square) => ({ path: ['board', key, square] })),
    );
    if (changes.length === 0) throw new EditError(`There is nothing to erase on ${listed(squares)}.`);
    return { changes, said: `Erased ${listed(distinct(changes.map(({ path }) => path[2] ?? '')))}.` };
  }
  const fresh = squares.filter((square) => layers[layer].get(square) !== value);
  if (fresh.length === 0) throw new EditError(`That is on ${listed(squares)} already.`);
  const changes: Change[] = fresh.map((square) => ({ path: ['board', layer, square], value }));
  if (layer === 'tokens') changes.push(...supplyFor(scenario, value, fresh.length));
  return { changes, said: `${name}: ${listed(fresh)}.` };
}
