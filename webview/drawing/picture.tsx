import { SVG, type Svg } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pathOfArt } from '../../engine/cards/art';
import { own } from '../../engine/core/data';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { useArt } from './gallery';
import { drawPicture, piecesOf } from './piece';

/** A piece as drawn, as wide as its parent. Whoever shows it also gives its words to a screen reader. */
export function Picture({ scenario, kind, id }: { scenario: EffectScenario; kind: string; id: string }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const named = own(piecesOf(scenario), kind)?.get(id)?.art;
  const path = named && pathOfArt(named);
  const picture = useArt(path);
  useLayoutEffect(() => {
    const svg: Svg = SVG().addClass('picture');
    drawPicture(svg, scenario, kind, id, path && picture ? { art: new Map([[path, picture]]) } : {});
    frame.current?.replaceChildren(svg.node);
  }, [scenario, kind, id, picture]);
  return <span ref={frame} aria-hidden="true" />;
}
