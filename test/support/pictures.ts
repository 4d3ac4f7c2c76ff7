import { PNG } from 'pngjs';

/** A PNG of one colour. */
export function plainPng([red, green, blue], width = 60, height = 40) {
  const png = new PNG({ width, height });
  for (let at = 0; at < png.data.length; at += 4) png.data.set([red, green, blue, 255], at);
  return PNG.sync.write(png);
}
