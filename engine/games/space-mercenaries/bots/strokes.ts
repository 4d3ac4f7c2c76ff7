// What one order adds to a program, against a forecast. This is an estimate: the rules have the last word.
import type { Lines } from './chart';
import { type Course, clear, hurt, isFree, markerWorth, type Situation, TRAP } from './course';
import type { Outlook } from './forecast';
import { type Aimed, isShipborne, type Stroke, type Tactic } from './study';
import type { Marker } from './terrain';

function enter(situation: Situation, course: Course, cell: number): void {
  const marker = clear(situation, course, cell);
  const worth =
    (situation.terrain.tiles[cell] as number) + (marker ? situation.terrain.worthOf(marker.token).touch : 0);
  if (worth >= 0) course.gain += worth;
  else if (course.immune === 0) hurt(situation, course, -worth);
  course.cell = cell;
}

function fly(situation: Situation, { crowd, prize }: Outlook, course: Course, lines: Lines): boolean {
  const { terrain, fighter, caution } = situation;
  const [line] = lines[course.cell] ?? [];
  const exposed = course.immune === 0 ? 1 : 0;
  if (!line || line.cells.length === 0) return false;
  for (const cell of line.cells) {
    if (terrain.rocks[cell]) {
      hurt(situation, course, exposed * fighter.crash);
      return true;
    }
    const chance = crowd[cell] as number;
    course.gain += fighter.ram * (Math.max(0, prize[cell] as number) - exposed * caution * chance);
    if (chance > 0.5) {
      course.shields -= exposed * fighter.ram;
      return true;
    }
    enter(situation, course, cell);
  }
  if (line.cut) hurt(situation, course, exposed * fighter.edge);
  return true;
}

function shoot(
  situation: Situation,
  { crowd, prize }: Outlook,
  course: Course,
  stroke: Stroke,
  lines: Lines,
  from: number,
): void {
  course.shots ??= [];
  course.shots.push({ stroke, lines, from });
  for (const { cells, shared } of lines[from] ?? []) {
    let open = stroke.amount;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] as number;
      if (situation.terrain.rocks[cell]) {
        if (stroke.passesAsteroids) continue;
        break;
      }
      if (cell === course.cell) continue;
      if (at >= shared) course.gain += open * (prize[cell] as number);
      if (!stroke.passesShips) open *= Math.max(0, 1 - (crowd[cell] as number));
      clear(situation, course, cell);
    }
  }
}

function ownMarkers({ fighter }: Situation, { markers }: Course, token: string): Marker[] {
  return markers.filter((each) => each.token === token && each.owner === fighter.player);
}

function fire(situation: Situation, outlook: Outlook, course: Course, stroke: Stroke, lines: Lines): boolean {
  const { subject } = stroke;
  if (subject === 'mark' && course.mark >= 0) {
    shoot(situation, outlook, course, stroke, lines, course.mark);
    course.mark = -1;
  } else if (isShipborne(subject)) shoot(situation, outlook, course, stroke, lines, course.cell);
  else
    for (const { cell } of ownMarkers(situation, course, subject))
      shoot(situation, outlook, course, stroke, lines, cell);
  return course.shots !== undefined;
}

function deploy(situation: Situation, slot: number, course: Course, token: string, lines: Lines): boolean {
  const { terrain, fighter, forecast } = situation;
  const before = course.markers;
  const most =
    (fighter.room.get(token) ?? 0) +
    terrain.markers.filter((each) => each.token === token && each.owner === fighter.player).length;
  for (const { cells, cut } of lines[course.cell] ?? []) {
    const cell = cut ? -1 : (cells.at(-1) ?? -1);
    if (!isFree(situation, course, cell) || ownMarkers(situation, course, token).length >= most) continue;
    const marker = { token, cell, owner: fighter.player };
    const now = forecast[slot] as Outlook;
    let arrivals = 0;
    for (let later = slot + 1; later < forecast.length; later++) {
      arrivals = Math.max(arrivals, (forecast[later]?.prize[cell] as number) - (now.prize[cell] as number));
    }
    const worth = markerWorth(situation, marker) - arrivals * terrain.worthOf(token).touch;
    course.gain += worth * Math.max(0, 1 - (now.crowd[cell] as number));
    course.markers = [...course.markers, marker];
  }
  return course.markers !== before;
}

