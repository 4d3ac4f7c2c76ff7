// A bot on the battle board: where to aim, and how likely it is to hit in time.
import { clamp } from '../../../core/data';
import type { Point } from '../../../physics/geometry';
import { GRAVITY, shotTo } from '../../../physics/surface';
import { laneSurface, launchPoint, targetCentre } from '../battle/board';
import type { Skill } from '../flight/hands';
import type { Settings, Target } from '../settings';
import { rule, type SpaceTable } from '../state';

/** About the share of a normal error that is within this many standard deviations. */
function within(deviations: number): number {
  const square = deviations * deviations;
  return Math.sqrt(1 - 1 / (1 + 0.637 * square + 0.17 * square * square + 0.06 * square * square * square));
}

/** How far past the hole a ship may be due to stop, and still be slow enough to drop in. */
function holeLength(speed: number, friction: number): number {
  return (speed * speed) / (2 * GRAVITY * friction);
}

export function laneShot(table: SpaceTable, player: string, target: Target): Point {
  const [x, y] = targetCentre(table, target);
  const surface = laneSurface(table, player, target);
  const past = holeLength(rule['hole-speed'](table, player), surface.friction);
  return shotTo(surface, launchPoint(table, player), [
    x,
    y - past / (rule['hit-zone'](table, player) === 'hole' ? 2 : 8),
  ]);
}

export function hitChance(printed: Settings, skill: Skill, target: Target): number {
  const { 'flick-spread': hands, 'hit-zone': hit } = printed;
  const way = Math.max(1, printed['target-distances'][target] - printed['launch-line']);
  const along = Math.max(0.01, (way * hands[skill].speed) / 50);
  const across = Math.max(0.01, (way * hands[skill].angle * Math.PI) / 180);
  // A square of 0.89 of a circle's width has its area.
  const half = 0.89 * printed[hit === 'hole' ? 'hole-radius' : hit];
  const past = hit === 'hole' ? holeLength(printed['hole-speed'], printed.friction) : 0;
  return within((half + past / 2) / along) * within(half / across);
}

export function flicksIn(table: SpaceTable, player: string, seconds: number): number {
  return clamp(Math.ceil(seconds / Math.max(0.1, rule['flick-seconds'](table, player))), 0, 40);
}

export function failChance(hit: number, flicks: number): number {
  let chance = 1;
  for (let flick = 0; flick < flicks; flick++) chance *= 1 - hit;
  return chance;
}
