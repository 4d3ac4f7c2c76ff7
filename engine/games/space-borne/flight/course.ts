// Follows a slide over the tiles, to where the ship rests or falls (SB-RULING-11).
import { sure } from '../../../core/data';
import { gap, type Point } from '../../../physics/geometry';
import { rounded, type Slide } from '../../../physics/surface';
import { exists, nearestTiles } from '../galaxy/galaxy';
import { cross, distance, type Place, ringOf } from '../galaxy/hex';
import type { GalaxyZone } from '../galaxy/layout';
import type { SpaceTable } from '../state';
import { type FlickShow, framesOf } from './flick';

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
  touched: Pick<GalaxyZone, 'body' | 'at' | 'name'>[];
  fell?: 'edge' | 'black-hole';
}

export function follow(table: SpaceTable, start: Place, { corners, bounces }: Slide<GalaxyZone>): Course {
  const size = table.scenario.printed['tile-size'];
  const crossed = [start];
  let passed = corners;
  let fell: Course['fell'];
  for (let leg = 1; leg < corners.length && !fell; leg++) {
    const gone = cross(
      crossed,
      corners[leg - 1] as Point,
      corners[leg] as Point,
      size,
      table.state.swallowed,
      table.scenario.rings,
    );
    if (!gone) continue;
    fell = ringOf(gone.place) > table.scenario.rings ? 'edge' : 'black-hole';
    passed = [...corners.slice(0, leg), rounded(gone.border)];
  }
  const last = crossed[crossed.length - 1] as Place;
  const at = exists(table, last) ? last : (nearestTiles(table, last)[0] ?? last);
  const touched =
    bounces.length === 0 ? [] : bounces.slice(0, passed.length - 2).map(({ body, at, name }) => ({ body, at, name }));
  const end = passed[passed.length - 1] as Point;
  return { crossed, at, distance: distance(start, at), corners: passed, end, touched, fell };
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
