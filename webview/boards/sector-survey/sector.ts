// The sector as it is drawn: its squares, a Deployment Zone on either side, and what lies on them.
import type { Container } from '@svgdotjs/svg.js';
import { own } from '../../../engine/core/data';
import type { GameEvent } from '../../../engine/core/events';
import { titled } from '../../../engine/core/words';
import { SIDES, type Side } from '../../../engine/games/sector-survey/content';
import {
  type Figure,
  fleetOf,
  kindOf,
  opponentOf,
  type SurveyScenario,
  type SurveyTable,
  shownAt,
  WAITING,
} from '../../../engine/games/sector-survey/state';
import type { Square } from '../../../engine/grid/grid';
import type { Point } from '../../../engine/physics/geometry';
import { centreOf, type GridLayout, middleOf, type Zone } from '../grid/layout';
import { caption, crowded, drawPip, type Glide, glide } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { GREY, groupAt, label, shadesOf } from '../paint';
import { drawEntry, drawFaceDown, drawFigure, drawResource, drawTerrain } from './pictures';

/** Where one side's ships of one kind wait. */
interface Berths extends Zone {
  side: Side;
  kind: string;
}

interface SectorLayout extends GridLayout {
  zones: Berths[];
}

export function layoutOf({ grid, kinds }: SurveyScenario, withZones: boolean): SectorLayout {
  const ships = [...kinds.values()].filter(({ station }) => withZones && !station);
  const zones = SIDES.flatMap((side) =>
    ships.map(({ id: kind }, index): Berths => {
      const [x, y] = [(grid.columns - ships.length) / 2 + index, side === 'first' ? grid.rows + 0.48 : -1.12];
      return { id: `${side}:${kind}`, side, kind, x, y, width: 1, height: 1 };
    }),
  );
  return { grid, zones };
}

export function playerOn({ state }: SurveyTable, side: Side): string {
  return side === 'first' ? state.first : opponentOf(state.first);
}

/** Its square, or its place in a Deployment Zone. */
export function berthOf({ state }: SurveyTable, { at, owner, kind }: Figure): Square {
  return at === WAITING ? `${owner === state.first ? 'first' : 'second'}:${kind}` : at;
}

export function figuresOn(table: SurveyTable, place: Square): Figure[] {
  return table.state.figures.filter((figure) => berthOf(table, figure) === place);
}

export function drawOwned(parent: Container, table: SurveyTable, { kind, owner }: Figure): void {
  drawFigure(parent, kindOf(table, kind), shadesOf(owner), owner === table.state.first ? 0 : 180);
}

/** Under a piece, a resource moves to a corner, where it can still be seen. */
function drawSpot(parent: Container, table: SurveyTable, square: Square, isCovered: boolean): void {
  const { scenario } = table;
  const type = scenario.types.get(shownAt(table, square)?.type ?? '');
  const group = isCovered ? groupAt(parent, [19, 18], 0.55) : groupAt(parent, [0, type ? -3 : 0]);
  group.attr({ 'data-spot': square, 'data-type': type?.id ?? 'hidden' });
  if (type) drawResource(group, scenario, type);
  else drawFaceDown(group);
  if (type && !isCovered) caption(parent, type.name, [0, 20]);
  for (const [index, player] of scenario.players.entries()) {
    if (fleetOf(table, player).pegs.includes(square)) drawPip(parent, player, [index === 0 ? -20 : 20, -20]);
  }
}

function drawZones(ground: Container, table: SurveyTable, layout: SectorLayout): void {
  for (const zone of layout.zones) {
    const player = playerOn(table, zone.side);
    const faint = groupAt(ground, centreOf(layout, zone.id), 0.7).attr('opacity', 0.16);
    drawFigure(faint, kindOf(table, zone.kind), GREY, zone.side === 'first' ? 0 : 180);
    if (zone !== layout.zones.find(({ side }) => side === zone.side)) continue;
    const beside = middleOf(layout, { ...zone, x: zone.x - 0.2, width: 0 });
    label(ground, `${titled(player)} waits here`, beside, {
      fill: shadesOf(player)[0],
      'font-size': 15,
      'text-anchor': 'end',
    });
  }
}

/** The squares that the last move took a figure through. */
function wayOf(table: SurveyTable, figure: Figure, fresh: GameEvent[]): Square[] {
  const steps = fresh.filter(({ type, player }) => (type === 'step' || type === 'warp') && player === figure.owner);
  const ends = steps.map(({ places = [] }) => String(places.at(-1)));
  const first = steps[0]?.places ?? [];
  if (figure.id !== table.state.now.active || ends.at(-1) !== figure.at) return [];
  return [first.length > 1 ? String(first[0]) : berthOf(table, { ...figure, at: WAITING }), ...ends];
}

export function drawSector(
  { ground, pieces }: GridLayers,
  table: SurveyTable,
  layout: SectorLayout,
  fresh: GameEvent[],
): (() => void) | undefined {
  const { scenario, state } = table;
  const at = (layer: Container, place: Square): Container => groupAt(layer, centreOf(layout, place));
  drawZones(ground, table, layout);
  for (const side of SIDES) {
    for (const square of scenario.entries[side]) {
      drawEntry(at(ground, square), shadesOf(playerOn(table, side)), side === 'first' ? 0 : 180);
    }
  }
  for (const token of scenario.program.tokens.values()) {
    for (const square of own(state.tokens, token.id) ?? [])
      drawTerrain(at(ground, String(square)), token, String(square));
  }
  const glides = state.figures.map((figure): Glide => {
    const place = berthOf(table, figure);
    const here = figuresOn(table, place);
    const { at: offset, scale } = crowded(here.indexOf(figure), here.length);
    const group = pieces.group().attr({ 'data-figure': `${figure.owner}.${figure.kind}`, 'data-at': place });
    drawOwned(groupAt(at(group, place), offset, scale), table, figure);
    return { group, way: wayOf(table, figure, fresh).map((each): Point => centreOf(layout, each)) };
  });
  for (const square of scenario.spots.keys())
    drawSpot(at(pieces, square), table, square, figuresOn(table, square).length > 0);
  return glide(glides);
}
