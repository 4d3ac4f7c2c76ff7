// The galaxy to paint on, and what the pointer and the keyboard do there.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { distinct, range } from '../../../../engine/core/data';
import type { Gesture } from '../../../../engine/games/space-borne/galaxy/gestures';
import { centreOf, type Place, placeAt } from '../../../../engine/games/space-borne/galaxy/hex';
import type { Survey } from '../../../../engine/games/space-borne/galaxy/survey';
import type { SpaceTable } from '../../../../engine/games/space-borne/state';
import { gap, minus, type Point, plus, times } from '../../../../engine/physics/geometry';
import { Prose } from '../../../panels/bits';
import { ZOOM_KEYS, Zoom } from '../../zoom';
import { useScene } from '../stage';
import { type Brush, byArrow, extended, gestureOf } from './brush';
import { drawMarks, drawPins } from './marks';

interface EaselProps {
  table: SpaceTable;
  hexes: Survey;
  warnings: Map<Place, string>;
  brush: Brush;
  named: Place[];
  at?: Place;
  /** `chosen` is by a click or a key, and not by passing over. */
  goTo(place: Place | undefined, chosen: boolean): void;
  make?(gesture: Gesture): void;
}

const LABEL =
  'Galaxy. Arrows move, and with Shift make a stroke. Enter uses the tool, Delete erases, P pins, Escape cancels.';

export function Easel({ table, hexes, warnings, brush, named, at, goTo, make }: EaselProps): VNode {
  const { scenario } = table;
  const size = scenario.printed['tile-size'];
  const { scene, back, front, onWheel } = useScene();
  const layers = useMemo(() => scene && { pins: scene.aim.group(), marks: scene.aim.group() }, [scene]);
  const drag = useRef<{ kind: 'stroke' | 'pan'; last: Point }>(undefined);
  // Events can come faster than renders, so the trail lives in a ref, and the state only draws it.
  const trail = useRef<Place[]>([]);
  const [shown, setShown] = useState<Place[]>([]);
  const setTrail = (places: Place[]): void => {
    trail.current = places;
    setShown(places);
  };

  useLayoutEffect(() => {
    const tiles = Object.fromEntries([...hexes].map(([place, { tile }]) => [place, tile.id]));
    scene?.drawGround({ ...table, state: { ...table.state, tiles, swallowed: 1 } });
    if (layers) drawPins(layers.pins.clear(), hexes, warnings, size);
  }, [layers, hexes, warnings]);
  useLayoutEffect(() => {
    if (layers) drawMarks(layers.marks.clear(), scenario, hexes, brush, { at, trail: shown, named });
  }, [layers, hexes, brush, at, shown, named]);
  useLayoutEffect(() => setTrail([]), [brush]);

  function hexAt(point: Point): Place | undefined {
    return hexes.get(placeAt(point, size) ?? -1)?.place;
  }

  function finish(tool: Brush, places: Place[]): void {
    const gesture = gestureOf(tool, places);
    cancel();
    if (gesture) make?.(gesture);
  }

  function cancel(): void {
    drag.current = undefined;
    setTrail([]);
  }

  function onPointerDown(event: PointerEvent): void {
    if (!scene) return;
    const point = scene.viewport.pointOf(event);
    const place = event.button === 0 ? hexAt(point) : undefined;
    const strokes = make !== undefined && place !== undefined;
    drag.current = strokes ? { kind: 'stroke', last: point } : { kind: 'pan', last: [event.clientX, event.clientY] };
    setTrail(strokes ? [place] : []);
    if (event.button === 0) goTo(place, true);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!scene) return;
    const held = drag.current;
    const point = held?.kind === 'pan' ? ([event.clientX, event.clientY] as Point) : scene.viewport.pointOf(event);
    if (held?.kind === 'pan') scene.viewport.panBy(minus(point, held.last));
    else goTo(hexAt(point), false);
    if (held?.kind === 'stroke') {
      // A quick hand jumps over hexes between two events.
      const steps = Math.ceil((4 * gap(point, held.last)) / size) || 1;
      const way = range(steps).map((step) => plus(held.last, times(minus(point, held.last), (step + 1) / steps)));
      setTrail(extended(brush, trail.current, distinct(way.flatMap((each) => hexAt(each) ?? []))));
    }
    if (held) held.last = point;
  }

  function onPointerUp(event: PointerEvent): void {
    const droppedOff = brush.type === 'swap' && scene && hexAt(scene.viewport.pointOf(event)) === undefined;
    if (drag.current?.kind === 'stroke' && !droppedOff) finish(brush, trail.current);
    else cancel();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const here = at ?? 0;
    const next = byArrow(hexes, here, key);
    const gathered = trail.current.length > 0 ? trail.current : [here];
    const carrying = brush.type === 'swap' && trail.current.length > 0;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (next !== undefined) {
      setTrail(make && (shiftKey || carrying) ? extended(brush, gathered, [next]) : []);
      goTo(next, true);
      scene?.viewport.bringIntoView(centreOf(next, size), size / 2);
    } else if (key === 'Enter' || key === ' ') {
      if (make && brush.type === 'swap' && !carrying) setTrail([here]);
      else finish(brush, gathered);
    } else if (key === 'Delete' || key === 'Backspace') finish({ type: 'erase' }, carrying ? [here] : gathered);
    else if (key.toLowerCase() === 'p') make?.({ type: 'pin', places: [here] });
    else if (ZOOM_KEYS[key]) scene?.viewport.zoomBy(ZOOM_KEYS[key], centreOf(here, size));
    else if (key === 'Escape') cancel();
    else return;
    event.preventDefault();
  }

  const warning = warnings.get(at ?? -1);
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onKeyDown, onWheel, onPointerCancel: cancel };
  return (
    <div class={`space ${make && brush.type !== 'swap' ? 'pointing' : ''}`}>
      <svg ref={back} aria-hidden="true" />
      <svg
        ref={front}
        role="application"
        tabindex={0}
        aria-label={LABEL}
        onPointerLeave={() => drag.current || goTo(undefined, false)}
        onContextMenu={(event) => event.preventDefault()}
        {...handlers}
      />
      <div class="readout" aria-live="polite">
        {warning && (
          <p class="hindered">
            <Prose text={warning} />
          </p>
        )}
      </div>
      <Zoom viewport={scene?.viewport} about={at === undefined ? undefined : centreOf(at, size)} />
    </div>
  );
}
