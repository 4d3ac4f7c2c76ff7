// A bot on the battle board: where to aim, and how likely it is to hit in time.
import { clamp } from '../../../core/data';
import type { Point } from '../../../physics/geometry';
import { shotTo } from '../../../physics/surface';
import { laneSurface, launchPoint, targetCentre } from '../battle-board';
import type { Skill } from '../hands';
import type { Target } from '../settings';
import { rule, type SpaceTable } from '../state';

/** About the share of a normal error that is within this many standard deviations. */
function within(deviations: number): number {
  const square = deviations * deviations;
  return Math.sqrt(1 - 1 / (1 + 0.637 * square + 0.17 * square * square + 0.06 * square * square * square));
}

/** How far past the hole a ship may be due to stop, and still be slow enough to drop in. */
function holeLength(table: SpaceTable, player: string): number {
  const speed = rule(table, 'hole-speed', player);
  return (speed * speed) / (2 * 9810 * rule(table, 'friction', player));
}

export function laneShot(table: SpaceTable, player: string, target: Target): Point {
  const [x, y] = targetCentre(table, target);
  const past = holeLength(table, player) / (rule(table, 'hit', player) === 'hole' ? 2 : 8);
  return shotTo(laneSurface(table, player, target), launchPoint(table, player), [x, y - past]);
}

export function hitChance(table: SpaceTable, player: string, skill: Skill, target: Target): number {
  const { hands, 'target-distances': distances } = table.scenario.printed;
  const way = Math.max(1, distances[target] - rule(table, 'launch-line', player));
  const along = Math.max(0.01, (way * hands[skill].speed) / 50);
  const across = Math.max(0.01, (way * hands[skill].angle * Math.PI) / 180);
  const hit = rule(table, 'hit', player);
  // A square of 0.89 of a circle's width has its area.
  const half = 0.89 * rule(table, hit === 'hole' ? 'hole-radius' : hit, player);
  return within((half + (hit === 'hole' ? holeLength(table, player) / 2 : 0)) / along) * within(half / across);
}

export function flicksIn(table: SpaceTable, player: string, seconds: number): number {
  return clamp(Math.ceil(seconds / Math.max(0.1, rule(table, 'flick-seconds', player))), 0, 40);
}

export function failChance(hit: number, flicks: number): number {
  let chance = 1;
  for (let flick = 0; flick < flicks; flick++) chance *= 1 - hit;
  return chance;
}
