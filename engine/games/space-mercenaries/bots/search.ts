// The best program against a forecast, found slot by slot.
import type { Random } from '../../../core/random';
import type { Order } from '../items';
import type { Course, Situation } from './course';
import { extended } from './strokes';

interface Effort {
  /** The programs kept from one slot to the next. */
  width: number;
  /** The most that chance adds to an order's worth, so that a bot cannot be foreseen. */
  whim: number;
  random: Random;
}

/** What a point of energy may yet earn, if there are slots left to spend it in. */
const IN_HAND = 0.12;

function hasUsed(course: Course | undefined, card: string): boolean {
  return course !== undefined && (course.order?.card === card || hasUsed(course.previous, card));
}

/** Courses that go on alike share a key, and only the better is kept. */
function keyOf({ cell, energy, immune, mark, markers }: Course): number {
  const last = markers.length === 0 ? 0 : 1 + (markers[markers.length - 1]?.cell as number) + 7 * markers.length;
  return (((((last % 61) * 31 + ((mark + 1) % 31)) * 3 + Math.min(2, immune)) * 32 + Math.min(31, energy)) << 8) + cell;
}

export function bestCourse(situation: Situation, energy: number, { width, whim, random }: Effort): Course {
  const { terrain, fighter, vantage } = situation;
  const { cell, mark, shields, tactics, slots } = fighter;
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
      const able = courses.filter(
        (course) => course.energy >= least && !(tactic.once && hasUsed(course, tactic.item.id)),
      );
      const [first] = tactic.strokes;
      const reach = first?.verb === 'jump' ? (first.range ?? 0) : undefined;
      for (const aimed of able.length > 0 ? tactic.aims : []) {
        if (first?.verb === 'mark-asteroid' && !terrain.rocks[aimed.target]) continue;
        const luck = whim * (random() - 0.6);
        for (const course of able) {
          if (reach !== undefined && terrain.chart.distance(course.cell, aimed.target) > reach) continue;
          keep(extended(situation, slot, course, tactic, aimed), luck);
        }
      }
    }
    const spendable = 2 * (slots - slot - 1);
    const promise = (course: Course): number =>
      course.gain + IN_HAND * Math.min(spendable, course.energy) + (vantage[course.cell] as number);
    const ranked = [...best.values()].map((course) => ({ course, promise: promise(course) }));
    courses = ranked
      .sort((a, b) => b.promise - a.promise)
      .slice(0, width)
      .map(({ course }) => course);
  }
  const found = courses[0] as Course;
  found.gain += vantage[found.cell] as number;
  return found;
}

export function ordersIn(course: Course): (Order | null)[] {
  return course.previous ? [...ordersIn(course.previous), course.order] : [];
}
