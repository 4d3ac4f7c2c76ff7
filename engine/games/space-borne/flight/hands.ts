// Simulated hands: a flick as aimed, plus a modelled error. They are assumptions, not measurements.
import type { Random } from '../../../core/random';
import { cosine, type Point, point } from '../../../physics/geometry';
import { wholeVelocity } from '../../../physics/surface';
import { missionOf } from '../battle/mission';
import { ringOf } from '../galaxy/hex';
import type { Settings } from '../settings';
import { rule, type SpaceTable, shipOf } from '../state';

export type Skill = keyof Settings['flick-spread'];

/** How the next flick is hindered. Nothing hinders one on the battle board. */
export function hindrance(table: SpaceTable, player: string): { handicap: string; blind: boolean } {
  if (missionOf(table, player)) return { handicap: 'none', blind: false };
  const { swallowed } = table.state;
  const beside = swallowed > 0 && ringOf(shipOf(table, player).at) === swallowed;
  return { handicap: rule.handicap(table, player), blind: beside && rule['blind-beside-hole'](table, player) };
}

/** How far one flick is off in direction and in power, in standard deviations. */
export type Errors = [angle: number, speed: number];

/** A sum of this many even draws is close to normal, without `log`, which differs between machines. */
const DRAWS = 12;

function deviateFrom(random: Random): number {
  let total = 0;
  // Each byte of a random number is one draw.
  for (let draws = 0; draws < DRAWS; draws += 4) {
    const bytes = (random() * 2 ** 32) >>> 0;
    total += (bytes & 255) + ((bytes >>> 8) & 255) + ((bytes >>> 16) & 255) + (bytes >>> 24);
  }
  return (total + DRAWS / 2) / 256 - DRAWS / 2;
}

function errorsFrom(random: Random): Errors {
  return [deviateFrom(random), deviateFrom(random)];
}

/** The share of deviates under this one: the Irwin-Hall distribution. */
function shareBelow(deviate: number): number {
  const total = deviate + DRAWS / 2;
  let [share, ways] = [0, 1];
  for (let draws = 0; draws < total; draws++) {
    let term = ways;
    for (let power = 1; power <= DRAWS; power++) term *= (total - draws) / power;
    share += term;
    ways *= -(DRAWS - draws) / (draws + 1);
  }
  return share;
}

/** The errors that these shares of all flicks lie below. */
export function errorsAt(shares: [number, number]): Errors {
  return shares.map((share) => {
    let deviate = 0;
    for (let step = DRAWS / 4; step > 1e-4; step /= 2) deviate += shareBelow(deviate) < share ? step : -step;
    return deviate;
  }) as Errors;
}

function missed(table: SpaceTable, player: string, aimed: Point, skill: Skill, spread: number, errors: Errors): Point {
  const { angle, speed } = table.scenario.printed['flick-spread'][skill];
  const turn = Math.max(-90, Math.min(90, errors[0] * angle * spread));
  const cos = cosine(Math.abs(turn));
  const sin = Math.sign(turn) * Math.sqrt(Math.max(0, 1 - cos * cos));
  const force = Math.max(0, 1 + (errors[1] * speed * spread) / 100);
  const made = point((aimed[0] * cos - aimed[1] * sin) * force, (aimed[0] * sin + aimed[1] * cos) * force);
  return wholeVelocity(rule['top-speed'](table, player), made);
}

export function simulatedFlick(table: SpaceTable, player: string, aimed: Point, skill: Skill, random: Random): Point {
  return strayedFlick(table, player, aimed, skill, errorsFrom(random));
}

export function strayedFlick(table: SpaceTable, player: string, aimed: Point, skill: Skill, errors: Errors): Point {
  const { handicap, blind } = hindrance(table, player);
  const spread =
    (handicap === 'none' ? 1 : rule['handicap-spread'](table, player)) *
    (blind ? rule['blind-spread'](table, player) : 1) *
    (table.state.now.steadied ? rule['steadied-spread'](table, player) : 1);
  return missed(table, player, aimed, skill, spread, errors);
}

/** A pointer has no little finger, so a real hand under a handicap gets the error that it would add to an average one. */
export function handicappedFlick(table: SpaceTable, player: string, made: Point, random: Random): Point {
  const spread = hindrance(table, player).handicap === 'none' ? 1 : rule['handicap-spread'](table, player);
  return missed(table, player, made, 'average', Math.sqrt(Math.max(0, spread * spread - 1)), errorsFrom(random));
}
