// Reads the pictures that a table names. They come from strangers, so each is tried before a renderer gets it.
import { inflateSync } from 'node:zlib';
import { imageMeta } from 'image-meta';
import { PNG } from 'pngjs';
import { faultOfArt, pathOfArt } from '../../engine/cards/art';
import type { Source } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import type { Art } from '../../engine/effects/program';
import { withoutCaptions } from './captions';
import type { Version } from './exporter';

const MOST_PIXELS = 16_000_000;
/** Four channels of 16 bits. */
const MOST_BYTES_A_PIXEL = 8;

function pixelChunks(png: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 8; at + 8 <= png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(chunks);
}

function damageOf(picture: string): string | undefined {
  const bytes = Buffer.from(picture.slice(picture.indexOf(',') + 1), 'base64');
  try {
    const { type, width = 0, height = 0 } = imageMeta(bytes);
    if (width * height > MOST_PIXELS)
      return `is ${width} by ${height} pixels. Make it smaller: 750 across is enough for print`;
    if (type === 'png') {
      // The PNG readers would unpack any amount.
      inflateSync(pixelChunks(bytes), { maxOutputLength: (width + 2) * (height + 8) * MOST_BYTES_A_PIXEL });
      PNG.sync.read(bytes);
    }
    if (width * height > 0 && picture.includes(type === 'png' ? 'image/png' : 'image/jpeg')) return undefined;
  } catch {
    // Whatever a reader throws means the same.
  }
  return 'is damaged. Save it again as a PNG or a JPEG';
}

export async function readArt(
  read: (path: string) => Promise<Source>,
  all: Art[],
): Promise<Pick<Version, 'art' | 'faults'>> {
  const [art, faults] = [new Map<string, string>(), new Map<string, string>()];
  for (const path of distinct(all.map(pathOfArt))) {
    const source = await read(path);
    const fault = faultOfArt(source) ?? damageOf(source as string);
    if (fault) faults.set(path, fault);
    else art.set(path, withoutCaptions(source as string));
  }
  return { art, faults };
}
