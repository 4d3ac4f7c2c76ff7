// Lays pieces out on as few pages as will hold them.
import type { Box } from '../../../engine/cards/fit';
import { distinct, leaders, range, sure } from '../../../engine/core/data';
import { minus, type Point, plus, times } from '../../../engine/physics/geometry';
import type { Item, Side } from '../items';
import { bled, type Paper, type Room, roomsOn, SLACK, swapped, waysOn } from './paper';
import { split } from './split';

export interface Placed {
  item: Item;
  centre: Point;
  /** A quarter turn clockwise. */
  turned: boolean;
  /** Of something larger than a page, what is on this one, and the number of the part beyond each joined edge. */
  part?: Box & { joins: Partial<Record<'top' | 'right' | 'bottom' | 'left', number>> };
}

export interface Sheet {
  title: string;
  footer: Room['footer'];
  placed: Placed[];
}

/** The places on a page, from its middle. */
interface Pattern extends Pick<Room, 'footer'> {
  turned: boolean;
  centres: Point[];
}

/** Between pieces that do not share a cut. */
const GAP = 1.5;

function fitting(room: number, size: number, pitch: number): number {
  return Math.max(0, Math.floor((room - size + SLACK) / pitch) + 1);
}

/** Rectangles touch, so that one cut serves two. Hexagons nest, every other column half a step down. */
function centresIn([width, height]: Point, face: Side, bleed: number): Point[] {
  const size = bled(face, bleed);
  const nests = face.shape === 'hexagon';
  const pitch: Point = nests ? [0.75 * size[0] + GAP, size[1] + GAP] : size;
  const centres = range(fitting(width, size[0], pitch[0])).flatMap((column) => {
    const drop = nests && column % 2 === 1 ? pitch[1] / 2 : 0;
    return range(fitting(height - drop, size[1], pitch[1])).map(
      (row): Point => [column * pitch[0], row * pitch[1] + drop],
    );
  });
  const last = centres.reduce(([right, low], [x, y]) => [Math.max(right, x), Math.max(low, y)], [0, 0]);
  return centres.map((centre) => minus(centre, times(last, 0.5)));
}

/** The way that holds the most, in reading order. It holds none of a piece that is larger than a page. */
function patternOf(face: Side, paper: Paper, bleed: number): Pattern {
  const patterns = waysOn(paper).map(({ size, footer, turned }) => {
    const centres = centresIn(swapped(size, turned), face, bleed).map((centre) => swapped(centre, turned));
    return { footer, turned, centres: centres.sort((a, b) => a[1] - b[1] || a[0] - b[0]) };
  });
  return sure(leaders(patterns, ({ centres }) => centres.length)[0], 'a pattern');
}

function* copiesOf(items: Item[]): Generator<Item> {
  for (const item of items) for (let copy = 0; copy < item.copies; copy++) yield item;
}

function sheetOf(placed: Placed[], footer: Room['footer']): Sheet {
  return { title: distinct(placed.map(({ item }) => item.family)).join(', '), footer, placed };
}

function* patterned(items: Item[], { centres, turned, footer }: Pattern, paper: Paper): Generator<Sheet> {
  let placed: Placed[] = [];
  for (const item of copiesOf(items)) {
    placed.push({ item, turned, centre: plus(centres[placed.length] as Point, times(paper.size, 0.5)) });
    if (placed.length < centres.length) continue;
    yield sheetOf(placed, footer);
    placed = [];
  }
  if (placed.length > 0) yield sheetOf(placed, footer);
}

/** Discs of every size share their pages, in rows from the largest down. */
function* shelved(items: Item[], paper: Paper, bleed: number): Generator<Sheet> {
  const [{ size: room, footer }] = roomsOn(paper);
  const corner = times(minus(paper.size, room), 0.5);
  let placed: Placed[] = [];
  let [x, y, row] = [0, 0, 0];
  for (const item of copiesOf([...items].sort((a, b) => b.face.size[0] - a.face.size[0]))) {
    const [across] = bled(item.face, bleed);
    if (x + across > room[0] + SLACK) [x, y, row] = [0, y + row + GAP, 0];
    if (y + across > room[1] + SLACK) {
      yield sheetOf(placed, footer);
      [placed, x, y, row] = [[], 0, 0, 0];
    }
    placed.push({ item, turned: false, centre: plus(corner, [x + across / 2, y + across / 2]) });
    [x, row] = [x + across + GAP, Math.max(row, across)];
  }
  if (placed.length > 0) yield sheetOf(placed, footer);
}

/** One sheet at a time, so that a caller can stop at too many. */
export function* arranged(items: Item[], paper: Paper, bleed: number): Generator<Sheet> {
  const [{ size: room }] = roomsOn(paper);
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const isShelved = item.face.shape === 'disc' && bled(item.face, bleed)[0] <= room[0];
    const name = isShelved ? 'discs' : `${item.face.shape} ${item.face.size}`;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(item);
  }
  for (const [name, group] of groups) {
    const pattern = name === 'discs' ? undefined : patternOf((group[0] as Item).face, paper, bleed);
    if (!pattern) yield* shelved(group, paper, bleed);
    else if (pattern.centres.length > 0) yield* patterned(group, pattern, paper);
    else for (const item of copiesOf(group)) yield* split(item, paper, bleed);
  }
}
