// A note beside the pointer, on the side that has more room.
import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '../../engine/physics/geometry';

export interface Pointer {
  /** In pixels from the board's corner, and the board's size. */
  at: Point;
  within: Point;
}

export function pointerOf(event: PointerEvent): Pointer {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return { at: [event.clientX - left, event.clientY - top], within: [width, height] };
}

export function Tip({ pointer: { at, within }, children }: { pointer: Pointer; children: ComponentChildren }): VNode {
  const side = (axis: 0 | 1, near: string, far: string): object =>
    at[axis] < within[axis] / 2 ? { [near]: `${at[axis] + 18}px` } : { [far]: `${within[axis] - at[axis] + 18}px` };
  return (
    <div class="tooltip" role="tooltip" style={{ ...side(0, 'left', 'right'), ...side(1, 'top', 'bottom') }}>
      {children}
    </div>
  );
}
