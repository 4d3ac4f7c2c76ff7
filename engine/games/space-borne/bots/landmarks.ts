// The places of one deal that bots steer by.
import { COLOURS } from '../content';
import { isBody } from '../galaxy/deal';
import { indexOf, type Place, placesUpTo, ringOf } from '../galaxy/hex';
import { type Layout, layoutOf } from '../galaxy/layout';
import type { SpaceTable, Tile } from '../state';

export interface Landmarks {
  layout: Layout;
  /** In the order of `COLOURS`. */
  planets: (Place | undefined)[];
  secret: Place | undefined;
  bodies: Place[];
  /** By index, 1 for a tile that can give a recon. */
  open: number[];
}

function surveyed(layout: Layout): Landmarks {
  const { scenario, dealt, byPlace } = layout;
  const marks: Landmarks = {
    layout,
    planets: COLOURS.map(() => undefined),
    secret: undefined,
    bodies: [],
    open: placesUpTo(scenario.rings).map((place) => (ringOf(place) > 1 ? 1 : 0)),
  };
  for (const place of dealt) {
    const { type, color } = byPlace[place] as Tile;
    if (type !== 'open-space') marks.open[indexOf(place)] = 0;
    if (isBody(type)) marks.bodies.push(place);
    if (type === 'planet' && color) marks.planets[(COLOURS as readonly string[]).indexOf(color)] ??= place;
    if (type === 'secret-satellite') marks.secret ??= place;
  }
  return marks;
}

let latest: Landmarks | undefined;

export function landmarksOf(table: SpaceTable): Landmarks {
  const layout = layoutOf(table);
  if (latest?.layout !== layout) latest = surveyed(layout);
  return latest;
}
