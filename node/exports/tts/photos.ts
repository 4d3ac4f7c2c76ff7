// Unlike a browser, the renderer ignores the way up that a camera notes in a JPEG, and leaves out one that it cannot read.
import { imageMeta } from 'image-meta';
import { pathOfArt } from '../../../engine/cards/art';
import { distinct } from '../../../engine/core/data';
import type { Version } from '../exporter';
import type { Lot } from '../lots';
import { type Pixels, pngOf, type Render } from './raster';

/** In pixels: enough to fill a card from a picture twice as wide as high. */
const LONGER_SIDE = 1300;
/** By Exif orientation, from 1, what sets a square about the origin upright. From 5 on, width and height change places. */
const UPRIGHT = ['1 0 0 1', '-1 0 0 1', '-1 0 0 -1', '1 0 0 -1', '0 1 1 0', '0 1 -1 0', '0 -1 -1 0', '0 -1 1 0'];
const UNREADABLE = 'is damaged, or is a kind of JPEG that cannot go on a sheet, such as CMYK. Save it again in RGB';

function upright(href: string, render: Render): { pixels: Pixels; wasTurned: boolean } {
  const { width = 1, height = 1, orientation = 1 } = imageMeta(Buffer.from(href.split(',')[1] ?? '', 'base64'));
  const wasTurned = orientation > 1 && orientation <= UPRIGHT.length;
  // One that is upright already is only tried, for which a pixel is enough.
  const scale = Math.min(1, (wasTurned ? LONGER_SIDE : 1) / Math.max(width, height));
  const [across, down] = orientation >= 5 ? [height, width] : [width, height];
  const pixels = render({ width: Math.ceil(across * scale), height: Math.ceil(down * scale) }, (svg) => {
    const transform = `matrix(${UPRIGHT[wasTurned ? orientation - 1 : 0]} 0 0)`;
    svg.viewbox(-1, -1, 2, 2);
    svg.element('image').attr({ x: -1, y: -1, width: 2, height: 2, preserveAspectRatio: 'none', transform, href });
  });
  return { pixels, wasTurned };
}

/** The version with each JPEG on these pieces upright, or else among its faults. */
export async function withPhotos(
  version: Version,
  lots: Lot[],
  render: Render,
  pause: () => Promise<void>,
): Promise<Version> {
  const [art, faults] = [new Map(version.art), new Map(version.faults)];
  for (const path of distinct(lots.flatMap(({ piece }) => (piece.art ? pathOfArt(piece.art) : [])))) {
    const picture = art.get(path);
    if (!picture?.startsWith('data:image/jpeg')) continue;
    await pause();
    const { pixels, wasTurned } = upright(picture, render);
    if (pixels.data.every((byte) => byte === 0)) {
      art.delete(path);
      faults.set(path, UNREADABLE);
    } else if (wasTurned) art.set(path, `data:image/png;base64,${pngOf(pixels).toString('base64')}`);
  }
  return { ...version, art, faults };
}
