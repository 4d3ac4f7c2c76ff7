// A piece as the text of an SVG file, for a host that has no DOM. The page draws with `Picture` instead.
import { SVG, type Svg, withWindow } from '@svgdotjs/svg.js';
import { parseHTML } from 'linkedom';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { drawPicture, type Finish } from './piece';

/** In pixels, to suit a hover. */
const LONGER_SIDE = { upright: 220, other: 160 };

/** svg.js numbers its gradients on from one drawing to the next. */
function renumbered(text: string): string {
  const ids = new Map<string, string>();
  return text.replace(/( id="|="url\(#|href="#)(Svgjs\w+)/g, (_, before: string, id: string) => {
    if (!ids.has(id)) ids.set(id, `part${ids.size}`);
    return before + ids.get(id);
  });
}

/** The same drawing gives the same text. Empty if nothing was drawn. */
export function svgText(draw: (svg: Svg) => void): string {
  return withWindow(parseHTML('<html></html>'), () => {
    const svg = SVG();
    draw(svg);
    return svg.children().length > 0 ? renumbered(svg.node.outerHTML) : '';
  });
}

/** `key` is where the piece is in a pack, such as `cards` or `tiles`. */
export function pictureOf(scenario: EffectScenario, key: string, id: string, finish?: Finish): string | undefined {
  const text = svgText((svg) => {
    const shape = drawPicture(svg, scenario, key, id, finish);
    if (!shape) return;
    const { width, height } = shape;
    const scale = height > width ? LONGER_SIDE.upright / height : LONGER_SIDE.other / width;
    svg.size(Math.round(width * scale), Math.round(height * scale));
  });
  return text || undefined;
}
