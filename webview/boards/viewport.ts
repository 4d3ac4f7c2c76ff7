// Zoom and pan for a board, whose own units are millimetres.
import type { Svg } from '@svgdotjs/svg.js';
import { clamp } from '../../engine/core/data';
import { minus, type Point, plus, times } from '../../engine/physics/geometry';
import { followFingers } from './touch';

export interface Bounds {
  centre: Point;
  size: Point;
}

const MOST_ZOOM = 6;

export class Viewport {
  private bounds: Bounds = { centre: [0, 0], size: [1, 1] };
  private centre: Point = [0, 0];
  private zoom = 1;

  constructor(
    private readonly svg: Svg,
    private readonly onChange: () => void,
  ) {
    followFingers(svg.node, this);
  }

  /** With the whole board in sight, there is nothing to pan to. */
  get isWhole(): boolean {
    return this.zoom === 1;
  }

  /** Pixels to the millimetre. */
  get scale(): number {
    const { width, height } = this.svg.node.getBoundingClientRect();
    return Math.min(width / this.bounds.size[0], height / this.bounds.size[1]) * this.zoom || 1;
  }

  /** Fits new bounds, but keeps the zoom if they are the ones on show. */
  show(bounds: Bounds): void {
    if (JSON.stringify(bounds) === JSON.stringify(this.bounds)) return;
    this.bounds = bounds;
    this.fit();
  }

  fit(): void {
    this.zoom = 1;
    this.moveTo(this.bounds.centre);
  }

  zoomBy(factor: number, about: Point = this.centre): void {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, MOST_ZOOM);
    this.moveTo(plus(about, times(minus(this.centre, about), before / this.zoom)));
  }

  panBy(pixels: Point): void {
    this.moveTo(minus(this.centre, times(pixels, 1 / this.scale)));
  }

  /** Pans to a point that is out of sight, or within `margin` of the edge. */
  bringIntoView(point: Point, margin: number): void {
    const { width, height } = this.svg.node.getBoundingClientRect();
    const [x, y] = minus(point, this.centre);
    if (Math.abs(x) + margin > width / 2 / this.scale || Math.abs(y) + margin > height / 2 / this.scale)
      this.moveTo(point);
  }

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width, height } = this.svg.node.getBoundingClientRect();
    return plus(this.centre, times([clientX - left - width / 2, clientY - top - height / 2], 1 / this.scale));
  }

  private moveTo([x, y]: Point): void {
    const { centre, size } = this.bounds;
    const [slackX, slackY] = times(size, (1 - 1 / this.zoom) / 2 + 0.1 * Math.min(1, this.zoom - 1));
    this.centre = [clamp(x, centre[0] - slackX, centre[0] + slackX), clamp(y, centre[1] - slackY, centre[1] + slackY)];
    const [width, height] = times(size, 1 / this.zoom);
    this.svg.viewbox(this.centre[0] - width / 2, this.centre[1] - height / 2, width, height);
    this.svg.node.classList.toggle('whole', this.isWhole);
    this.onChange();
  }
}
