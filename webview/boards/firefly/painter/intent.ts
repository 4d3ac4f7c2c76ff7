// What a click or Enter would do, for the tip, the preview and the gesture itself.
import { clamp, leaders } from '../../../../engine/core/data';
import { crowding, type Gesture, isSingle, nearestTo, wears } from '../../../../engine/games/firefly/paint';
import type { FireflyScenario, Sector } from '../../../../engine/games/firefly/state';
import { dot, gap, minus, type Point, plus, times } from '../../../../engine/physics/geometry';
import { PITCH, PLATE } from '../layout';
import type { Brush } from './brushes';

export interface Intent {
  gesture?: Gesture;
  /** It takes up this sector, to carry it or to start a route from it. */
  takes?: string;
  /** The engine will refuse it, or it takes something away. */
  harsh?: boolean;
  words?: string;
}

/** Here all points are in sector widths. */
export function sectorOn(scenario: FireflyScenario, at: Point): Sector | undefined {
  const near = nearestTo(scenario, at);
  return near && gap(near.at, at) * PITCH <= PLATE + 2 ? near : undefined;
}

const ROUTE_REACH = 0.15;

function routeOn({ sectors }: FireflyScenario, at: Point): [Sector, Sector] | undefined {
  const away = ([from, to]: [Sector, Sector]): number => {
    const way = minus(to.at, from.at);
    return gap(at, plus(from.at, times(way, clamp(dot(minus(at, from.at), way) / dot(way, way), 0, 1))));
  };
  const routes = [...sectors.values()].flatMap((from) =>
    from.routes.map((id) => [from, sectors.get(id)] as [Sector, Sector]),
  );
  return leaders(
    routes.filter((route) => away(route) < ROUTE_REACH),
    (route) => -away(route),
  )[0];
}

function routing(from: Sector, to: Sector): Intent {
  const harsh = from.routes.includes(to.id);
  const words = `${harsh ? 'Cut the' : 'Draw a'} route between ${from.name} and ${to.name}.`;
  return { gesture: { tool: 'route', from: from.id, to: to.id }, harsh, words };
}

function placing(scenario: FireflyScenario, at: Point, held: Sector | undefined, name: string): Intent {
  const other = crowding(scenario, at, held?.id);
  const gesture: Gesture = held ? { tool: 'move', sector: held.id, at } : { tool: 'add', at, name };
  if (other) return { gesture, harsh: true, words: `Too near ${other.name}.` };
  return { gesture, words: `${held ? `Put ${held.name}` : `Add ${name.trim() || 'a sector'}`} at ${at.join(', ')}.` };
}

/** `trail` is the sector that has been taken up, or those of a stroke so far. `name` is for a new sector. */
export function intentOf(
  scenario: FireflyScenario,
  { id, coat, name: label }: Brush,
  at: Point,
  trail: string[],
  name: string,
): Intent {
  const [sector, held] = [sectorOn(scenario, at), scenario.sectors.get(trail[0] ?? '')];
  if (coat) {
    const sectors = trail.length > 0 && !isSingle(coat) ? trail : sector ? [sector.id] : [];
    if (sectors.length === 0) return {};
    const worn = sectors.flatMap((each) => scenario.sectors.get(each) ?? []).every((each) => wears(each, coat));
    if (worn && coat.key === 'zone') return {};
    return {
      gesture: { tool: 'paint', coat, sectors },
      harsh: worn,
      words: `${worn ? 'Take off' : 'Paint'} ${label}.`,
    };
  }
  if (id === 'sector')
    return sector && !held ? { takes: sector.id, words: 'Pick it up, to move it.' } : placing(scenario, at, held, name);
  if (id === 'route') {
    if (held) return sector && sector !== held ? routing(held, sector) : {};
    if (sector) return { takes: sector.id, words: 'Start a route here, to draw or cut it.' };
  }
  if (sector)
    return { gesture: { tool: 'erase', sector: sector.id }, harsh: true, words: 'Erase it, with its routes.' };
  const route = routeOn(scenario, at);
  return route ? routing(...route) : {};
}
