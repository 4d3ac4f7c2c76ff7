// Turns drawings into PNG files. One piece is drawn at a time, since WebAssembly never gives memory back.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Svg } from '@svgdotjs/svg.js';
import { PNG } from 'pngjs';
import { FONT_FAMILY } from '../../../engine/cards/font';
import { svgText } from '../../../webview/drawing/svg-text';
import { PACKAGE_ROOT } from '../../disk';
import { fontFile } from '../fonts';

export interface Size {
  width: number;
  height: number;
}

/** Four bytes a pixel, row by row. */
export interface Pixels extends Size {
  data: Buffer;
}

export type Render = (size: Size, draw: (svg: Svg) => void) => Pixels;

/** The library may be started only once in a process. */
let started: Promise<void> | undefined;

export async function renderer(): Promise<Render> {
  started ??= initWasm(readFile(join(PACKAGE_ROOT, 'dist', 'resvg.wasm')));
  await started;
  const fontBuffers = [fontFile('regular'), fontFile('bold'), fontFile('italic')];
  return ({ width, height }, draw): Pixels => {
    const text = svgText((svg) => {
      draw(svg);
      // A whole number of pixels is not quite the shape of a card, and must leave no clear edge.
      svg.attr({ width, height, preserveAspectRatio: 'none' });
    });
    const drawing = new Resvg(text, { font: { fontBuffers, defaultFontFamily: FONT_FAMILY } });
    try {
      const image = drawing.render();
      const { buffer } = image.pixels;
      image.free();
      return { width, height, data: Buffer.from(buffer) };
    } finally {
      drawing.free();
    }
  };
}

export function filled({ width, height }: Size, colour: string): Pixels {
  return { width, height, data: Buffer.alloc(4 * width * height, `${colour.slice(1)}ff`, 'hex') };
}

export function paste(part: Pixels, whole: Pixels, x: number, y: number): void {
  PNG.bitblt(part as PNG, whole as PNG, 0, 0, part.width, part.height, x, y);
}

export function pngOf(pixels: Pixels): Buffer {
  // Flat colours pack as well with no filter, and far sooner.
  return PNG.sync.write(pixels as PNG, { filterType: 0, deflateLevel: 6, deflateStrategy: 0 });
}
