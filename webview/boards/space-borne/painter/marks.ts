// What the painter draws over the tiles.
import type { Container } from '@svgdotjs/svg.js';
import { BLANK } from '../../../../engine/games/space-borne/galaxy/deal';
import { centreOf, type Place } from '../../../../engine/games/space-borne/galaxy/hex';
import { fixedBecause, isUnique, type Survey } from '../../../../engine/games/space-borne/galaxy/survey';
import type { SpaceScenario } from '../../../../engine/games/space-borne/state';
import { dot, groupAt, INK, shape, stroke } from '../../paint';
import { hexagon, PIRATE } from '../motifs';
import { drawTileArt } from '../tiles';
import type { Brush } from './brush';

/** Both are drawn in a box from -8 to 8. */
export const PIN = 'M-3 -6h6l-1 1v4l2.5 3h-9L-2 -1v-4zM0 2v5';
const LOCK = 'M-4 -1h8v6h-8zM-2.5 -1v-2a2.5 2.5 0 0 1 5 0v2';
const GOLD = '#ffd98a';

/** A pinned tile has a solid rim and a pin, and a dealt one a dashed rim. A pin with a warning has a triangle too. */
export function drawPins(layer: Container, hexes: Survey, warnings: Map<Place, string>, size: number): void {
  for (const { place, tile, how } of hexes.values()) {
    const hex = groupAt(layer, centreOf(place, size)).attr({
      'data-hex': place,
      'data-how': how,
      'data-tile': tile.id,
    });
    if (how === 'dealt') shape(hex, hexagon(size - 3), stroke('#aab6ee', 1.6, { 'stroke-dasharray': '5 7' }));
    if (how !== 'pinned' && how !== 'laid') continue;
    shape(hex, hexagon(size - 4), stroke(GOLD, 2.4, { opacity: 0.85 }));
    const badge = groupAt(hex, [size * 0.36, -size * 0.16], size / 70);
    dot(badge, [0, 0], 9, { fill: GOLD, stroke: INK });
    shape(badge, how === 'laid' ? LOCK : PIN, stroke(INK, 1.3, { fill: how === 'laid' ? 'none' : INK }));
    if (!warnings.has(place)) continue;
    const sign = groupAt(hex, [-size * 0.34, -size * 0.19], size / 70).addClass('warned');
    shape(sign, 'M0 -9 10 8h-20z', stroke(INK, 1.2, { fill: PIRATE }));
    shape(sign, 'M0 -3v4.5m0 3.4v.1', stroke(INK, 2.2));
  }
}

interface Marks {
  /** Under the pointer or the keyboard. */
  at?: Place;
  trail: Place[];
  /** Under the cursor in the text. */
  named: Place[];
}

export function drawMarks(
  layer: Container,
  { tiles, printed: { 'tile-size': size } }: SpaceScenario,
  hexes: Survey,
  brush: Brush,
  { at, trail, named }: Marks,
): void {
  const on = (place: Place): Container => groupAt(layer, centreOf(place, size));
  const outline = hexagon(size - 6);
  const free = trail.flatMap((place) => hexes.get(place) ?? []).filter((hex) => !fixedBecause(hex));
  const painted = brush.type === 'paint' ? tiles.get(brush.tile) : undefined;
  const stroked = free.slice(painted && isUnique(painted) ? -1 : 0);
  for (const [index, { place }] of stroked.entries()) {
    const hex = on(place);
    const coming = brush.type === 'swap' ? stroked.at(-1 - index)?.tile : painted;
    shape(hex, outline, stroke('#7dffc9', 3, { fill: INK, 'fill-opacity': 0.85, class: 'stroked' }));
    if (coming && coming.id !== BLANK) drawTileArt(hex, coming, size);
    if (brush.type === 'erase') shape(hex, 'M-14 -14l28 28m0 -28l-28 28', stroke('#7dffc9', 4));
  }
  for (const place of named) {
    const hex = on(place).attr({ class: 'named', 'data-named': place });
    shape(hex, hexagon(size + 12), stroke('#5ee1ff', 5, { fill: '#5ee1ff', 'fill-opacity': 0.16 }));
    shape(hex, hexagon(size + 26), stroke('#5ee1ff', 2));
  }
  if (at !== undefined) shape(on(at), hexagon(size + 1), stroke('#fff', 4));
}
