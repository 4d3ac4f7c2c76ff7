// What the playtester's board and the painter's share: a scene on two `<svg>`s, and its zoom.
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../engine/physics/geometry';
import { IconButton } from '../../panels/bits';
import { Scene } from './scene';

export const ZOOM_KEYS: Record<string, number> = { '+': 1.25, '=': 1.25, '-': 0.8 };

interface Stage {
  scene?: Scene;
  back: RefObject<SVGSVGElement | null>;
  front: RefObject<SVGSVGElement | null>;
  onWheel(event: WheelEvent): void;
}

export function useScene(): Stage {
  const [back, front] = [useRef<SVGSVGElement>(null), useRef<SVGSVGElement>(null)];
  const [scene, setScene] = useState<Scene>();
  useLayoutEffect(() => {
    const made = new Scene(back.current as SVGSVGElement, front.current as SVGSVGElement);
    const resizes = new ResizeObserver(() => made.fitWords());
    resizes.observe(front.current as SVGSVGElement);
    setScene(made);
    return () => resizes.disconnect();
  }, []);
  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    scene?.viewport.zoomBy(0.998 ** event.deltaY, scene.viewport.pointOf(event));
  }
  return { scene, back, front, onWheel };
}

export function Zoom({ scene, about }: { scene?: Scene; about?: Point }): VNode {
  return (
    <div class="zoom">
      <IconButton icon="plus" label="Zoom in" onClick={() => scene?.viewport.zoomBy(1.4, about)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => scene?.viewport.zoomBy(1 / 1.4)} />
      <IconButton icon="fit" label="Fit the board" onClick={() => scene?.viewport.fit()} />
    </div>
  );
}
