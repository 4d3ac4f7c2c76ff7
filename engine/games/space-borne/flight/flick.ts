// A flick as a playtest writes it, turned into a slide over the galaxy or the battle board.
import { tenths } from '../../../core/data';
import type { Refusal } from '../../../core/game';
import { anyOf, type Random } from '../../../core/random';
import { Maybe, Measure, PlaceName, Shape, Whole } from '../../../core/schema';
import { written } from '../../../core/script';
import { PlayError } from '../../../core/source';
import { gap, length, type Point, plus } from '../../../physics/geometry';
import { type Slide, type Surface, shotTo } from '../../../physics/surface';
import { laneAim, laneSurface, launchPoint } from '../battle/board';
import { missionOf } from '../battle/mission';
import { Pair } from '../content';
import { placeNamed, places } from '../galaxy/galaxy';
import { distance } from '../galaxy/hex';
import { centre, galaxySurface } from '../galaxy/zones';
import { rule, type SpaceTable, shipOf } from '../state';

export interface Flick {
  velocity?: Point;
  to?: number | string;
  offset?: Point;
  seconds?: number;
  rest?: Point;
}

export const flickSchema = {
  ...Shape(
    {
      velocity: Maybe(Pair(Whole('In mm/s.', -10_000, 10_000), 'The flick as made: east, then south.')),
      to: Maybe({
        ...PlaceName('The shot that would stop on this place; on the battle board, `target` or `short`.'),
        'x-names': 'aim',
      }),
      offset: Maybe(Pair(Measure('In mm.', -5000, 5000), 'From the centre of `to`: east, then south.')),
      seconds: Maybe(Measure('How long it took. The `flick-seconds` setting unless stated.', 0, 3600)),
      rest: Maybe(Pair(Measure('In mm.', -100_000, 100_000), 'Where it came to rest or fell. A replay checks this.')),
    },
    'A flick, by its `velocity` or by where it is aimed `to`.',
  ),
  'x-check': 'flick',
};

/** Where this player's next flick starts, and what it slides on. */
export function launch(table: SpaceTable, player: string): { from: Point; surface: Surface } {
  const mission = missionOf(table, player);
  if (mission) return { from: launchPoint(table, player), surface: laneSurface(table, player, mission.target) };
  return { from: shipOf(table, player).position, surface: galaxySurface(table, player) };
}

function aimPoint(table: SpaceTable, player: string, to: number | string): Point | undefined {
  const mission = missionOf(table, player);
  if (mission) return laneAim(table, player, mission.target, to);
  const place = placeNamed(table, to);
  return place === undefined ? undefined : centre(table, place);
}

export function whyNoFlick(table: SpaceTable, player: string, { velocity, to = '' }: Flick): Refusal | undefined {
  const top = rule['top-speed'](table, player);
  if (velocity) return length(velocity) > top ? { why: `No flick is faster than ${top} mm/s.` } : undefined;
  if (aimPoint(table, player, to)) return undefined;
  return missionOf(table, player)
    ? { why: 'The ship is on the battle board, where a flick goes to `target` or `short`.', rule: 'SB-BOARD-1' }
    : { why: `The ship is in the galaxy, which has no place \`${to}\`.` };
}

export function velocityOf(table: SpaceTable, player: string, { velocity, to = '', offset }: Flick): Point {
  if (velocity) return velocity;
  const { from, surface } = launch(table, player);
  return shotTo(surface, from, plus(aimPoint(table, player, to) ?? from, offset ?? [0, 0]));
}

/** The flick as a save holds it. One that no longer ends where it was recorded is an error. */
export function recorded(
  table: SpaceTable,
  player: string,
  flick: Flick,
  velocity: Point,
  rest: Point,
): Required<Pick<Flick, 'velocity' | 'seconds' | 'rest'>> {
  if (flick.rest && gap(flick.rest, rest) > 0.15) {
    throw new PlayError(
      `This flick was recorded to rest at ${written(flick.rest)}, but now it rests at ${written(rest)}. ` +
        'The layout or the physics has changed; remove `rest` to accept that.',
      { code: 'diverged' },
    );
  }
  return { velocity, seconds: tenths(flick.seconds ?? rule['flick-seconds'](table, player)), rest };
}

/** What the table needs to show a slide. */
export interface FlickShow {
  board: 'galaxy' | 'lane';
  frames: Point[];
  corners: Point[];
  fell: boolean;
}

export function framesOf({ frames }: Slide): Point[] {
  return frames.map(([x, y]) => [x, y]);
}

/** A rough shot at somewhere within reach. */
export function sampleFlick(table: SpaceTable, player: string, random: Random, reach: number): Flick {
  const wobble = (most: number): Point => [
    Math.round((random() - 0.5) * 2 * most),
    Math.round((random() - 0.5) * 2 * most),
  ];
  if (missionOf(table, player)) return { to: 'target', offset: wobble(85) };
  const { at } = shipOf(table, player);
  const near = places(table).filter((place) => distance(at, place) <= reach);
  const printed = near.filter((place) => table.state.tiles[place]);
  return {
    to: anyOf(random() < 0.5 && printed.length > 0 ? printed : near, random) ?? at,
    offset: wobble(random() < 0.8 ? 25 : 70),
  };
}