function steer(situation: Situation, { prize }: Outlook, course: Course, token: string, lines: Lines): boolean {
  const before = course.markers;
  for (const marker of ownMarkers(situation, course, token)) {
    let [cell, struck] = [marker.cell, 0];
    for (const next of lines[cell]?.[0]?.cells ?? []) {
      if (!isFree(situation, course, next)) break;
      cell = next;
      struck = Math.max(struck, prize[cell] as number);
    }
    if (cell === marker.cell) continue;
    const moved = { token, cell, owner: marker.owner };
    const kept = markerWorth(situation, moved);
    course.gain += kept - markerWorth(situation, marker) - struck * (situation.terrain.worthOf(token).touch + kept);
    course.markers = course.markers.filter((each) => each !== marker);
    if (struck < 0.5) course.markers.push(moved);
  }
  return course.markers !== before;
}

/** An asteroid that hits nobody comes alongside, where the rest of the program would not expect it. */
function pull({ terrain }: Situation, { prize }: Outlook, course: Course, stroke: Stroke, lines: Lines): boolean {
  for (const { cells } of lines[course.cell] ?? []) {
    const distance = cells.findIndex((cell) => terrain.rocks[cell]);
    for (let at = 0; at < distance; at++) course.gain += stroke.amount * (prize[cells[at] as number] as number);
  }
  return true;
}

/** Whether the stroke would do anything. */
function perform(
  situation: Situation,
  slot: number,
  course: Course,
  stroke: Stroke,
  lines: Lines,
  target: number,
): boolean {
  const { terrain, fighter, forecast, traffic } = situation;
  const outlook = forecast[slot] as Outlook;
  switch (stroke.verb) {
    case 'fire':
      return fire(situation, outlook, course, stroke, lines);
    case 'fly':
      return fly(situation, outlook, course, lines);
    case 'deploy':
      return deploy(situation, slot, course, stroke.subject, lines);
    case 'steer':
      return steer(situation, outlook, course, stroke.subject, lines);
    case 'pull-asteroid':
      return pull(situation, outlook, course, stroke, lines);
    case 'jump':
      if (terrain.chart.distance(course.cell, target) > (stroke.range ?? 0)) return false;
      if (!isFree(situation, course, target) || (outlook.crowd[target] as number) > 0.4) return false;
      enter(situation, course, target);
      return true;
    case 'mark-asteroid':
      if (!terrain.rocks[target] || course.mark >= 0 || !fighter.uses.has('mark')) return false;
      course.mark = target;
      course.gain += (traffic[target] as number) * TRAP;
      return true;
  }
}

/** The course with one more slot, or nothing if the order is idle or would destroy the ship. With no tactic, a blank. */
export function extended(
  situation: Situation,
  slot: number,
  previous: Course,
  tactic?: Tactic,
  aimed?: Aimed,
): Course | undefined {
  const course: Course = {
    previous,
    order: aimed?.order ?? null,
    gain: previous.gain,
    cell: previous.cell,
    mark: previous.mark,
    energy: previous.energy,
    shields: previous.shields,
    immune: Math.max(previous.immune - 1, tactic?.immune ?? 0),
    reflecting: Math.max(previous.reflecting - 1, tactic?.reflecting ?? 0),
    markers: previous.markers,
    shots: undefined,
  };
  if (tactic && aimed) {
    const { strokes, energy, worth } = tactic;
    if (energy > course.energy) hurt(situation, course, (energy - course.energy) * situation.fighter.overspend);
    course.energy = Math.max(0, course.energy - energy);
    course.gain += worth;
    if (worth <= -1) course.shields += Math.ceil(worth);
    let works = strokes.length === 0 || worth > 0 || tactic.immune > 0;
    for (let at = 0; at < strokes.length; at++) {
      works = perform(situation, slot, course, strokes[at] as Stroke, aimed.lines[at] as Lines, aimed.target) || works;
    }
    if (!works || course.shields <= 0) return undefined;
  }
  const danger = situation.forecast[slot]?.danger[course.cell] as number;
  if (course.immune === 0) course.gain -= situation.caution * danger;
  else if (course.reflecting > 0) course.gain += 0.8 * danger;
  return course;
}
