// What the pointer and the keys do on the map. Points are in sector widths, as a sector's `at` is.

import { useRef, useState } from 'preact/hooks';
import { clamp, distinct, range, tenths } from '../../../../engine/core/data';
import { type Gesture, nearestTo } from '../../../../engine/games/firefly/paint';
import type { FireflyScenario } from '../../../../engine/games/firefly/state';
import { gap, minus, type Point, plus, times } from '../../../../engine/physics/geometry';
import { ARROWS } from '../../arrows';
import { type Pointer, pointerOf } from '../../tip';
import type { Viewport } from '../../viewport';
import { ZOOM_KEYS, zoomByWheel } from '../../zoom';
import { boundsOf, byArrow, centreOf, PITCH, PLATE } from '../layout';
import type { Brush } from './brushes';
import { type Intent, intentOf, sectorOn } from './intent';

interface Hand {
  scenario: FireflyScenario;
  brush: Brush;
  /** For the next new sector. */
  name: string;
  /** Missing where nothing can be painted. */
  make?(gesture: Gesture): void;
  /** A sector was clicked, or reached by a key. */
  choose(sector: string | undefined): void;
}

interface Pointing {
  at?: Point;
  pointer?: Pointer;
  trail: string[];
  intent: Intent;
  handlers: object;
}

interface Drag {
  last: Point;
  pans: boolean;
  moved: boolean;
  /** It has just taken up a sector, which stays in hand if this is only a click. */
  took: boolean;
}

/** In pixels: how far a click may wander. */
const WANDER = 5;
/** The empty space round the map, where it can grow. */
export const MARGIN = 1.45;
/** How far from where an arrow key leads a sector still catches the cursor. */
const CATCH = 0.6;

export function usePointing(viewport: Viewport | undefined, { scenario, brush, name, make, choose }: Hand): Pointing {
  const [, redraw] = useState({});
  // Events can come faster than renders, so these live in a ref, and a render only draws them.
  const now = useRef<{ at?: Point; pointer?: Pointer; drag?: Drag; trail: string[]; brush: string }>({
    trail: [],
    brush: brush.id,
  }).current;
  if (now.brush !== brush.id || now.trail.some((id) => !scenario.sectors.has(id)))
    Object.assign(now, { trail: [], brush: brush.id });
  const intent = (): Intent => (make && now.at ? intentOf(scenario, brush, now.at, now.trail, name) : {});
  const rounded = ([x, y]: Point): Point => [tenths(x), tenths(y)];

  function follow(event: PointerEvent): void {
    if (viewport) now.at = rounded(times(viewport.pointOf(event), 1 / PITCH));
    now.pointer = pointerOf(event);
  }

  /** A quick hand jumps over sectors between two events. */
  function extend(from: Point, to: Point): void {
    const steps = Math.ceil(4 * gap(from, to)) || 1;
    const passed = range(steps + 1).flatMap(
      (step) => sectorOn(scenario, plus(from, times(minus(to, from), step / steps)))?.id ?? [],
    );
    now.trail = distinct([...now.trail, ...passed]);
  }

  function act(): void {
    const { gesture, takes } = intent();
    now.trail = takes === undefined ? [] : [takes];
    if (gesture) make?.(gesture);
  }

  function cancel(): void {
    Object.assign(now, { drag: undefined, trail: [] });
  }

  function onPointerDown(event: PointerEvent): void {
    follow(event);
    const sector = event.button === 0 && now.at ? sectorOn(scenario, now.at) : undefined;
    const took = sector !== undefined && intent().takes !== undefined;
    const strokes = sector !== undefined && make !== undefined && brush.coat !== undefined;
    if (took || strokes) now.trail = [sector.id];
    if (sector) choose(sector.id);
    now.drag = { last: [event.clientX, event.clientY], pans: !took && !strokes, moved: event.button !== 0, took };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const { drag, at: from } = now;
    const pixel: Point = [event.clientX, event.clientY];
    if (drag && (drag.moved || gap(pixel, drag.last) > WANDER)) {
      if (drag.pans) viewport?.panBy(minus(pixel, drag.last));
      Object.assign(drag, { last: pixel, moved: true });
    }
    follow(event);
    if (drag && !drag.pans && brush.coat && from && now.at) extend(from, now.at);
  }

  function onPointerUp(): void {
    const { drag } = now;
    now.drag = undefined;
    if (drag && (drag.moved ? !drag.pans : !drag.took)) act();
  }

  /** With the tool that adds and moves, the keys reach empty space too. */
  function ledTo(from: Point, arrow: Point, fine: boolean): Point {
    const near = nearestTo(scenario, from);
    if (brush.id !== 'sector' || !make) return near ? byArrow(scenario, near, arrow).at : from;
    const { centre, size } = boundsOf(scenario, MARGIN - 0.3);
    const within = (axis: 0 | 1): number => {
      const step = arrow[axis] * (fine ? 0.1 : now.trail.length > 0 ? 0.5 : 1);
      return clamp(from[axis] + step, (centre[axis] - size[axis] / 2) / PITCH, (centre[axis] + size[axis] / 2) / PITCH);
    };
    const to = rounded([within(0), within(1)]);
    const catcher = fine || now.trail.length > 0 ? undefined : nearestTo(scenario, to, sectorOn(scenario, from)?.id);
    return catcher && gap(catcher.at, to) < CATCH ? catcher.at : to;
  }

  function goTo(at: Point | undefined): void {
    Object.assign(now, { at, pointer: undefined });
    choose(at && sectorOn(scenario, at)?.id);
    if (at) viewport?.bringIntoView(centreOf({ at }), PLATE);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const { at } = now;
    const [arrow, zoom, sectors] = [ARROWS[key], ZOOM_KEYS[key], [...scenario.sectors.values()]];
    const sector = at && sectorOn(scenario, at);
    const acts = key === 'Enter' || key === ' ';
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.toLowerCase() === 'n' || (!at && (arrow || acts))) {
      goTo(sectors[(sector ? sectors.indexOf(sector) + 1 : 0) % sectors.length]?.at);
    } else if (at && arrow) {
      const to = ledTo(at, arrow, shiftKey);
      if (brush.coat && shiftKey) for (const end of [at, to]) extend(end, end);
      else if (brush.coat) now.trail = [];
      goTo(to);
    } else if (acts) act();
    else if (key === 'Delete' && sector) make?.({ tool: 'erase', sector: sector.id });
    else if (zoom) viewport?.zoomBy(zoom, at && centreOf({ at }));
    else if (key === 'Escape') cancel();
    else return;
    event.preventDefault();
  }

  const onPointerLeave = (): void => void Object.assign(now, { at: undefined, pointer: undefined });
  const events = { onPointerDown, onPointerMove, onPointerUp, onPointerLeave, onPointerCancel: cancel, onKeyDown };
  const handlers = Object.entries(events).map(([type, handle]) => [
    type,
    (event: PointerEvent & KeyboardEvent): void => {
      handle(event);
      redraw({});
    },
  ]);
  const onWheel = (event: WheelEvent): void => zoomByWheel(viewport, event);
  return { ...now, intent: intent(), handlers: { ...Object.fromEntries(handlers), onWheel } };
}
