// Sets text in a box, as large as it will go. Lengths are in mm, and sizes of type in points.
import { sum } from '../core/data';
import { type FontStyle, widthOf } from './font';
import { cutShort, type Row, textOf, type Word, wordsOf, wrap } from './wrap';

const POINT = 25.4 / 72;
const LEADING = 1.16;
/** From the top of a line to its baseline, in ems. */
const ASCENT = 0.88;
/** Between the text and the flavor, in ems. */
const PARAGRAPH_GAP = 0.5;
/** The least that can be read in print, at arm's length. */
export const LEAST_POINTS = 7;

export type Part = 'name' | 'text' | 'flavor' | 'deck';
const STYLES: Record<Part, FontStyle> = { name: 'bold', text: 'regular', flavor: 'italic', deck: 'regular' };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Line {
  part: Part;
  text: string;
  style: FontStyle;
  /** The em, in mm. */
  size: number;
  /** The left end of its baseline. */
  x: number;
  y: number;
  width: number;
}

/** One word that is too wide, or all the words that find no room. */
export interface Overflow {
  part: Part;
  cause: 'word' | 'length';
  lost: string;
}

export interface Paragraph {
  part: Part;
  words: Word[];
}

/** Paragraphs wrapped at one size. `height` is from the top of the first row to the bottom of this one. */
type Setting = (Row & { part: Part; size: number; height: number })[];

export function paragraph(part: Part, text: string = ''): Paragraph {
  return { part, words: wordsOf(text, STYLES[part]) };
}

export function setAt(paragraphs: Paragraph[], { width }: Box, points: number): Setting {
  const setting: Setting = [];
  let height = 0;
  for (const { part, words } of paragraphs) {
    const size = (part === 'flavor' ? Math.max(LEAST_POINTS, points * 0.8) : points) * POINT;
    if (height > 0) height += size * PARAGRAPH_GAP;
    for (const row of wrap(words, width / size)) {
      height += size * LEADING;
      setting.push({ words: row.words, width: row.width, part, size, height });
    }
  }
  return setting;
}

/** What a setting loses in a box: at most one thing for each part. */
export function overflowOf(setting: Setting, box: Box): Overflow[] {
  const found = new Map<Part, Overflow>();
  for (const { part, words, width, size, height } of setting) {
    if (found.has(part)) continue;
    if (height > box.height) {
      const lost = setting.filter((row) => row.part === part && row.height >= height).flatMap((row) => row.words);
      found.set(part, { part, cause: 'length', lost: textOf(lost) });
    } else if (width > box.width / size) found.set(part, { part, cause: 'word', lost: textOf(words) });
  }
  return [...found.values()];
}

/** The largest setting that fits, from `most` points down to `least`. */
export function largest(paragraphs: Paragraph[], box: Box, most: number, least: number): Setting | undefined {
  const ems = sum(paragraphs.map(({ words }) => sum(words.map(({ width }) => width))));
  // Far too much text need not be wrapped at each size to find that out.
  if (ems * (LEAST_POINTS * POINT) ** 2 > box.width * box.height) return undefined;
  for (let points = most; points >= least; points -= 0.5) {
    const setting = setAt(paragraphs, box, points);
    if (overflowOf(setting, box).length === 0) return setting;
  }
  return undefined;
}

/** Centred in the box. An ellipsis stands wherever something is lost, so nothing is ever drawn outside. */
export function linesOf(setting: Setting, box: Box): Line[] {
  const shown = setting.filter(({ height }) => height <= box.height);
  const top = box.y + (box.height - (shown.at(-1)?.height ?? 0)) / 2;
  return shown.map(({ part, words, width: full, size, height }, index) => {
    const style = STYLES[part];
    const cut = full > box.width / size || (index === shown.length - 1 && shown.length < setting.length);
    const text = cut ? cutShort(textOf(words), style, box.width / size) : textOf(words);
    const width = widthOf(text, style) * size;
    const y = top + height - (LEADING - ASCENT) * size;
    return { part, text, style, size, x: box.x + (box.width - width) / 2, y, width };
  });
}
