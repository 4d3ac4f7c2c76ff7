// Where the enemies may be in each slot, and where they may fire.
import { range } from '../../../core/data';
import type { Lines } from './chart';
import type { Course } from './course';
import { isGun, type Stroke } from './study';
import type { Fighter, Terrain } from './terrain';

/** One slot. Each list has a number for each cell. */
export interface Outlook {
  /** The chance that an enemy is there. */
  crowd: number[];
  /** What a point of damage dealt there is worth. */
  prize: number[];
  /** The damage that a ship there can expect. */
  danger: number[];
}

export type Forecast = Outlook[];

/** The shares of its energy that a ship is taken to spend on moving and on firing. */
const MOVING = 0.35;
const FIRING = 0.55;
/** People aim, so a shot covers the squares that matter more often than one fired at random would. */
const AIMING = 1.6;

function addTo(numbers: number[], cell: number, amount: number): void {
  numbers[cell] = (numbers[cell] as number) + amount;
}

export function calm({ chart }: Terrain, slots: number): Forecast {
  return range(slots).map(() => ({ crowd: chart.blank(), prize: chart.blank(), danger: chart.blank() }));
}

export function blend(into: Forecast, from: Forecast, share: number, stake: number): void {
  for (const [slot, { crowd, prize, danger }] of into.entries()) {
    const other = from[slot] as Outlook;
    for (let cell = 0; cell < crowd.length; cell++) {
      addTo(crowd, cell, share * (other.crowd[cell] as number));
      addTo(prize, cell, share * stake * (other.prize[cell] as number));
      addTo(danger, cell, share * (other.danger[cell] as number));
    }
  }
}

/** The cells that one move takes a ship to, clear of asteroids. */
export function exitsFrom({ rocks, chart }: Terrain, fighter: Fighter, from: number): number[] {
  const { tactics, exits: known } = fighter;
  if (known[from]) return known[from];
  const exits: number[] = [];
  known[from] = exits;
  for (const { strokes, aims } of tactics) {
    const index = strokes.findIndex(({ verb }) => verb === 'fly' || verb === 'jump');
    if (index < 0) continue;
    const { verb, range = 0 } = strokes[index] as Stroke;
    for (const { lines, target } of aims) {
      if (verb === 'jump' && chart.distance(from, target) > range) continue;
      const cells = verb === 'jump' ? [target] : (lines[index]?.[from]?.[0]?.cells ?? []);
      const to = cells[cells.length - 1] ?? from;
      if (to !== from && !cells.some((cell) => rocks[cell])) exits.push(to);
    }
  }
  return exits;
}

/** Adds the damage of one stroke, fired from a cell, to all that it covers. */
function cover({ rocks }: Terrain, stroke: Stroke, lines: Lines, from: number, onto: number[], share: number): void {
  for (const { cells, shared } of lines[from] ?? []) {
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] as number;
      if (rocks[cell] && !stroke.passesAsteroids) break;
      if (at >= shared) addTo(onto, cell, share * stroke.amount);
    }
  }
}

/** A ship of which nothing is assumed but its items and its energy: it wanders, and fires what it has. */
export function drift(terrain: Terrain, fighter: Fighter, energy: number, slots: number): Forecast {
  const forecast = calm(terrain, slots);
  const weapons = fighter.tactics.filter((each) => each.energy <= energy && each.strokes.some(isGun));
  const moving = Math.min(0.6, ((weapons.length > 0 ? MOVING : 2 * MOVING) * energy) / slots);
  let crowd = terrain.chart.blank();
  crowd[fighter.cell] = 1;
  for (const outlook of forecast) {
    for (let from = 0; from < crowd.length; from++) {
      const chance = crowd[from] as number;
      if (chance === 0) continue;
      const ways = chance < 0.01 ? [] : exitsFrom(terrain, fighter, from);
      addTo(outlook.crowd, from, ways.length > 0 ? chance * (1 - moving) : chance);
      for (const to of ways) addTo(outlook.crowd, to, (chance * moving) / ways.length);
      if (chance < 0.03) continue;
      for (const { strokes, aims, energy: cost } of weapons) {
        const rate = Math.min(1, (FIRING * energy) / Math.max(1, cost) / slots) / weapons.length;
        const share = chance * rate * Math.min(1, AIMING / aims.length);
        for (const [index, stroke] of strokes.entries()) {
          if (!isGun(stroke)) continue;
          const origin = stroke.subject === 'mark' && fighter.mark >= 0 ? fighter.mark : from;
          for (const { lines } of aims) cover(terrain, stroke, lines[index] ?? [], origin, outlook.danger, share);
        }
      }
    }
    crowd = outlook.crowd;
    outlook.prize = crowd;
  }
  return forecast;
}

/** Adds a ship that flies this course. */
export function addCourse(forecast: Forecast, terrain: Terrain, last: Course, share: number): void {
  const steps: Course[] = [];
  for (let step: Course | undefined = last; step?.previous; step = step.previous) steps.unshift(step);
  for (const [slot, { crowd, prize, danger }] of forecast.entries()) {
    const step = steps[slot];
    const { cell } = step ?? last;
    addTo(crowd, cell, share);
    addTo(prize, cell, !step || step.immune === 0 ? share : step.reflecting > 0 ? -share : 0);
    for (const { stroke, lines, from } of step?.shots ?? []) cover(terrain, stroke, lines, from, danger, share);
  }
}
