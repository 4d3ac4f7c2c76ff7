import { SVG, type Svg } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { drawPicture } from './piece';

/** A piece as drawn, as wide as its parent. Whoever shows it also gives its words to a screen reader. */
export function Picture({ scenario, kind, id }: { scenario: EffectScenario; kind: string; id: string }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const svg: Svg = SVG().addClass('picture');
    drawPicture(svg, scenario, kind, id);
    frame.current?.replaceChildren(svg.node);
  }, [scenario, kind, id]);
  return <span ref={frame} aria-hidden="true" />;
}
