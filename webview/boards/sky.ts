// The stars behind a board, and behind a card's picture.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../engine/cards/fit';
import { range } from '../../engine/core/data';
import { stream } from '../../engine/core/random';
import { dot, glow, groupAt, shape, stroke } from './paint';

export function drawStars(layer: Container): void {
  const random = stream(1, 'stars');
  const anywhere = (): number => (random() - 0.5) * 2600;
  dot(layer, [-330, -260], 620, { fill: glow(layer, '#3b2a8c', 0.4) });
  dot(layer, [380, 300], 640, { fill: glow(layer, '#0f5a7a', 0.35) });
  for (const size of [1, 1.7, 2.6]) {
    const stars = range(1500 / size ** 2).map(() => `M${anywhere().toFixed()} ${anywhere().toFixed()}h.1`);
    shape(layer, stars.join(''), stroke('#dfe6ff', size, { opacity: 0.25 + size / 8 }));
  }
}

/** A card's picture is drawn in a field 36 high and at least 56 wide, about its middle. */
export const FIELD = { width: 56, height: 36 };

/** Fills a card's space for art with stars, and returns the field to draw in. */
export function starryField(parent: Container, id: string, { x, y, width, height }: Box): Container {
  const random = stream(1, 'stars', id);
  const along = (from: number, length: number): string => (from + 1 + random() * (length - 2)).toFixed(1);
  const stars = range(Math.round((width * height) / 110)).map(() => `M${along(x, width)} ${along(y, height)}h.01`);
  parent.rect(width, height).attr({ x, y, fill: '#0d1330' });
  shape(parent, stars.join(''), stroke('#dfe6ff', 0.5, { opacity: 0.7 }));
  return groupAt(parent, [x + width / 2, y + height / 2], Math.min(width / FIELD.width, height / FIELD.height));
}
