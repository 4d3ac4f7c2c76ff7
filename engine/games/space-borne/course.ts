// Follows a slide over the tiles, to where the ship rests or falls (SB-RULING-11).
import { sure } from '../../core/data';
import { gap, type Point } from '../../physics/geometry';
import { rounded, type Slide } from '../../physics/surface';
import { type FlickShow, framesOf } from './flick';
import { exists, nearestTiles } from './galaxy';
import { crossings, distance, type Place, ringOf } from './hex';
import type { SpaceTable } from './state';
import type { GalaxyZone } from './zones';

export interface Course {
  /** Every tile that the ship's centre was over, in order. */
  crossed: Place[];
  /** The tile that it rests on, or the last before it fell. */
  at: Place;
  /** In tiles (SB-RULING-5). */
  distance: number;
  /** The start, each bounce, and the rest or the fall. */
  corners: Point[];
  end: Point;
  touched: { body: string; at: Place; zone: string }[];
  fell?: 'edge' | 'black-hole';
}

export function follow(table: SpaceTable, start: Place, { corners, bounces }: Slide<GalaxyZone>): Course {
  const size = table.scenario.printed['tile-size'];
  const crossed = [start];
  const course = (leg: number, end: Point, fell?: Course['fell']): Course => {
    const last = crossed.at(-1) ?? start;
    const at = nearestTiles(table, last)[0] ?? last;
    const touched = bounces.slice(0, leg).map((zone) => ({ body: zone.body, at: zone.at, zone: zone.name }));
    return {
      crossed,
      at,
      distance: distance(start, at),
      corners: [...corners.slice(0, leg + 1), end],
      end,
      touched,
      fell,
    };
  };
  const corner = (index: number): Point => sure(corners[index], 'a corner');
  for (let leg = 0; leg < corners.length - 1; leg++) {
    for (const [place, border] of crossings(crossed.at(-1) ?? start, corner(leg), corner(leg + 1), size)) {
      if (!exists(table, place)) {
        return course(leg, rounded(border), ringOf(place) > table.scenario.rings ? 'edge' : 'black-hole');
      }
      crossed.push(place);
    }
  }
  return course(corners.length - 2, corner(corners.length - 1));
}

/** The slide as far as the ship stayed on the table. */
export function showOf({ corners, end, fell }: Course, slide: Slide): FlickShow {
  const leg = corners.length - 2;
  const start = sure(corners[leg], 'a corner');
  const onTable = slide.frames.filter(
    ([x, y, bounces]) => bounces < leg || (bounces === leg && gap(start, [x, y]) < gap(start, end)),
  );
  return {
    board: 'galaxy',
    frames: [...framesOf({ ...slide, frames: onTable }), end],
    corners,
    fell: fell !== undefined,
  };
}
