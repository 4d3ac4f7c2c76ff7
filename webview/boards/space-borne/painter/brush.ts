// The tool in hand, and the gesture that a trail of hexes makes with it.

import { leaders } from '../../../../engine/core/data';
import type { Gesture } from '../../../../engine/games/space-borne/galaxy/gestures';
import { centreOf, neighbours, type Place } from '../../../../engine/games/space-borne/galaxy/hex';
import type { Survey } from '../../../../engine/games/space-borne/galaxy/survey';
import { gap, plus } from '../../../../engine/physics/geometry';
import { ARROWS } from '../../arrows';

export type Brush = { type: 'swap' } | { type: 'erase' } | { type: 'paint'; tile: string };

export function gestureOf(brush: Brush, trail: Place[]): Gesture | undefined {
  const [from, to] = [trail[0], trail.at(-1)];
  if (from === undefined || to === undefined) return undefined;
  if (brush.type !== 'swap') return { ...brush, places: trail };
  return from === to ? undefined : { type: 'swap', from, to };
}

/** The hex that the trail came to last is at its end, which is where a single planet lands. A swap needs only the two ends. */
export function extended(brush: Brush, trail: Place[], places: Place[]): Place[] {
  if (brush.type === 'swap') return [...trail.slice(0, 1), ...(places.length > 0 ? places : trail).slice(-1)];
  return [...trail.filter((place) => !places.includes(place)), ...places];
}

/** Sideways there is no hex straight ahead, so the cursor zigzags, and comes back the way that it went. */
export function byArrow(hexes: Survey, place: Place, key: string): Place | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const here = centreOf(place, 1);
  const onWholeRow = Math.round(here[1] * 2) % 2 === 0;
  const goal = plus(here, arrow[0] === 0 ? arrow : [arrow[0], onWholeRow ? 0.1 : -0.1]);
  const away = (each: Place): number => gap(centreOf(each, 1), goal);
  const ahead = neighbours(place).filter((each) => hexes.has(each) && away(each) < 0.9);
  return leaders(ahead, (each) => -away(each))[0] ?? place;
}
