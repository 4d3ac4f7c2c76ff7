// Where the sectors of a map are drawn, and which one a point or an arrow key means.
import { leaders } from '../../../engine/core/data';
import type { FireflyScenario, Sector } from '../../../engine/games/firefly/state';
import { dot, gap, minus, type Point, times } from '../../../engine/physics/geometry';
import type { Bounds } from '../viewport';

export type Chart = Pick<FireflyScenario, 'sectors'>;

/** One unit of a sector's `at`, and how far a sector's plate reaches. */
export const PITCH = 100;
export const PLATE = 39;

export function centreOf({ at }: Pick<Sector, 'at'>): Point {
  return times(at, PITCH);
}

/** `margin` is in sector widths. */
export function boundsOf({ sectors }: Chart, margin: number = 0.56): Bounds {
  const span = (axis: 0 | 1): Point => {
    const places = [...sectors.values()].map(({ at }) => at[axis]);
    const [least, most] = places.length > 0 ? [Math.min(...places), Math.max(...places)] : [0, 0];
    return times([(least + most) / 2, Math.max(2, most - least) + 2 * margin], PITCH);
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { centre: [x, y], size: [width, height] };
}

export function sectorAt({ sectors }: Chart, point: Point): Sector | undefined {
  const near = [...sectors.values()].filter((sector) => gap(centreOf(sector), point) < PITCH / 2);
  return leaders(near, (sector) => -gap(centreOf(sector), point))[0];
}

/** The nearest sector in a direction, with a liking for those straight ahead. */
export function byArrow({ sectors }: Chart, from: Sector, arrow: Point): Sector {
  const along = ({ at }: Sector): number => dot(minus(at, from.at), arrow);
  const ahead = [...sectors.values()].filter((sector) => along(sector) > 0.25);
  return leaders(ahead, (sector) => 2 * along(sector) - 3 * gap(sector.at, from.at))[0] ?? from;
}
