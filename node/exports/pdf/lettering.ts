// Sets text as the card layout measures it. svg-to-pdfkit would kern it, drop its accents and outline it on top.
import type { Element, Svg } from '@svgdotjs/svg.js';
import { create, type Font } from 'fontkit';
import { type FontStyle, missingFrom, widthOf } from '../../../engine/cards/font';
import type { Point } from '../../../engine/physics/geometry';
import { fontFile } from '../fonts';
import type { Pdf } from './document';

interface Lettering {
  text: string;
  /** The left end of its baseline. */
  at: Point;
  size: number;
  style: FontStyle;
  fill: string;
}

export interface Label extends Lettering {
  matrix: [number, number, number, number, number, number];
  opacity: number;
  halo?: { colour: string; width: number };
}

/** No kerning and no ligatures. The types know only the list of features to add. */
export const PLAIN = { kern: false, liga: false, clig: false, calt: false } as unknown as [];
/** In ems, from the middle of the font's height down to its baseline. */
const CENTRAL = 0.312;
const ANCHORS: Record<string, number> = { middle: 0.5, end: 1 };

export function letter(pdf: Pdf, { text, at: [x, y], size, style, fill }: Lettering): void {
  pdf.font(style).fontSize(size).fillColor(fill);
  // The two spaces share a glyph, and a search would take every space for whichever came first.
  pdf.text(text.replaceAll('\u00a0', ' '), x, y, { lineBreak: false, baseline: 'alphabetic', features: { ...PLAIN } });
}

function labelOf(element: Element): Label {
  const lineage = [element, ...element.parents()];
  const all = (name: string): string[] => lineage.flatMap(({ node }) => node.getAttribute(name) ?? []);
  const [text, size] = [element.node.textContent ?? '', Number(all('font-size')[0] ?? 16)];
  const style = Number(all('font-weight')[0]) >= 600 ? 'bold' : all('font-style')[0] ? 'italic' : 'regular';
  const { a, b, c, d, e, f } = lineage.map((each) => each.matrixify()).reduce((inner, outer) => outer.multiply(inner));
  const [colour] = all('stroke');
  return {
    text,
    size,
    style,
    at: [
      Number(all('x')[0] ?? 0) - (ANCHORS[all('text-anchor')[0] ?? ''] ?? 0) * widthOf(text, style) * size,
      Number(all('y')[0] ?? 0) + (all('dominant-baseline')[0] === 'central' ? CENTRAL * size : 0),
    ],
    fill: all('fill')[0] ?? '#000',
    matrix: [a, b, c, d, e, f],
    opacity: all('opacity').reduce((product, each) => product * Number(each), 1),
    halo: colour ? { colour, width: Number(all('stroke-width')[0] ?? 1) } : undefined,
  };
}

/** Takes the text out of a drawing, to be set over the rest. */
export function takeLabels(svg: Svg): Label[] {
  return [...svg.find('text')].map((element) => {
    const label = labelOf(element);
    element.remove();
    return label;
  });
}

const outlines = new Map<FontStyle, Font>();

/** As shapes, so that a search finds each name once. */
function drawHalo(pdf: Pdf, { text, at, size, style }: Label, colour: string, width: number): void {
  const font = outlines.get(style) ?? (create(fontFile(style)) as Font);
  outlines.set(style, font);
  let [x] = at;
  const paths = font.layout(text, { ...PLAIN }).glyphs.map(({ path, advanceWidth }) => {
    const scale = size / font.unitsPerEm;
    const placed = path.transform(scale, 0, 0, -scale, x, at[1]).toSVG();
    x += advanceWidth * scale;
    return placed;
  });
  if (paths.some(Boolean)) pdf.path(paths.join('')).lineWidth(width).lineJoin('round').stroke(colour);
}

/** Returns the characters that the font lacks. */
export function setLabels(pdf: Pdf, labels: Label[]): string[] {
  for (const label of labels) {
    pdf.save().transform(...label.matrix);
    if (label.opacity < 1) pdf.opacity(label.opacity);
    if (label.halo) drawHalo(pdf, label, label.halo.colour, label.halo.width);
    letter(pdf, label);
    pdf.restore();
  }
  return labels.flatMap(({ text, style }) => missingFrom(text, style));
}
