// What is printed on the map: sectors, routes, planets and their marks. Play and the painter both draw it.
import { type Container, type Element, SVG, type Svg } from '@svgdotjs/svg.js';
import { leaders, own, range } from '../../../engine/core/data';
import type { Zone } from '../../../engine/games/firefly/content';
import type { Sector } from '../../../engine/games/firefly/state';
import { gap, minus, plus, times } from '../../../engine/physics/geometry';
import { caption } from '../grid/pieces';
import { type Attributes, dot, groupAt, polar, shape, stroke, through } from '../paint';
import { drawStars } from '../sky';
import { Viewport } from '../viewport';
import { type Chart, centreOf, PITCH, PLATE } from './layout';
import { drawBadge, drawGlobe } from './pictures';
import { BASKET, FANGS, MAST, PERSON, STAR } from './signs';

/** Each zone has a shape and a line of its own, as well as a colour. */
export const ZONE_LOOKS: Record<Zone, { name: string; line: string; fill: string; dashes?: string }> = {
  alliance: { name: 'Alliance Space', line: '#6fa8ff', fill: '#14275c' },
  border: { name: 'Border Space', line: '#d9a441', fill: '#241d1a' },
  rim: { name: 'Rim Space', line: '#d98ad0', fill: '#2c1733', dashes: '7 5' },
};

export const SUPPLY_COLOUR = '#8fe3c0';
export const CONTACT_COLOUR = '#ffd98a';
const TAG_SIGNS: Record<string, string> = {
  capital: STAR,
  'cutter-start': FANGS,
  'reaver-space': FANGS,
  relay: MAST,
};

/** A zone's shape about the origin: a hexagon, a circle or a rounded square. `grow` widens it. */
export function outline(parent: Container, zone: Zone, grow: number, look: Attributes): Element {
  const reach = PLATE + grow;
  if (zone === 'border') return dot(parent, [0, 0], reach, look);
  if (zone === 'rim')
    return parent.rect(2 * reach - 6, 2 * reach - 6).attr({ x: 3 - reach, y: 3 - reach, rx: 9, ...look });
  const corners = range(6).map((corner) => polar(reach + 3, 60 * corner));
  return shape(parent, through(corners, true), look);
}

export function drawZone(parent: Container, zone: Zone): void {
  const { line, fill, dashes = 'none' } = ZONE_LOOKS[zone];
  outline(parent, zone, 0, stroke(line, 1.6, { fill, 'stroke-dasharray': dashes }));
}

/** One sector about the origin. */
export function drawSector(parent: Container, sector: Sector): void {
  drawZone(parent, sector.zone);
  drawFace(parent, sector);
}

/** Longer than this, a name on one line would be too small to read. */
const LONG_NAME = 14;

/** A long name breaks at the space nearest its middle. */
function linesOf(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = name.length > LONG_NAME ? leaders(spaces, (space) => -Math.abs(space - name.length / 2)) : [];
  return at === undefined ? [name] : [name.slice(0, at), name.slice(at + 1)];
}

function drawFace(parent: Container, sector: Sector): void {
  const { planet, supply, contact, tags, name } = sector;
  const [sign] = tags.flatMap((tag) => own(TAG_SIGNS, tag) ?? []);
  if (planet) drawGlobe(groupAt(parent, [0, -6]), sector);
  if (sign) {
    const colour = sign === FANGS ? '#ff8a7a' : '#eef1ff';
    shape(planet ? groupAt(parent, [-27, 4], 0.5) : groupAt(parent, [0, -6]), sign, stroke(colour, planet ? 3 : 1.6));
  }
  if (supply) drawBadge(parent, BASKET, [-25, -25], SUPPLY_COLOUR, true);
  if (contact) drawBadge(parent, PERSON, [25, -25], CONTACT_COLOUR);
  const lines = linesOf(name);
  const group = parent.group().attr('opacity', planet ? 1 : 0.85);
  const size = planet && lines.length === 1 ? 15 : 13;
  for (const [index, line] of lines.entries())
    caption(group, line, [0, 24 + 12 * (index - (lines.length - 1) / 2)], size, PITCH - 8);
}

/** Whether a straight line between two sectors passes under no other. */
function isClear({ sectors }: Chart, from: Sector, to: Sector): boolean {
  const [start, end] = [centreOf(from), centreOf(to)];
  const [[x, y], length] = [minus(end, start), gap(start, end)];
  return ![...sectors.values()].some((other) => {
    const [dx, dy] = minus(centreOf(other), start);
    const along = (dx * x + dy * y) / length;
    return along > PLATE && along < length - PLATE && Math.abs(dx * y - dy * x) / length < PLATE;
  });
}

/** A route that would pass under another sector bows round it. */
export function routePath(chart: Chart, from: Sector, to: Sector): string {
  const [start, end] = [centreOf(from), centreOf(to)];
  if (isClear(chart, from, to)) return through([start, end]);
  const [x, y] = minus(end, start);
  const aside = times([-y, x], ((from.id < to.id ? 1 : -1) * 1.05 * PITCH) / gap(start, end));
  return `M${start.join(' ')}Q${plus(times(plus(start, end), 0.5), aside).join(' ')} ${end.join(' ')}`;
}

/** With `faces` on a layer of their own, marks can lie over the plates and under the names. */
export function drawChart(layer: Container, chart: Chart, faces: Container = layer): void {
  const sectors = [...chart.sectors.values()];
  for (const from of sectors) {
    for (const to of from.routes.flatMap((id) => chart.sectors.get(id) ?? [])) {
      // Dotted, so that it is not taken for a route of the sectors that it passes.
      const dots = isClear(chart, from, to) ? 'none' : '.1 6';
      const look = stroke('#8593c9', 3, { 'data-route': `${from.id} ${to.id}`, 'stroke-dasharray': dots });
      if (from.id < to.id) shape(layer, routePath(chart, from, to), look);
    }
  }
  for (const sector of sectors)
    drawZone(
      groupAt(layer, centreOf(sector)).attr({ 'data-sector': sector.id, 'data-square': sector.id }),
      sector.zone,
    );
  for (const sector of sectors) drawFace(groupAt(faces, centreOf(sector)), sector);
}

/** The stars, and the layers of a map from the bottom up. */
export class ChartScene {
  readonly viewport: Viewport;
  readonly layers: Record<'chart' | 'marks' | 'preview' | 'pieces' | 'cursor', Container>;

  constructor(element: SVGSVGElement) {
    const svg = SVG(element) as Svg;
    drawStars(groupAt(svg, [250, 200]));
    const [chart, marks, preview] = [svg.group(), svg.group(), svg.group()];
    this.layers = { chart, marks, preview, pieces: svg.group(), cursor: svg.group() };
    this.viewport = new Viewport(svg, () => undefined);
  }
}
