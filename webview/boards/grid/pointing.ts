// What the pointer and the keyboard do on a board of squares: pick one, stroke several, or pan.

import { useRef, useState } from 'preact/hooks';
import { range } from '../../../engine/core/data';
import type { Square } from '../../../engine/grid/grid';
import { gap, minus, type Point, plus, times } from '../../../engine/physics/geometry';
import { ARROWS } from '../arrows';
import { type Pointer, pointerOf } from '../tip';
import type { Viewport } from '../viewport';
import { ZOOM_KEYS, zoomByWheel } from '../zoom';
import { areaOf, byArrow, centreOf, type GridLayout, placeAt, SQUARE } from './layout';

export interface Gestures {
  /** A click, or Enter. */
  pick?(place: Square): void;
  /** Makes a drag a stroke, and not a pan. A click is a stroke of one square. */
  stroke?(places: Square[]): void;
  /** Escape, or a click beside the board. */
  cancel?(): void;
  /** The pointer passes over a place, or has left; a `chosen` one was clicked or reached by a key. */
  goTo?(place: Square | undefined, chosen: boolean): void;
}

interface Pointing {
  /** Under the pointer, or else where the keys have got to. */
  at?: Square;
  pointer?: Pointer;
  trail: Square[];
  handlers: object;
}

/** In pixels: how far a click may wander. */
const WANDER = 5;

/** `stops` are the places that N goes through. */
export function usePointing(
  viewport: Viewport | undefined,
  layout: GridLayout,
  stops: Square[],
  { pick, stroke, cancel, goTo }: Gestures,
): Pointing {
  const [spot, setSpot] = useState<{ at?: Square; pointer?: Pointer }>({});
  const drag = useRef<{ last: Point; strokes: boolean; moved: boolean }>(undefined);
  // Events can come faster than renders, so the trail lives in a ref, and the state only draws it.
  const trail = useRef<Square[]>([]);
  const [shown, setShown] = useState<Square[]>([]);
  const at = spot.at !== undefined && areaOf(layout, spot.at) ? spot.at : undefined;
  const under = (event: PointerEvent): Square | undefined => viewport && placeAt(layout, viewport.pointOf(event));

  function setTrail(places: Square[]): void {
    trail.current = places;
    setShown(places);
  }

  /** The square that it came to last is at its end, which is where a single thing lands. */
  function extend(places: (Square | undefined)[]): void {
    let next = trail.current;
    for (const place of places) if (place !== undefined) next = [...next.filter((each) => each !== place), place];
    setTrail(next);
  }

  function letGo(): void {
    drag.current = undefined;
    setTrail([]);
  }

  function act(place: Square | undefined): void {
    const places = trail.current;
    letGo();
    if (places.length > 0) stroke?.(places);
    else if (place === undefined) cancel?.();
    else if (stroke) stroke([place]);
    else pick?.(place);
  }

  function onPointerDown(event: PointerEvent): void {
    const place = event.button === 0 ? under(event) : undefined;
    const strokes = stroke !== undefined && place !== undefined;
    drag.current = { last: [event.clientX, event.clientY], strokes, moved: event.button !== 0 };
    setTrail(strokes ? [place] : []);
    if (place !== undefined) goTo?.(place, true);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const held = drag.current;
    const now: Point = [event.clientX, event.clientY];
    if (!viewport) return;
    if (held?.strokes) {
      // A quick hand jumps over squares between two events.
      const [from, to] = [viewport.pointOf({ clientX: held.last[0], clientY: held.last[1] }), viewport.pointOf(event)];
      const steps = Math.ceil((2 * gap(from, to)) / SQUARE) || 1;
      extend(range(steps).map((step) => placeAt(layout, plus(from, times(minus(to, from), (step + 1) / steps)))));
      held.last = now;
    } else if (held && (held.moved || gap(now, held.last) > WANDER)) {
      viewport.panBy(minus(now, held.last));
      Object.assign(held, { last: now, moved: true });
    }
    setSpot({ at: under(event), pointer: pointerOf(event) });
    goTo?.(under(event), false);
  }

  function onPointerUp(event: PointerEvent): void {
    if (drag.current && !drag.current.moved) act(under(event));
    else letGo();
  }

  function moveTo(place: Square): void {
    setSpot({ at: place });
    goTo?.(place, true);
    viewport?.bringIntoView(centreOf(layout, place), SQUARE / 2);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const { squares } = layout.grid;
    const here = at ?? stops[0] ?? (squares[Math.floor(squares.length / 2)] as Square);
    const [arrow, zoom] = [ARROWS[key], ZOOM_KEYS[key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const next = at === undefined ? here : byArrow(layout, here, arrow);
      if (stroke && shiftKey) extend([here, next]);
      else setTrail([]);
      moveTo(next);
    } else if (key.toLowerCase() === 'n' && stops.length > 0) {
      moveTo(stops[(stops.indexOf(at ?? '') + 1) % stops.length] as Square);
    } else if (key === 'Enter' || key === ' ') {
      if (at === undefined) moveTo(here);
      else act(here);
    } else if (zoom) viewport?.zoomBy(zoom, centreOf(layout, here));
    else if (key === 'Escape') {
      letGo();
      cancel?.();
    } else return;
    event.preventDefault();
  }

  function onPointerLeave(): void {
    setSpot({});
    goTo?.(undefined, false);
  }

  const onWheel = (event: WheelEvent): void => zoomByWheel(viewport, event);
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerLeave, onKeyDown, onWheel };
  return { at, pointer: spot.pointer, trail: shown, handlers: { ...handlers, onPointerCancel: letGo } };
}
