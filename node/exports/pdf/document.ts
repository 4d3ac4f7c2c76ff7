// A PDF that is drawn in mm, with the card font.
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Box } from '../../../engine/cards/fit';
import { fontFile } from '../fonts';
import type { Paper } from './paper';

export type Pdf = PDFKit.PDFDocument;

const POINTS_A_MM = 72 / 25.4;

export function openPdf(title: string): Pdf {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    // PDFKit would load Helvetica from its own folder, which a bundle lacks.
    font: '',
    pdfVersion: '1.7',
    displayTitle: true,
    // A fixed date, so that the same files give the same bytes.
    info: { Title: title, Creator: 'Orrery', CreationDate: new Date(0) },
  });
  for (const style of ['regular', 'bold', 'italic'] as const) pdf.registerFont(style, fontFile(style));
  // A viewer that heeds this starts its print dialog at 100%.
  (pdf as unknown as Innards)._root.data.ViewerPreferences.data.PrintScaling = 'None';
  return pdf;
}

export function addPage(pdf: Pdf, { size }: Paper): void {
  pdf.addPage({ size: size.map((length) => length * POINTS_A_MM), margin: 0 }).scale(POINTS_A_MM);
}

export async function bytesOf(pdf: Pdf): Promise<Uint8Array> {
  pdf.end();
  return buffer(pdf);
}

/** PDFKit has no call for a form or a print setting. svg-to-pdfkit makes its groups through the same fields. */
interface Innards {
  page: { xobjects: Record<string, unknown> } & Record<string, unknown>;
  _ctm: number[];
  _root: { data: { ViewerPreferences: { data: Record<string, string> } } };
}

/** Keeps what `draw` draws inside `box` as a form, and returns a way to stamp it at the origin of any page. */
export function formOf(pdf: Pdf, { x, y, width, height }: Box, draw: () => void): () => void {
  const innards = pdf as unknown as Innards;
  const { page, _ctm } = innards;
  const used = { Font: {}, XObject: {}, ExtGState: {}, Pattern: {} };
  const form = pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: [x, y, x + width, y + height], Resources: used });
  const write = (content: string): void => void form.write(content);
  const { Font: fonts, XObject: xobjects, ExtGState: ext_gstates, Pattern: patterns } = used;
  // svg-to-pdfkit clips a translucent group to the page.
  innards.page = { width: x + width, height: y + height, write, fonts, xobjects, ext_gstates, patterns };
  innards._ctm = [1, 0, 0, 1, 0, 0];
  draw();
  Object.assign(innards, { page, _ctm });
  form.end(undefined);
  return () => {
    innards.page.xobjects[`Side${form.id}`] = form;
    pdf.addContent(`/Side${form.id} Do`);
  };
}
