// The buttons, keys and wheel that zoom a board.
import type { VNode } from 'preact';
import type { Point } from '../../engine/physics/geometry';
import { IconButton } from '../panels/bits';
import type { Viewport } from './viewport';

export const ZOOM_KEYS: Record<string, number> = { '+': 1.25, '=': 1.25, '-': 0.8 };

export function zoomByWheel(viewport: Viewport | undefined, event: WheelEvent): void {
  event.preventDefault();
  viewport?.zoomBy(0.998 ** event.deltaY, viewport.pointOf(event));
}

export function Zoom({ viewport, about }: { viewport?: Viewport; about?: Point }): VNode {
  return (
    <div class="zoom">
      <IconButton icon="plus" label="Zoom in" onClick={() => viewport?.zoomBy(1.4, about)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => viewport?.zoomBy(1 / 1.4)} />
      <IconButton icon="fit" label="Fit the board" onClick={() => viewport?.fit()} />
    </div>
  );
}
