// The battle board.
import type { Container } from '@svgdotjs/svg.js';
import { titled } from '../../../engine/core/words';
import { launchPoint, targetCentre } from '../../../engine/games/space-borne/battle/board';
import type { Mission } from '../../../engine/games/space-borne/battle/mission';
import { type Settings, TARGETS } from '../../../engine/games/space-borne/settings';
import { rule, type SpaceTable } from '../../../engine/games/space-borne/state';
import type { Point } from '../../../engine/physics/geometry';
import { dot, glow, label, shape, stroke } from '../paint';
import type { Bounds } from '../viewport';
import { drawShip } from './pieces';

/** With room below the launch line to pull back in. */
export function laneBounds({ scenario: { printed } }: SpaceTable): Bounds {
  return {
    centre: [0, 75 - printed['lane-length'] / 2],
    size: [printed['lane-width'] + 300, printed['lane-length'] + 200],
  };
}

/** The settings in force for a player, or as they are printed. */
export type Rules = <K extends keyof Settings>(name: K) => Settings[K];

export const LANE_COLOUR = '#111a3d';

export function drawRunway(layer: Container, rules: Rules): void {
  const [width, length, purple] = [rules('lane-width'), rules('lane-length'), rules('purple-beyond')];
  const half = width / 2;
  layer
    .rect(width, length)
    .attr({ x: -half, y: -length, rx: 6, fill: LANE_COLOUR, stroke: '#5a69ab', 'stroke-width': 2, class: 'lane' });
  for (const x of purple < half ? [-half, purple] : []) {
    layer
      .rect(half - purple, length)
      .attr({ x, y: -length, fill: '#8b3dff', opacity: rules('purple-fails') ? 0.55 : 0.14 });
  }
}

export function drawTarget(parent: Container, rules: Rules, at: Point, open: boolean): void {
  const hit = rules('hit-zone');
  for (const ring of ['outer-ring', 'middle-ring', 'hole'] as const) {
    const counts = open && ring === hit;
    const fill = ring === 'hole' ? (open ? '#000' : '#5a69ab') : counts ? '#0f6b52' : '#1d2a5c';
    const inside = open && hit === 'outer-ring' && ring === 'middle-ring';
    dot(parent, at, rules(ring === 'hole' ? 'hole-radius' : ring), {
      fill: inside ? '#0f6b52' : fill,
      stroke: counts ? '#7dffc9' : '#93a3e8',
      'stroke-width': counts ? 3 : 1,
    });
  }
}

export function drawLaunchLine(layer: Container, rules: Rules): void {
  const half = rules('lane-width') / 2;
  shape(layer, `M${-half} ${-rules('launch-line')}H${half}`, stroke('#fff', 1.5, { 'stroke-dasharray': '8 6' }));
}

export function drawLane(layer: Container, table: SpaceTable, { player, target }: Mission): void {
  const rules: Rules = (name) => rule[name](table, player);
  const half = rules('lane-width') / 2;
  drawRunway(layer, rules);
  for (const each of TARGETS) {
    const at = targetCentre(table, each);
    const open = each === target;
    const rings = layer.group().attr({ opacity: open ? 1 : 0.3, 'data-target': each });
    if (open) dot(rings, at, rules('outer-ring') * 1.7, { fill: glow(layer, '#34e0a1', 0.4, 0.4) });
    drawTarget(rings, rules, at, open);
    label(layer, titled(each), [half + 14, at[1]], {
      'text-anchor': 'start',
      fill: open ? '#7dffc9' : '#8f9bd0',
      'font-size': open ? 24 : 18,
      'font-weight': open ? 700 : 400,
    });
    if (open) {
      label(layer, rules('hit-zone') === 'hole' ? 'Sink it' : 'Stop inside', [-half - 14, at[1]], {
        'text-anchor': 'end',
        fill: '#7dffc9',
        'font-size': 20,
      });
    }
  }
  drawLaunchLine(layer, rules);
  drawShip(layer, table, player, launchPoint(table, player), true);
}
