// A piece as the text of an SVG file, for a host that has no DOM. The page draws with `Picture` instead.
import { SVG, withWindow } from '@svgdotjs/svg.js';
import { parseHTML } from 'linkedom';
import type { EffectScenario } from '../engine/effects/vocabulary';
import { drawPicture } from './drawing/piece';

/** In pixels, to suit a hover. */
const LONGER_SIDE = { upright: 220, other: 160 };

/** `key` is where the piece is in a pack, such as `cards` or `tiles`. */
export function pictureOf(scenario: EffectScenario, key: string, id: string): string | undefined {
  return withWindow(parseHTML('<html></html>'), () => {
    const svg = SVG();
    const shape = drawPicture(svg, scenario, key, id);
    if (!shape) return undefined;
    const { width, height } = shape;
    const scale = height > width ? LONGER_SIDE.upright / height : LONGER_SIDE.other / width;
    return svg.size(Math.round(width * scale), Math.round(height * scale)).node.outerHTML;
  });
}
