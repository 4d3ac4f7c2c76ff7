import { PNG } from 'pngjs';

/** A PNG of one colour. */
export function plainPng([red, green, blue], width = 60, height = 40) {
  const png = new PNG({ width, height });
  for (let at = 0; at < png.data.length; at += 4) png.data.set([red, green, blue, 255], at);
  return PNG.sync.write(png);
}

/** Red and green above blue and white. */
export const JPEG = Buffer.from(
  '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABsSFBcUERsXFhceHBsgKEIrKCUlKFE6PTBCYFVlZF9VXVtqeJmBanGQc1tdhbWGkJ6jq62rZ4C8ybqmx5moq6T/2wBDARweHigjKE4rK06kbl1upKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKT/wAARCAAgACADASIAAhEBAxEB/8QAGAABAAMBAAAAAAAAAAAAAAAAAAQFBgf/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAGAEAAgMAAAAAAAAAAAAAAAAABAYDBQf/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCAADMi2ABs8ZsA+Ll0MAtpn//Z',
  'base64',
);

/** With an Exif orientation, from 1 to 8. */
export function turnedJpeg(way) {
  const exif = Buffer.from(`ffe100224578696600004d4d002a0000000800010112000300000001000${way}000000000000`, 'hex');
  return Buffer.concat([JPEG.subarray(0, 2), exif, JPEG.subarray(2)]);
}
