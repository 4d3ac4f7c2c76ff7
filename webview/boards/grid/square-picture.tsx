import { type Container, SVG, type Svg } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SQUARE } from './layout';
import { drawPlate } from './pieces';

/** One square, off the board. It is drawn again when `of` changes. */
export function SquarePicture({ draw, of }: { draw(parent: Container): void; of: unknown }): VNode {
  const element = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const drawing = (SVG(element.current) as Svg).viewbox(-SQUARE / 2, -SQUARE / 2, SQUARE, SQUARE).group();
    drawPlate(drawing);
    draw(drawing);
    return () => void drawing.remove();
  }, [of]);
  return <svg ref={element} class="picture" aria-hidden="true" />;
}
