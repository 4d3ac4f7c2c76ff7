// What is on a page beside its pieces: crop marks, join marks and the footer.
import { missingFrom, widthOf } from '../../../engine/cards/font';
import { printable } from '../../../engine/cards/wrap';
import { distinct, range } from '../../../engine/core/data';
import type { Point } from '../../../engine/physics/geometry';
import type { Placed } from './arrange';
import type { Pdf } from './document';
import { letter } from './lettering';
import { type Paper, type Room, swapped, UNPRINTABLE } from './paper';

export const HAIRLINE = 0.15;
/** It shows on dark pieces and on pale ones. */
export const CUT_COLOUR = '#9b9b9b';
const QUIET = '#555';
const MARK = { gap: 0.4, longest: 4, onCorner: 0.9 };
/** The footer's height, and the size of its words. */
const FOOT = { height: 3.2, size: 2.4 };

function sizeOf({ item, part }: Placed): Point {
  return part ? [part.width, part.height] : item.face.size;
}

function line(pdf: Pdf, from: Point, to: Point): void {
  pdf.moveTo(...from).lineTo(...to);
}

/** In the margins, and also at each corner, since the first cuts take the margins off. */
export function drawCropMarks(pdf: Pdf, placed: Placed[], paper: Paper, footer: Room['footer'], bleed: number): void {
  const corners = placed
    .filter(({ item, part }) => part || item.face.shape === 'rectangle')
    .flatMap((each) => {
      const [[x, y], [width, height]] = [each.centre, swapped(sizeOf(each), each.turned)];
      return [-1, 1].flatMap((east) =>
        [-1, 1].map((south) => ({ at: [x + (east * width) / 2, y + (south * height) / 2] as Point, east, south })),
      );
    });
  if (corners.length === 0) return;
  const cuts = (axis: 0 | 1): number[] => distinct(corners.map(({ at }) => Number(at[axis].toFixed(3))));
  for (const axis of [0, 1] as const) {
    const [first, last] = [Math.min(...cuts(axis)) - bleed, Math.max(...cuts(axis)) + bleed];
    const edge = UNPRINTABLE + ((footer === 'side') === (axis === 0) ? FOOT.height : 0);
    const spans = [
      [first - MARK.gap, Math.max(edge, first - MARK.longest)],
      [last + MARK.gap, Math.min(paper.size[axis] - edge, last + MARK.longest)],
    ] as const;
    for (const cut of cuts(axis === 0 ? 1 : 0)) {
      for (const [from, to] of spans) line(pdf, swapped([from, cut], axis === 1), swapped([to, cut], axis === 1));
    }
  }
  pdf.lineWidth(HAIRLINE).stroke('#000');
  if (placed.length === 1) return;
  const [from, to] = bleed > MARK.onCorner ? [MARK.gap, bleed] : [0, MARK.onCorner];
  for (const { at, east, south } of corners) {
    const [x, y] = at;
    line(pdf, [x + east * from, y], [x + east * to, y]);
    line(pdf, [x, y + south * from], [x, y + south * to]);
  }
  pdf.stroke(CUT_COLOUR);
}

const TURNS = { top: 0, right: 90, bottom: 180, left: 270 };

/** About the middle of a part. Each joined edge has halves of two diamonds, and names the part that has the rest. */
export function drawJoinMarks(pdf: Pdf, { width, height, joins }: NonNullable<Placed['part']>, bleed: number): void {
  for (const [edge, turn] of Object.entries(TURNS)) {
    const number = joins[edge as keyof typeof TURNS];
    if (number === undefined) continue;
    const [along, out] = swapped([width / 2, height / 2], turn % 180 !== 0);
    pdf.save().rotate(turn).translate(0, -out);
    for (const x of [8 - along, along - 8]) pdf.polygon([x - 2, 0], [x + 2, 0], [x, 2]).fill('#cfd6e8');
    const [text, size] = [`Cut along this edge, and join it to part ${number}`, 2.1];
    const at: Point = [(-widthOf(text, 'regular') * size) / 2, -bleed - 0.9];
    letter(pdf, { text, at, size, style: 'regular', fill: QUIET });
    pdf.restore();
  }
}

/** Shortened to `room` mm. A footer only helps to sort pages, so it does without what the font lacks. */
function fitted(text: string, room: number): string {
  const chars = [...printable(text).replace(/\s+/g, ' ')]
    .slice(0, 200)
    .map((char) => (missingFrom(char, 'regular').length > 0 ? '?' : char));
  let shown = chars.join('');
  while (chars.length > 0 && widthOf(shown, 'regular') * FOOT.size > room) {
    chars.pop();
    shown = `${chars.join('')}…`;
  }
  return shown;
}

const RULER = 50;

export function drawFooter(pdf: Pdf, paper: Paper, footer: Room['footer'], title: string, page: string): void {
  const [length, depth] = swapped(paper.size, footer === 'side');
  const [left, right] = [15, length - 15];
  pdf.save();
  if (footer === 'side') pdf.translate(0, length).rotate(-90);
  pdf.translate(0, depth - UNPRINTABLE - 0.6);
  const write = (text: string, x: number): void =>
    letter(pdf, { text, at: [x, 0], size: FOOT.size, style: 'regular', fill: QUIET });
  const advice = `Print on ${paper.name} at 100%. This is ${RULER} mm:`;
  const adviceAt = right - RULER - 2 - widthOf(advice, 'regular') * FOOT.size;
  write(fitted(`${page}  ·  ${title}`, adviceAt - left - 5), left);
  write(advice, adviceAt);
  line(pdf, [right - RULER, 0], [right, 0]);
  for (const tick of range(RULER / 5 + 1)) line(pdf, [right - 5 * tick, 0], [right - 5 * tick, tick % 2 ? -1 : -1.8]);
  pdf.lineWidth(HAIRLINE).stroke(QUIET).restore();
}
