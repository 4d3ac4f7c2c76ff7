// The card font's files, which the build copies to dist/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FontStyle } from '../../engine/cards/font';
import { PACKAGE_ROOT } from '../disk';

const FILES: Record<FontStyle, string> = { regular: 'Regular', bold: 'Bold', italic: 'It' };

export function fontFile(style: FontStyle): Buffer {
  return readFileSync(join(PACKAGE_ROOT, 'dist', `SourceSans3-${FILES[style]}.ttf`));
}
