// The picture files of an export.
import { createHash } from 'node:crypto';
import type { Svg } from '@svgdotjs/svg.js';
import { sure } from '../../../engine/core/data';
import { groupAt } from '../../../webview/boards/paint';
import { BACK_COLOUR, backOf, drawBack } from '../../../webview/drawing/back';
import { drawPicture } from '../../../webview/drawing/piece';
import { ExportError, type Version } from '../exporter';
import type { Side } from '../items';
import type { Lot } from '../lots';
import { drawSide, frameOf } from './cutouts';
import type { Deck, Figure, Piles } from './piles';
import { filled, type Pixels, paste, pngOf, type Render, type Size } from './raster';
import { gridFor, SLOTS, sharpest } from './sheets';

/** They are all held until the last is drawn. */
const MOST_BYTES = 500 * 2 ** 20;
/** Along the longer side. */
const MOST_PIXELS = { piece: 640, board: 3072 };
const THUMBNAIL: Size = { width: 256, height: 256 };

/** `face` and `back` are names of files. Each lot has the slot of its place in the list. */
export interface Sheet {
  face: string;
  back: string;
  columns: number;
  rows: number;
  lots: Lot[];
}

/** The files of a figure's sides. */
export interface Sides {
  face: string;
  back?: string;
}

/** Letters that need no escape in any address, and that every file system takes. */
function plain(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, 40)
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? 'pieces';
}

export class Pictures {
  readonly files: Map<string, Uint8Array> = new Map();
  private bytes: number = 0;

  constructor(
    private readonly version: Version,
    private readonly render: Render,
    private readonly pause: () => Promise<void>,
  ) {}

  /** Tabletop Simulator keeps what it has once found at an address, so a changed picture needs a new name. */
  private keep(name: string, role: string, pixels: Pixels): string {
    const png = pngOf(pixels);
    const file = `${plain(name)}-${role}-${createHash('sha256').update(png).digest('hex').slice(0, 10)}.png`;
    this.bytes += png.length;
    if (this.bytes > MOST_BYTES) {
      throw new ExportError(
        `The pictures come to over ${MOST_BYTES / 2 ** 20} MB. Export only some of the decks at a time.`,
      );
    }
    this.files.set(file, png);
    return file;
  }

  private draw(svg: Svg, { key, piece }: Lot, bleed?: number): void {
    const { scenario, art } = this.version;
    drawPicture(svg, scenario, key, piece.id, { art, bleed });
  }

  async sheets({ name, format, lots: all }: Deck): Promise<Sheet[]> {
    const { scenario } = this.version;
    const { piece } = sure(all[0], 'a card');
    const reverse = this.render(sharpest(format), (svg) => drawBack(svg, scenario, piece, format));
    const back = this.keep(backOf(scenario, piece).name, 'back', reverse);
    const sheets: Sheet[] = [];
    for (let first = 0; first < all.length; first += SLOTS) {
      const lots = all.slice(first, first + SLOTS);
      const { columns, rows, cell } = gridFor(lots.length, format);
      const sheet = filled({ width: columns * cell.width, height: rows * cell.height }, BACK_COLOUR);
      for (const [slot, lot] of lots.entries()) {
        await this.pause();
        // With square corners, since Tabletop Simulator rounds them itself.
        const card = this.render(cell, (svg) => this.draw(svg, lot, 0));
        paste(card, sheet, (slot % columns) * cell.width, Math.floor(slot / columns) * cell.height);
      }
      sheets.push({ face: this.keep(name, `sheet-${sheets.length + 1}`, sheet), back, columns, rows, lots });
    }
    return sheets;
  }

  async sides({ name, noun, face, back }: Figure): Promise<Sides> {
    await this.pause();
    const [width, height] = frameOf(face);
    const size = sharpest({ width, height }, noun === 'board' ? MOST_PIXELS.board : MOST_PIXELS.piece);
    const drawn = (side: Side): Pixels => this.render(size, (svg) => drawSide(svg, side));
    return { face: this.keep(name, 'face', drawn(face)), back: back && this.keep(noun, 'back', drawn(back)) };
  }

  /** The first card over its back, or else the first figure. */
  thumbnail({ decks: [deck], bags: [bag], board }: Piles): Uint8Array {
    const pixels = this.render(THUMBNAIL, (svg) => {
      const frame = (x: number, turn: number): Svg =>
        groupAt(svg, [x, 0], 1, turn).nested().attr({ x: -38, y: -38, width: 76, height: 76 });
      svg.viewbox(-50, -50, 100, 100);
      svg.rect(100, 100).attr({ x: -50, y: -50, fill: '#3d4470' });
      const lot = deck?.lots[0];
      if (lot) {
        drawBack(frame(-15, -9), this.version.scenario, lot.piece, deck.format);
        this.draw(frame(15, 7), lot);
      } else drawSide(frame(0, 0), sure(board ?? bag?.figures[0], 'a figure').face);
    });
    return pngOf(pixels);
  }
}
