// Turns the playtester's drawings into forms of a PDF, each once.
import { Color, type Element, type Svg } from '@svgdotjs/svg.js';
import SVGtoPDF from 'svg-to-pdfkit';
import { range } from '../../../engine/core/data';
import { minus, plus, times } from '../../../engine/physics/geometry';
import { dot, polar } from '../../../webview/boards/paint';
import { svgText } from '../../../webview/drawing/svg-text';
import type { Side } from '../items';
import { formOf, type Pdf } from './document';
import { type Label, setLabels, takeLabels } from './lettering';
import { CUT_COLOUR, HAIRLINE } from './marks';
import { bled } from './paper';
import { drawPictures, type Picture, takePictures } from './pictures';

/** Neither library reads `hsl()`. */
function spellColours(svg: Svg): void {
  for (const name of ['fill', 'stroke', 'stop-color']) {
    for (const { node } of svg.find(`[${name}^="hsl"]`)) {
      const [h = 0, s = 0, l = 0] = (node.getAttribute(name)?.match(/-?[\d.]+/g) ?? []).map(Number);
      node.setAttribute(name, new Color(h % 360, s, l, 'hsl').toHex());
    }
  }
}

const GLOW_RINGS = 20;

/** A glow becomes a pile of faint discs. PDFKit would give each a mask the size of the page, on which printers choke. */
function flattenGlows(svg: Svg): void {
  const glows = new Map<string, Element>();
  for (const fade of svg.find('stop[stop-opacity="0"]')) {
    const gradient = fade.parent() as Element;
    glows.set(`url(#${gradient.id()})`, gradient.first());
  }
  for (const disc of glows.size > 0 ? svg.find('circle') : []) {
    const core = glows.get(disc.node.getAttribute('fill') ?? '');
    if (!core) continue;
    const [offset, most] = [Number(core.attr('offset')), Number(core.attr('stop-opacity'))];
    const pile = svg.group().attr('fill', core.attr('stop-color'));
    for (const ring of range(GLOW_RINGS)) {
      const radius = disc.attr('r') * (1 - ((1 - offset) * (ring + 0.5)) / GLOW_RINGS);
      const step = most / GLOW_RINGS;
      dot(pile, [disc.attr('cx'), disc.attr('cy')], radius, { 'fill-opacity': step / (1 - ring * step) });
    }
    disc.node.replaceWith(pile.node);
  }
}

function trace(pdf: Pdf, side: Side, bleed: number): Pdf {
  const [width, height] = bled(side, bleed);
  const middle = times(side.size, 0.5);
  if (side.shape === 'rectangle') return pdf.rect(-bleed, -bleed, width, height);
  if (side.shape === 'disc') return pdf.circle(...middle, width / 2);
  return pdf.polygon(...range(6).map((corner) => plus(middle, polar(width / 2, 60 * corner))));
}

export class Press {
  /** The characters on each side that the font lacks. */
  readonly missing = new Map<Side, string[]>();
  private readonly stamps = new Map<Side, () => void>();

  constructor(
    private readonly pdf: Pdf,
    private readonly bleed: number,
  ) {}

  /** Draws a side with the top left corner of its cut at the origin. */
  stamp(side: Side): void {
    const stamp = this.stamps.get(side) ?? this.engrave(side);
    this.stamps.set(side, stamp);
    stamp();
  }

  private engrave(side: Side): () => void {
    const { pdf, bleed } = this;
    const [width, height] = bled(side, bleed);
    const [x, y] = times(minus(side.size, [width, height]), 0.5);
    let labels: Label[] = [];
    let pictures: Picture[] = [];
    const shapes = svgText((svg) => {
      side.draw(svg, bleed);
      svg.viewbox(x, y, width, height);
      spellColours(svg);
      flattenGlows(svg);
      labels = takeLabels(svg);
      pictures = takePictures(svg);
    });
    return formOf(pdf, { x, y, width, height }, () => {
      pdf.save();
      trace(pdf, side, bleed).clip();
      SVGtoPDF(pdf, shapes, x, y, { width, height, assumePt: true, warningCallback: fail });
      drawPictures(pdf, pictures);
      this.missing.set(side, setLabels(pdf, labels));
      pdf.restore();
      // Crop marks can show only a rectangle.
      if (side.shape !== 'rectangle') trace(pdf, side, 0).lineWidth(HAIRLINE).stroke(CUT_COLOUR);
    });
  }
}

/** The drawings are our own, so anything left out is our fault. */
function fail(warning: string): never {
  throw new Error(warning);
}
