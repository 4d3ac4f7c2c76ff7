// Simulated hands: a flick as aimed, plus a modelled error. They are assumptions, not measurements.
import { range, sum } from '../../core/data';
import type { Random } from '../../core/random';
import { cosine, type Point } from '../../physics/geometry';
import { wholeVelocity } from '../../physics/surface';
import { launch } from './flick';
import { ringOf } from './hex';
import { missionOf } from './mission';
import type { Settings } from './settings';
import { rule, type SpaceTable, shipOf } from './state';

export type Skill = keyof Settings['hands'];

/** How the next flick is hindered. Nothing hinders one on the battle board. */
export function hindrance(table: SpaceTable, player: string): { handicap: string; blind: boolean } {
  if (missionOf(table, player)) return { handicap: 'none', blind: false };
  const { swallowed } = table.state;
  const beside = swallowed > 0 && ringOf(shipOf(table, player).at) === swallowed;
  return { handicap: rule(table, 'handicap', player), blind: beside && rule(table, 'blind-beside-hole', player) };
}

/** Close to a normal deviate, without `log`, which differs between machines. */
function deviate(random: Random): number {
  return sum(range(12).map(random)) - 6;
}

function missed(table: SpaceTable, player: string, [x, y]: Point, skill: Skill, spread: number, random: Random): Point {
  const { angle, speed } = table.scenario.printed.hands[skill];
  const turn = Math.max(-90, Math.min(90, deviate(random) * angle * spread));
  const [cos, sin] = [cosine(Math.abs(turn)), cosine(90 - turn)];
  const force = Math.max(0, 1 + (deviate(random) * speed * spread) / 100);
  return wholeVelocity(launch(table, player).surface, [(x * cos - y * sin) * force, (x * sin + y * cos) * force]);
}

export function simulatedFlick(table: SpaceTable, player: string, aimed: Point, skill: Skill, random: Random): Point {
  const { handicap, blind } = hindrance(table, player);
  const spreads = [
    handicap === 'none' ? 1 : rule(table, 'handicap-spread', player),
    blind ? rule(table, 'blind-spread', player) : 1,
    table.state.now.steadied ? rule(table, 'steadied-spread', player) : 1,
  ];
  return missed(
    table,
    player,
    aimed,
    skill,
    spreads.reduce((a, b) => a * b),
    random,
  );
}

/** A pointer has no little finger, so a real hand under a handicap gets the error that it would add to an average one. */
export function handicappedFlick(table: SpaceTable, player: string, made: Point, random: Random): Point {
  const spread = hindrance(table, player).handicap === 'none' ? 1 : rule(table, 'handicap-spread', player);
  return missed(table, player, made, 'average', Math.sqrt(Math.max(0, spread * spread - 1)), random);
}
