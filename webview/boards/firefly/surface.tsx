// The map under the pointer and the keys: point at a sector to read it, pick it, pan and zoom.

import type { Container } from '@svgdotjs/svg.js';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Sector } from '../../../engine/games/firefly/state';
import { gap, minus, type Point } from '../../../engine/physics/geometry';
import { ARROWS } from '../arrows';
import { groupAt, stroke } from '../paint';
import { type Pointer, pointerOf, Tip } from '../tip';
import { ZOOM_KEYS, Zoom, zoomByWheel } from '../zoom';
import { ChartScene, drawChart, outline } from './chart';
import { boundsOf, byArrow, type Chart, centreOf, PLATE, sectorAt } from './layout';

interface SurfaceProps {
  chart: Chart;
  /** Each draws on an empty layer. Keep them with `useCallback`. `draw` may return a way to stop an animation. */
  drawMarks(layer: Container): void;
  draw(layer: Container): undefined | (() => void);
  describe(sector: Sector): ComponentChildren;
  pick(sector: Sector): void;
  /** The sectors that N goes through, and the one where the arrow keys start. */
  stops: string[];
  home?: string;
  /** Outlined in white: what a log line is about. */
  pointed: string[];
}

/** In pixels: how far a click may wander. */
const WANDER = 5;

export function Surface({ chart, drawMarks, draw, describe, pick, stops, home, pointed }: SurfaceProps): VNode {
  const element = useRef<SVGSVGElement>(null);
  const [scene, setScene] = useState<ChartScene>();
  const [{ id, pointer }, setSpot] = useState<{ id?: string; pointer?: Pointer }>({});
  const drag = useRef<{ last: Point; moved: boolean }>(undefined);
  const viewport = scene?.viewport;
  const at = chart.sectors.get(id ?? '');
  const under = (event: PointerEvent): Sector | undefined => viewport && sectorAt(chart, viewport.pointOf(event));

  useLayoutEffect(() => setScene(new ChartScene(element.current as SVGSVGElement)), []);
  useLayoutEffect(() => {
    if (scene) drawChart(scene.layers.chart.clear(), chart, scene.layers.preview.clear());
    viewport?.show(boundsOf(chart));
  }, [scene, chart]);
  useLayoutEffect(() => scene && drawMarks(scene.layers.marks.clear()), [scene, drawMarks]);
  useLayoutEffect(() => scene && draw(scene.layers.pieces.clear()), [scene, draw]);
  useLayoutEffect(() => {
    if (!scene) return;
    const layer = scene.layers.cursor.clear();
    const lit = stroke('#fff', 3, { fill: '#fff', 'fill-opacity': 0.2, class: 'pointed' });
    for (const sector of pointed.flatMap((each) => chart.sectors.get(each) ?? []))
      outline(groupAt(layer, centreOf(sector)), sector.zone, 0, lit);
    if (at) outline(groupAt(layer, centreOf(at)), at.zone, 7, stroke('#fff', pointer ? 1.2 : 3, { class: 'cursor' }));
  });

  function onPointerDown(event: PointerEvent): void {
    drag.current = { last: [event.clientX, event.clientY], moved: event.button !== 0 };
    element.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const [held, now] = [drag.current, [event.clientX, event.clientY] as Point];
    if (held && (held.moved || gap(now, held.last) > WANDER)) {
      viewport?.panBy(minus(now, held.last));
      drag.current = { last: now, moved: true };
    }
    setSpot({ id: under(event)?.id, pointer: pointerOf(event) });
  }

  function onPointerUp(event: PointerEvent): void {
    const sector = drag.current?.moved === false ? under(event) : undefined;
    drag.current = undefined;
    if (sector) pick(sector);
  }

  function goTo(sector: Sector | undefined): void {
    setSpot({ id: sector?.id });
    if (sector) viewport?.bringIntoView(centreOf(sector), PLATE);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const here = at ?? chart.sectors.get(home ?? '') ?? [...chart.sectors.values()][0];
    const [arrow, zoom] = [ARROWS[key], ZOOM_KEYS[key]];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) goTo(at ? byArrow(chart, at, arrow) : here);
    else if (key.toLowerCase() === 'n' && stops.length > 0)
      goTo(chart.sectors.get(stops[(stops.indexOf(id ?? '') + 1) % stops.length] ?? ''));
    else if (key === 'Enter' || key === ' ') (at ? pick : goTo)(here);
    else if (zoom) viewport?.zoomBy(zoom, centreOf(here));
    else if (key === 'Escape') goTo(undefined);
    else return;
    event.preventDefault();
  }

  const about = at && describe(at);
  return (
    <div class={`space grid charted ${stops.includes(id ?? '') ? 'clickable' : ''}`}>
      <svg
        ref={element}
        role="application"
        tabindex={0}
        aria-label="The map. Arrows move, N goes to the next marked sector, Enter picks it."
        onContextMenu={(event) => event.preventDefault()}
        onPointerCancel={() => {
          drag.current = undefined;
        }}
        onPointerLeave={() => setSpot({})}
        onWheel={(event) => zoomByWheel(viewport, event)}
        {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
      />
      <Zoom viewport={viewport} about={at && centreOf(at)} />
      <div class="readout" aria-live="polite">
        {about && !pointer && <div class="about">{about}</div>}
      </div>
      {about && pointer && <Tip pointer={pointer}>{about}</Tip>}
    </div>
  );
}
