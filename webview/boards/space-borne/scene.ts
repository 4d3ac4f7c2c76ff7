// The board's layers, and the brief animations on them.
import { type Container, SVG, type Svg } from '@svgdotjs/svg.js';
import { clamp, sure } from '../../../engine/core/data';
import type { GameEvent } from '../../../engine/core/events';
import type { Mission } from '../../../engine/games/space-borne/battle/mission';
import type { FlickShow } from '../../../engine/games/space-borne/flight/flick';
import { isPlace, type Place } from '../../../engine/games/space-borne/galaxy/hex';
import { centre } from '../../../engine/games/space-borne/galaxy/zones';
import type { SpaceTable } from '../../../engine/games/space-borne/state';
import { minus, type Point, plus, times } from '../../../engine/physics/geometry';
import { animate, prefersStillness } from '../motion';
import { dot, groupAt, shadesOf, shape, stroke, through } from '../paint';
import { drawStars } from '../sky';
import { Viewport } from '../viewport';
import { drawLane, laneBounds } from './lane';
import { hexagon, PIRATE } from './motifs';
import { drawPieces } from './pieces';
import { drawTiles } from './tiles';

const FRAME = 1000 / 60;
const FLASHES: Record<string, string> = {
  damage: '#ff4d4d',
  lost: '#ff4d4d',
  attack: '#fff',
  pirate: PIRATE,
  base: PIRATE,
  recon: '#7dffc9',
  deliver: '#ffe9a8',
  crystal: '#ffe9a8',
  warp: '#14d9b4',
};

export class Scene {
  readonly viewport: Viewport;
  readonly aim: Container;
  /** Tints go under the pieces, and numbers over them. */
  readonly odds: Record<'tints' | 'numbers', Container>;
  /** The aim of a bot. */
  readonly intent: Container;
  private readonly svg: Svg;
  private readonly layers: Record<'tiles' | 'trails' | 'marks' | 'pieces' | 'effects', Container>;
  private drawnPieces: unknown[] = [];
  private drawnTiles?: [scenario: object, key: string];

  /** What moves is on an `<svg>` of its own, so that a slide does not repaint the galaxy. */
  constructor(back: SVGSVGElement, front: SVGSVGElement) {
    const ground = SVG(back) as Svg;
    this.svg = SVG(front) as Svg;
    drawStars(ground.group());
    const tiles = ground.group();
    const tints = this.svg.group();
    this.layers = {
      tiles,
      trails: this.svg.group(),
      marks: this.svg.group(),
      pieces: this.svg.group(),
      effects: this.svg.group(),
    };
    // A screen reader gets the odds of one aim at a time, from the readout.
    this.odds = { tints, numbers: this.svg.group().attr('aria-hidden', 'true') };
    this.intent = this.svg.group();
    this.aim = this.svg.group();
    this.viewport = new Viewport(this.svg, () => {
      ground.viewbox(this.svg.viewbox());
      this.fitWords();
    });
  }

  /** Names stay about the same size on screen, and go when there is no room for them. */
  fitWords(): void {
    const { scale } = this.viewport;
    this.layers.tiles.attr({ 'font-size': clamp(8.6 / scale, 5, 13), class: scale < 0.55 ? 'far-out' : '' });
  }

  draw(table: SpaceTable, active: string, mission: Mission | undefined): void {
    const { scenario, state } = table;
    const { pieces } = this.layers;
    // A slide starts from the position on show, and its first frame has no time to draw that again.
    if ([scenario, state, mission].every((part, at) => part === this.drawnPieces[at])) return;
    this.drawnPieces = [scenario, state, mission];
    this.drawGround(table, mission);
    pieces.clear();
    if (mission) drawLane(pieces, table, mission);
    else drawPieces(pieces, table, active);
  }

  /** The tiles alone, fitted to the view. */
  drawGround(table: SpaceTable, mission?: Mission): void {
    const { scenario, state } = table;
    const { tiles } = this.layers;
    const key = mission ? 'lane' : JSON.stringify([state.tiles, state.swallowed]);
    if (this.drawnTiles?.[0] !== scenario || this.drawnTiles[1] !== key) {
      tiles.clear();
      if (!mission) drawTiles(tiles, table);
      this.drawnTiles = [scenario, key];
    }
    const across = (2 * scenario.rings + 1.3) * scenario.printed['tile-size'];
    this.viewport.show(mission ? laneBounds(table) : { centre: [0, 0], size: [across * 0.9, across] });
  }

