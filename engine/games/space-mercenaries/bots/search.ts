// The best program against a forecast, found slot by slot.
import type { Random } from '../../../core/random';
import type { Order } from '../items';
import { type Course, extended, type Situation } from './course';
import type { Forecast, Outlook } from './forecast';
import type { Tactic } from './study';
import type { Fighter, Terrain } from './terrain';

export interface Effort {
  /** The programs kept from one slot to the next. */
  width: number;
  /** The most that chance adds to an order's worth, so that a bot cannot be foreseen. */
  whim: number;
  random: Random;
}

/** What a point of energy may yet earn, if there are slots left to spend it in. */
const IN_HAND = 0.12;
/** For ending the turn near an enemy. Without it, ships out of range would wait for sudden death. */
const CLOSENESS = 0.3;

export function situationOf(terrain: Terrain, fighter: Fighter, forecast: Forecast, caution: number): Situation {
  const { chart } = terrain;
  const { crowd } = forecast.at(-1) as Outlook;
  const traffic = chart.blank();
  for (let from = 0; from < chart.size; from++) {
    const chance = crowd[from] as number;
    if (chance < 0.02) continue;
    for (let to = 0; to < chart.size; to++) {
      traffic[to] = Math.min(1, (traffic[to] as number) + chance / Math.max(1, chart.distance(from, to)));
    }
  }
  return { terrain, fighter, forecast, caution, traffic };
}

function hasUsed(course: Course | undefined, { item }: Tactic): boolean {
  return course !== undefined && (course.order?.card === item.id || hasUsed(course.previous, { item } as Tactic));
}

/** Courses that go on alike share a key, and only the better is kept. */
function keyOf({ cell, energy, immune, mark, markers }: Course): number {
  const last = markers.length === 0 ? 0 : 1 + (markers[markers.length - 1]?.cell as number) + 7 * markers.length;
  return (((((last % 61) * 31 + ((mark + 1) % 31)) * 3 + Math.min(2, immune)) * 32 + Math.min(31, energy)) << 8) + cell;
}

export function bestCourse(situation: Situation, energy: number, { width, whim, random }: Effort): Course {
  const { terrain, fighter, traffic } = situation;
  const { cell, mark, shields, tactics, slots } = fighter;
  const armed = tactics.some(({ strokes }) =>
    strokes.some(({ verb }) => verb !== 'fly' && verb !== 'jump' && verb !== 'steer'),
  );
  const closeness = armed ? CLOSENESS : -CLOSENESS;
  const { markers } = terrain;
  let courses: Course[] = [{ order: null, gain: 0, cell, mark, energy, shields, immune: 0, reflecting: 0, markers }];
  for (let slot = 0; slot < slots; slot++) {
    const best = new Map<number, Course>();
    const keep = (course: Course | undefined, luck: number): void => {
      if (!course) return;
      course.gain += luck;
      const key = keyOf(course);
      if (course.gain > (best.get(key)?.gain ?? -Infinity)) best.set(key, course);
    };
    for (const course of courses) keep(extended(situation, slot, course), 0);
    for (const tactic of tactics) {
      // A bot overspends by a point at most, unless that is free.
      const least = fighter.overspend > 0 ? tactic.energy - 1 : 0;
      const able = courses.filter((course) => course.energy >= least && !(tactic.once && hasUsed(course, tactic)));
      for (const aimed of tactic.aims) {
        const luck = whim * (random() - 0.6);
        for (const course of able) keep(extended(situation, slot, course, tactic, aimed), luck);
      }
    }
    const spendable = 2 * (slots - slot - 1);
    const promise = (course: Course): number =>
      course.gain + IN_HAND * Math.min(spendable, course.energy) + closeness * (traffic[course.cell] as number);
    courses = [...best.values()].sort((a, b) => promise(b) - promise(a)).slice(0, width);
  }
  const found = courses[0] as Course;
  found.gain += closeness * (traffic[found.cell] as number);
  return found;
}

export function ordersIn(course: Course): (Order | null)[] {
  return course.previous ? [...ordersIn(course.previous), course.order] : [];
}
