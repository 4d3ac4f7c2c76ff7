// The key: what each tile and token does, which the playtester shows in a tip and cardboard cannot.
import { printable } from '../../../engine/cards/wrap';
import { minus, type Point, plus, times } from '../../../engine/physics/geometry';
import type { Entry } from './contents';
import type { Pdf } from './document';
import { PLAIN } from './lettering';
import { bled } from './paper';
import type { Job } from './sheet';

const MARGIN = 15;
const PICTURE = 15;
const GAP = 3;
const SIZES = { bold: 3.7, regular: 3.2 };

interface KeyPage {
  entries: (Entry & { at: Point; width: number; height: number })[];
}

function textOf({ piece, words }: Entry, style: keyof typeof SIZES): string {
  return style === 'bold' ? printable(piece.name) : words.split('\n').map(printable).join('\n');
}

function heightOf(pdf: Pdf, entry: Entry, style: keyof typeof SIZES, width: number): number {
  const options = { width, features: { ...PLAIN } };
  return pdf.font(style).fontSize(SIZES[style]).heightOfString(textOf(entry, style), options);
}

/** In two columns. `cut` is told of an entry that is longer than a column. */
export function* keyPages({ pdf, paper }: Job, entries: Entry[], cut: (entry: Entry) => void): Generator<KeyPage> {
  const [across, down] = minus(paper.size, [2 * MARGIN, 2 * MARGIN]);
  const pitch = across / 2 + GAP;
  const width = across / 2 - PICTURE - 2 * GAP;
  let page: KeyPage = { entries: [] };
  let [column, y] = [0, 0];
  for (const entry of entries) {
    const needed = Math.max(PICTURE, heightOf(pdf, entry, 'bold', width) + heightOf(pdf, entry, 'regular', width));
    if (needed > down) cut(entry);
    const height = Math.min(needed, down);
    if (y + height > down) [column, y] = [column + 1, 0];
    if (column === 2) {
      yield page;
      [page, column] = [{ entries: [] }, 0];
    }
    page.entries.push({ ...entry, at: [MARGIN + column * pitch, MARGIN + y], width, height });
    y += height + GAP;
  }
  if (page.entries.length > 0) yield page;
}

export function drawKey({ pdf, press, bleed }: Job, { entries }: KeyPage): void {
  for (const entry of entries) {
    const { picture, at, width, height } = entry;
    pdf.save().translate(...plus(at, [PICTURE / 2, PICTURE / 2]));
    pdf.scale(PICTURE / bled(picture, bleed)[0]).translate(...times(picture.size, -0.5));
    press.stamp(picture);
    pdf.restore();
    let y = at[1];
    for (const style of ['bold', 'regular'] as const) {
      // With a height, PDFKit adds no page of its own.
      const options = { width, height: at[1] + height - y + 0.01, features: { ...PLAIN } };
      pdf.font(style).fontSize(SIZES[style]).fillColor('#1c1a2b');
      pdf.text(textOf(entry, style), at[0] + PICTURE + GAP, y, options);
      y = pdf.y;
    }
  }
}
