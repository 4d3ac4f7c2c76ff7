// A board of squares, for play and for painting. The game draws what is on it.
import type { Container } from '@svgdotjs/svg.js';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distinct } from '../../../engine/core/data';
import type { Square } from '../../../engine/grid/grid';
import { stroke } from '../paint';
import { Tip } from '../tip';
import { Zoom } from '../zoom';
import { centreOf, type GridLayout } from './layout';
import { drawMark, type Mark, outline } from './marks';
import { type Gestures, usePointing } from './pointing';
import { type Flash, GridScene } from './scene';

/** Marks lie over the ground and under the pieces. */
export type GridLayers = Record<'ground' | 'pieces', Container>;

export interface GridPicture {
  /** Keep it with `useMemo`: a new one draws the squares again. */
  layout: GridLayout;
  /** Draws on empty layers. Keep it with `useCallback`: each new one is run. It may return a way to stop an animation. */
  draw(layers: GridLayers): undefined | (() => void);
  /** What is on a place, for its tooltip and for a screen reader. */
  describe(place: Square): ComponentChildren;
}

export interface SurfaceProps extends GridPicture, Gestures {
  /** For a screen reader: what the board is, and what Enter does. */
  label: string;
  marks?: Mark[];
  /** Draws over the marks after every render, such as the way to the place under the pointer. */
  preview?(layer: Container, at: Square | undefined): void;
  /** Outlined in white: what a log line, or the cursor in the text, is about. */
  pointed?: Square[];
  flashes?: Flash[];
  busy?: boolean;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function GridSurface(props: SurfaceProps): VNode {
  const { layout, draw, describe, label, marks = [], preview, pointed = [], flashes, busy = false } = props;
  const element = useRef<SVGSVGElement>(null);
  const [scene, setScene] = useState<GridScene>();
  const stops = distinct(marks.filter(({ kind }) => kind !== 'range' && kind !== 'chosen').map(({ at }) => at));
  const { at, pointer, trail, handlers } = usePointing(scene?.viewport, layout, stops, props);

  useLayoutEffect(() => setScene(new GridScene(element.current as SVGSVGElement)), []);
  useLayoutEffect(() => scene?.drawSquares(layout), [scene, layout]);
  useLayoutEffect(
    () => scene && draw({ ground: scene.layers.ground.clear(), pieces: scene.layers.pieces.clear() }),
    [scene, layout, draw],
  );
  useLayoutEffect(() => {
    const layer = scene?.layers.marks.clear();
    if (layer) for (const mark of marks) drawMark(layer, layout, mark);
  }, [scene, layout, JSON.stringify(marks)]);
  useLayoutEffect(() => flashes && scene?.flash(layout, flashes), [scene, flashes]);
  useLayoutEffect(() => {
    if (!scene) return;
    preview?.(scene.layers.preview.clear(), at);
    const layer = scene.layers.cursor.clear();
    const lit = stroke('#fff', 3, { fill: '#fff', 'fill-opacity': 0.2, class: 'pointed' });
    for (const place of [...pointed, ...trail]) outline(layer, layout, place, 2, lit);
    if (at !== undefined) outline(layer, layout, at, 0, stroke('#fff', pointer ? 1.5 : 3, { class: 'cursor' }));
  });

  const about = at === undefined || trail.length > 0 ? undefined : describe(at);
  const clickable = at !== undefined && (props.stroke !== undefined || stops.includes(at));
  return (
    <div class={`space grid ${clickable ? 'clickable' : ''}`} aria-busy={busy}>
      <svg
        ref={element}
        role="application"
        tabindex={0}
        aria-label={`${label} Arrows move${stops.length > 0 ? ', N goes to the next marked place' : ''}, Escape cancels.`}
        onContextMenu={(event) => event.preventDefault()}
        {...handlers}
      />
      <Zoom viewport={scene?.viewport} about={at === undefined ? undefined : centreOf(layout, at)} />
      <div class="readout" aria-live="polite">
        {about && !pointer && <div class="about">{about}</div>}
      </div>
      {props.children}
      {about && pointer && <Tip pointer={pointer}>{about}</Tip>}
    </div>
  );
}
