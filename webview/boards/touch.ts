// What fingers do on any board, in terms of the pointer events that the board knows: hold to read, and pinch to zoom.
import { gap, minus, type Point, plus, times } from '../../engine/physics/geometry';
import { windowOf } from '../windows';
import type { Viewport } from './viewport';

const HOLD_MS = 450;
/** In pixels: a finger that means to keep still wanders further than a mouse. */
const WANDER = 10;

/** A board that takes hold of something at the first touch says so with `preventDefault`, and no hold interrupts it. */
export function followFingers(board: SVGSVGElement, viewport: Viewport): void {
  const window = windowOf(board);
  const fingers = new Map<number, Point>();
  let still: Point | undefined;
  let pinching = false;
  // Sent as a mouse's, so that they pass these listeners by.
  const tell = (type: string, [clientX, clientY]: Point = [0, 0]): boolean =>
    board.dispatchEvent(new window.PointerEvent(type, { clientX, clientY, pointerType: 'mouse' }));
  const on = (
    type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel' | 'pointerleave',
    act: (event: PointerEvent, at: Point) => void,
  ): void =>
    board.addEventListener(
      type,
      (event) => event.pointerType === 'touch' && act(event, [event.clientX, event.clientY]),
      { capture: true },
    );
  let reading = false;

  on('pointerdown', (event, at) => {
    // A finger may have lifted unheard, off the board, after what it touched was drawn again.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, at);
    pinching = fingers.size > 1;
    still = pinching ? undefined : at;
    reading = false;
    tell('pointerleave');
    if (pinching) {
      event.stopImmediatePropagation();
      tell('pointercancel');
    }
    window.setTimeout(() => {
      if (still !== at || event.defaultPrevented) return;
      reading = true;
      tell('pointercancel');
      tell('pointermove', at);
    }, HOLD_MS);
  });
  on('pointermove', (event, at) => {
    const [before, other] = [fingers.get(event.pointerId), [...fingers].find(([id]) => id !== event.pointerId)?.[1]];
    if (before) fingers.set(event.pointerId, at);
    if (still && gap(still, at) > WANDER) still = undefined;
    if (still || pinching) event.stopImmediatePropagation();
    if (!before || !other) return;
    const [clientX, clientY] = times(plus(at, other), 0.5);
    viewport.panBy(times(minus(at, before), 0.5));
    viewport.zoomBy(gap(at, other) / (gap(before, other) || 1), viewport.pointOf({ clientX, clientY }));
  });
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.delete(pointerId);
    still = undefined;
  };
  on('pointerup', lift);
  on('pointercancel', lift);
  // Otherwise a quick pull starts an unseen scroll, and the next tap only stops that.
  const keepStill = (event: TouchEvent): void => {
    const isOurs = reading || pinching || window.getComputedStyle(board).touchAction === 'none';
    if (isOurs && event.cancelable) event.preventDefault();
  };
  board.addEventListener('touchmove', keepStill, { passive: false });
  // What was being read stays until the next touch, now that the finger is out of the way.
  on('pointerleave', (event) => reading && event.stopImmediatePropagation());
}

/** The word for what picks something on a board. */
export const CLICK = globalThis.matchMedia?.('(pointer: coarse)').matches ? 'Tap' : 'Click';
