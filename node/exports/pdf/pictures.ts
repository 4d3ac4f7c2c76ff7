// The designer's own pictures. svg-to-pdfkit would read each afresh for every card, and misplace a turned photograph.
import type { Svg } from '@svgdotjs/svg.js';
import type { Box } from '../../../engine/cards/fit';
import type { Version } from '../exporter';
import type { Pdf } from './document';

export interface Picture extends Box {
  address: string;
}

/** PDFKit refuses a few JPEGs that a browser shows. Each is then a warning, as any faulty picture is. */
export function withUsableArt(pdf: Pdf, version: Version): Version {
  const [art, faults] = [new Map(version.art), new Map(version.faults)];
  for (const [path, address] of version.art) {
    try {
      (pdf as unknown as { openImage(address: string): void }).openImage(address);
    } catch {
      art.delete(path);
      faults.set(path, 'cannot be put in a PDF. Save it again as a PNG or a JPEG');
    }
  }
  return { ...version, art, faults };
}

/** Takes them out of a drawing, to be laid over its shapes. */
export function takePictures(svg: Svg): Picture[] {
  return [...svg.find('image')].map(({ node }) => {
    const length = (name: string): number => Number(node.getAttribute(name));
    const address = node.getAttribute('href') ?? '';
    node.remove();
    return { address, x: length('x'), y: length('y'), width: length('width'), height: length('height') };
  });
}

export function drawPictures(pdf: Pdf, pictures: Picture[]): void {
  for (const { address, x, y, width, height } of pictures) {
    pdf.save().rect(x, y, width, height).clip();
    pdf.image(address, x, y, { cover: [width, height], align: 'center', valign: 'center' }).restore();
  }
}
