// What the painter draws over the map: where its brush has been, and what a gesture would do.
import type { Container } from '@svgdotjs/svg.js';
import { type Coat, nearestTo, wears } from '../../../../engine/games/firefly/paint';
import type { FireflyScenario, Sector } from '../../../../engine/games/firefly/state';
import type { Point } from '../../../../engine/physics/geometry';
import { groupAt, shape, stroke, through } from '../../paint';
import { CONTACT_COLOUR, drawSector, outline, routePath } from '../chart';
import { centreOf } from '../layout';
import type { Intent } from './intent';

const [KIND, HARSH] = ['#8fe3c0', '#ff6b5e'];

/** `from` is where a route has been started, which follows the pointer to `at`. */
export function drawIntent(
  layer: Container,
  scenario: FireflyScenario,
  { gesture, harsh }: Intent,
  at: Point,
  from?: Sector,
): void {
  const colour = harsh ? HARSH : KIND;
  const line = stroke(colour, 4, { 'stroke-dasharray': '8 8' });
  const called = (...ids: string[]): Sector[] => ids.flatMap((id) => scenario.sectors.get(id) ?? []);
  const join = (...ends: Pick<Sector, 'at'>[]): void => void shape(layer, through(ends.map(centreOf)), line);
  const ring = (sector: Pick<Sector, 'at' | 'zone'>): void =>
    void outline(groupAt(layer, centreOf(sector)), sector.zone, 0, { ...line, fill: colour, 'fill-opacity': 0.2 });

  if (gesture?.tool === 'route') {
    const [one, other] = called(gesture.from, gesture.to);
    if (one && other) shape(layer, routePath(scenario, one, other), stroke(colour, 7, { opacity: 0.85 }));
  } else if (from) join(from, { at });
  else if (gesture?.tool === 'add') {
    const near = nearestTo(scenario, at);
    // Every gap between sectors is too small, and a ring in each would flicker.
    if (harsh) return;
    if (near) join(near, { at });
    ring({ at, zone: near?.zone ?? 'border' });
  } else if (gesture?.tool === 'move') {
    for (const sector of called(gesture.sector)) {
      for (const other of called(...sector.routes)) join(other, { at });
      drawSector(groupAt(layer, centreOf({ at })).attr('opacity', 0.85), sector);
      ring({ at, zone: sector.zone });
    }
  } else if (gesture) called(...(gesture.tool === 'erase' ? [gesture.sector] : gesture.sectors)).forEach(ring);
}

/** The map shows no tag of a designer's own, nor which deck or contact a badge stands for. */
export function drawWearers(layer: Container, { sectors }: FireflyScenario, coat: Coat | undefined): void {
  if (!coat || coat.key === 'zone' || coat.key === 'planet') return;
  for (const sector of [...sectors.values()].filter((each) => wears(each, coat)))
    outline(groupAt(layer, centreOf(sector)), sector.zone, 4, stroke(CONTACT_COLOUR, 4, { 'data-wears': sector.id }));
}
