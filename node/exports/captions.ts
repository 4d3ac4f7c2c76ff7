// Cameras and paint programs write places, folders and remarks into a picture. Exports are passed around, so none keeps them.
import { imageMeta } from 'image-meta';

const PNG_CAPTIONS = ['tEXt', 'zTXt', 'iTXt', 'eXIf', 'caBX'];
/** Exif and XMP, content credentials, Photoshop's own, and comments. */
const JPEG_CAPTIONS = [0xe1, 0xeb, 0xed, 0xfe];
const START_OF_SCAN = 0xda;

function barePng(png: Buffer): Buffer[] {
  const kept = [png.subarray(0, 8)];
  for (let at = 8; at + 8 <= png.length; ) {
    const end = at + 12 + png.readUInt32BE(at);
    if (!PNG_CAPTIONS.includes(png.toString('latin1', at + 4, at + 8))) kept.push(png.subarray(at, end));
    at = end;
  }
  return kept;
}

/** An Exif segment that says only which way up a picture is. */
function wayUp(orientation: number): Buffer {
  const segment = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010000000000000000', 'hex');
  segment.writeUInt16BE(orientation, 28);
  return segment;
}

function bareJpeg(jpeg: Buffer): Buffer[] {
  const { orientation = 1 } = imageMeta(jpeg);
  const kept = [jpeg.subarray(0, 2), ...(orientation > 1 ? [wayUp(orientation)] : [])];
  let at = 2;
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== START_OF_SCAN) {
    const marker = jpeg.readUInt8(at + 1);
    // A marker may be padded.
    const end = marker === 0xff ? at + 1 : at + 2 + jpeg.readUInt16BE(at + 2);
    if (!JPEG_CAPTIONS.includes(marker)) kept.push(jpeg.subarray(at, end));
    at = end;
  }
  return [...kept, jpeg.subarray(at)];
}

/** For the `data:` address of a picture that `readArt` has tried. */
export function withoutCaptions(picture: string): string {
  const [head = '', data = ''] = picture.split(',');
  const bare = head.includes('image/png') ? barePng : bareJpeg;
  return `${head},${Buffer.concat(bare(Buffer.from(data, 'base64'))).toString('base64')}`;
}
