// The room on a page. Every length of a PDF export is in mm, from the top left corner.
import type { Point } from '../../../engine/physics/geometry';
import type { Choices } from '../exporter';
import type { Side } from '../items';

export interface Paper {
  name: string;
  size: Point;
}

export const PAPERS: Record<NonNullable<Choices['paper']>, Paper> = {
  a4: { name: 'A4', size: [210, 297] },
  letter: { name: 'Letter', size: [215.9, 279.4] },
};

/** A home printer leaves this much of each edge blank. */
export const UNPRINTABLE = 5;
/** A margin holds crop marks, and one of the four also holds the footer. */
const MARGIN = { plain: 7.5, footer: 10.5 };

/** A rectangle in the middle of the page, so that it lies in the same place on both sides of the sheet. */
export interface Room {
  size: Point;
  footer: 'bottom' | 'side';
}

/** The usual one first. Nine poker cards leave no room for a footer below them on Letter. */
export function roomsOn({ size: [width, height] }: Paper): [Room, Room] {
  return [
    { size: [width - 2 * MARGIN.plain, height - 2 * MARGIN.footer], footer: 'bottom' },
    { size: [width - 2 * MARGIN.footer, height - 2 * MARGIN.plain], footer: 'side' },
  ];
}

/** Each room, with what is in it upright and then on its side. */
export function waysOn(paper: Paper): (Room & { turned: boolean })[] {
  return [false, true].flatMap((turned) => roomsOn(paper).map((room) => ({ ...room, turned })));
}

export function swapped([x, y]: Point, turned: boolean): Point {
  return turned ? [y, x] : [x, y];
}

/** The size of a side with its bleed. */
export function bled({ shape, size: [width, height] }: Side, bleed: number): Point {
  return [width + 2 * bleed * (shape === 'hexagon' ? width / height : 1), height + 2 * bleed];
}

/** So that what fits exactly is not lost to rounding. */
export const SLACK = 1e-6;
