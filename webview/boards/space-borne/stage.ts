// What the playtester's board and the painter's share: a scene on two `<svg>`s.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { windowOf } from '../../windows';
import { zoomByWheel } from '../zoom';
import { Scene } from './scene';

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
    const { ResizeObserver } = windowOf(front.current as SVGSVGElement);
    const resizes = new ResizeObserver(() => made.fitWords());
    resizes.observe(front.current as SVGSVGElement);
    setScene(made);
    return () => resizes.disconnect();
  }, []);
  return { scene, back, front, onWheel: (event) => zoomByWheel(scene?.viewport, event) };
}
