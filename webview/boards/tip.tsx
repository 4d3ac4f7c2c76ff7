// A note beside the pointer, on the side that has more room, and never over the board's edge.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../engine/core/data';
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

/** In pixels from the pointer. */
const GAP = 18;

export function Tip({ pointer: { at, within }, children }: { pointer: Pointer; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth, offsetHeight, style } = element.current as HTMLDivElement;
    const start = (axis: 0 | 1, size: number): string => {
      const beside = at[axis] < within[axis] / 2 ? at[axis] + GAP : at[axis] - GAP - size;
      return `${clamp(beside, 0, Math.max(0, within[axis] - size))}px`;
    };
    Object.assign(style, { left: start(0, offsetWidth), top: start(1, offsetHeight) });
  });
  return (
    <div class="tooltip" role="tooltip" ref={element}>
      {children}
    </div>
  );
}

interface PlaceNoteProps {
  name: string;
  /** Those that do not apply are left out. */
  lines: (string | false | undefined)[];
  /** What a click would do. */
  action?: string;
  children?: ComponentChildren;
}

/** What is on a place, for its tip. */
export function PlaceNote({ name, lines, action, children }: PlaceNoteProps): VNode {
  return (
    <>
      <strong>{name}</strong>
      {children}
      {lines.map((line, index) => line && <p key={index}>{line}</p>)}
      {action && <p class="how">{action}</p>}
    </>
  );
}