  /** Earlier flicks, fading with age. On the lane they go over the targets. */
  drawTrails(flicks: GameEvent[], onLane: boolean): void {
    const { trails, pieces, marks } = this.layers;
    trails.clear().insertAfter(onLane ? pieces : marks);
    for (const [index, { player, shown, type }] of flicks.entries()) {
      const { corners } = shown as FlickShow;
      const [colour] = shadesOf(player);
      const trail = trails.group().attr({ class: 'trail', opacity: 0.75 * 0.8 ** (flicks.length - 1 - index) });
      shape(
        trail,
        through(corners),
        stroke(colour, 2.2, { 'stroke-dasharray': type === 'simulation' ? '8 8' : '.1 6' }),
      );
      dot(
        trail,
        sure(corners.at(onLane ? -1 : 0), 'a corner'),
        onLane ? 9 : 3,
        onLane ? stroke(colour, 2) : { fill: colour },
      );
    }
  }

  /** Outlines the places on offer, and what a log line is about. */
  mark(table: SpaceTable, offered: Place[], pointedAt: GameEvent | undefined): void {
    const marks = this.layers.marks.clear();
    const outline = hexagon(table.scenario.printed['tile-size'] - 8);
    for (const place of offered) {
      shape(
        groupAt(marks, centre(table, place)),
        outline,
        stroke('#7dffc9', 2, { fill: '#7dffc9', 'fill-opacity': 0.08, class: 'offered' }),
      );
    }
    for (const place of (pointedAt?.places ?? []).map(Number).filter(isPlace)) {
      shape(
        groupAt(marks, centre(table, place)),
        outline,
        stroke('#fff', 5, { fill: '#fff', 'fill-opacity': 0.18, class: 'pointed' }),
      );
    }
    const show = pointedAt?.shown as FlickShow | undefined;
    if (show?.board === 'galaxy') shape(marks, through(show.corners), stroke('#fff', 4));
    const ship = table.state.ships[pointedAt?.player ?? ''];
    if (ship) dot(marks, ship.position, 26, stroke('#fff', 4, { class: 'pointed' }));
  }

  /** Plays a flick as matter-js made it. Returns a way to stop. */
  slide(player: string, { frames, fell, board, corners }: FlickShow, done: () => void): () => void {
    const ship = this.layers.pieces.findOne(`[data-ship="${player}"]`);
    const wake = shape(this.layers.effects, '', stroke(shadesOf(player)[0], 3, { opacity: 0.7 }));
    const still = prefersStillness();
    const sliding = still ? 0 : frames.length * FRAME;
    const pause = fell || board === 'lane' ? 450 : 80;
    const stop = animate(
      this.svg.node,
      sliding + pause,
      (share) => {
        const time = share * (sliding + pause);
        const index = still ? frames.length - 1 : Math.min(frames.length - 1, time / FRAME);
        const from = frames[Math.floor(index)] ?? sure(corners.at(-1), 'the rest');
        const [x, y] = plus(from, times(minus(frames[Math.ceil(index)] ?? from, from), index % 1));
        const size = fell && !still ? 1 - clamp((time - sliding) / pause, 0, 1) * (board === 'lane' ? 0.4 : 1) : 1;
        ship?.attr('transform', `translate(${x} ${y}) scale(${size})`);
        wake.attr('d', through([...frames.slice(0, Math.floor(index) + 1), [x, y]]));
      },
      done,
    );
    return () => {
      stop();
      wake.remove();
      this.drawnPieces = [];
    };
  }

  /** A ring that spreads from each hit and arrival, and one from the black hole as it grows. */
  flash(table: SpaceTable, events: GameEvent[]): () => void {
    const size = table.scenario.printed['tile-size'];
    const group = this.layers.effects.group();
    const rings = events.flatMap(({ type, places = [] }): { at: Point; colour: string; reach: number }[] => {
      if (type === 'swallow') return [{ at: [0, 0], colour: '#c79bff', reach: table.state.swallowed * size * 1.2 }];
      const colour = FLASHES[type];
      return colour ? places.map((place) => ({ at: centre(table, Number(place)), colour, reach: size * 0.75 })) : [];
    });
    const drawn = prefersStillness()
      ? []
      : rings.map(({ at, colour, reach }) => ({
          reach,
          ring: dot(group, at, 0, stroke(colour, 7, { class: 'flash' })),
        }));
    const spread = (share: number): void => {
      for (const { ring, reach } of drawn) ring.attr({ r: reach * Math.sqrt(share), opacity: 1 - share * share });
    };
    const stop = animate(group.node, drawn.length > 0 ? 900 : 0, spread, () => group.remove());
    return () => {
      stop();
      group.remove();
    };
  }
}
