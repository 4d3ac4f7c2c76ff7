// Draws the two sides of a sheet of pieces.
import { minus, type Point, times } from '../../../engine/physics/geometry';
import type { Choices } from '../exporter';
import type { Sheet } from './arrange';
import type { Pdf } from './document';
import { drawCropMarks, drawJoinMarks } from './marks';
import type { Paper } from './paper';
import type { Press } from './press';

export interface Job {
  pdf: Pdf;
  press: Press;
  paper: Paper;
  bleed: number;
}

export function drawFront({ pdf, press, paper, bleed }: Job, { placed, footer }: Sheet): void {
  for (const { item, centre, turned, part } of placed) {
    const { x, y, width, height } = part ?? { x: 0, y: 0, width: item.face.size[0], height: item.face.size[1] };
    pdf.save().translate(...centre);
    if (turned) pdf.rotate(90);
    pdf.save().translate(-x - width / 2, -y - height / 2);
    if (part) pdf.rect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed).clip();
    press.stamp(item.face);
    pdf.restore();
    if (part) drawJoinMarks(pdf, part, bleed);
    pdf.restore();
  }
  drawCropMarks(pdf, placed, paper, footer, bleed);
}

/** A back's ground runs at least this far past the cut, since no printer lays two sides exactly together. */
const SLIP = 1.5;

/** It has no crop marks: those on the front are the ones to cut by. */
export function drawBacks({ pdf, press, paper, bleed }: Job, { placed }: Sheet, { backs, offset }: Choices): void {
  const past = Math.max(SLIP, bleed);
  pdf.save().translate(...(offset ?? [0, 0]));
  if (backs === 'short-edge') pdf.rotate(180, { origin: times(paper.size, 0.5) });
  for (const layer of ['ground', 'back']) {
    for (const { item, centre, turned } of placed) {
      if (!item.back) continue;
      const { size, ground } = item.back;
      const corner: Point = minus([0, 0], times(size, 0.5));
      pdf.save().translate(paper.size[0] - centre[0], centre[1]);
      if (turned) pdf.rotate(-90);
      pdf.translate(...corner);
      if (layer === 'back') press.stamp(item.back);
      else pdf.rect(-past, -past, size[0] + 2 * past, size[1] + 2 * past).fill(ground);
      pdf.restore();
    }
  }
  pdf.restore();
}
