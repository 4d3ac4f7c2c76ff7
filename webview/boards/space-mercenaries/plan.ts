// A program, drawn on the board as though every other ship stood still.
import type { Container } from '@svgdotjs/svg.js';
import type { SlotPreview } from '../../../engine/games/space-mercenaries/preview';
import { itemOf, type MercTable, tokensOn } from '../../../engine/games/space-mercenaries/state';
import type { Square } from '../../../engine/grid/grid';
import { type Point, plus } from '../../../engine/physics/geometry';
import { centreOf, type GridLayout } from '../grid/layout';
import { outline } from '../grid/marks';
import { drawWay } from '../grid/pieces';
import { dot, groupAt, INK, label, shadesOf, stroke } from '../paint';
import type { Drafting } from './draft';
import { drawDevice, drawShip, TYPE_COLOURS } from './pictures';

/** The order that a click on each square would write. */
export function aimsBySquare(table: MercTable, { aims }: Drafting): Map<Square, SlotPreview> {
  const { inPlay } = table.scenario.arena;
  const squaresOf = ({ order, touched }: SlotPreview): Square[] =>
    inPlay.has(order?.aim ?? '') ? [String(order?.aim)] : touched;
  return new Map(
    aims.toReversed().flatMap((aim) => squaresOf(aim).map((square): [Square, SlotPreview] => [square, aim])),
  );
}

function colourOf(table: MercTable, { order }: SlotPreview): string {
  return TYPE_COLOURS[order ? itemOf(table, order.card).type : 'passive'][0];
}

/** `tried` is the order under the pointer. */
export function drawPlan(
  layer: Container,
  table: MercTable,
  layout: GridLayout,
  { player, draft, preview }: Drafting,
  tried?: SlotPreview,
): void {
  const centre = (square: Square): Point => centreOf(layout, square);
  const ghost = (square: Square, opacity: number): void =>
    drawShip(groupAt(layer, centre(square), 0.85).attr({ opacity, class: 'ghost' }), shadesOf(player));
  for (const [index, slot] of preview.slots.entries()) {
    const colour = colourOf(table, slot);
    drawWay(layer, slot.from === slot.to ? [] : [slot.from, slot.to].map(centre));
    // Each slot has its own place along the top of a square.
    const corner = -22 + (44 * index) / Math.max(1, preview.slots.length - 1);
    for (const square of slot.order ? (slot.touched.length > 0 ? slot.touched : [slot.from]) : []) {
      const at = plus(centre(square), [corner, -23]);
      dot(layer, at, 5.2, { fill: colour, 'data-slot': index + 1, 'data-at': square });
      label(layer, String(index + 1), at, { fill: INK, 'font-size': 8, 'font-weight': 800 });
    }
  }
  for (const { token, at } of preview.slots.at(-1)?.scene.tokens ?? []) {
    const piece = tokensOn(table, at).includes(token) ? undefined : table.scenario.program.tokens.get(token);
    if (piece) drawDevice(groupAt(layer, centre(at)).attr('opacity', 0.5), piece, shadesOf(player));
  }
  const then = preview.slots[draft.slot]?.from ?? preview.slots.at(-1)?.to;
  if (then !== undefined && then !== preview.slots[0]?.from) ghost(then, 0.6);
  if (!tried) return;
  const colour = colourOf(table, tried);
  for (const square of tried.touched) {
    outline(
      layer,
      layout,
      square,
      3,
      stroke(colour, 2, { fill: colour, 'fill-opacity': 0.3, 'data-mark': 'pattern', 'data-at': square }),
    );
  }
  if (tried.to !== tried.from) ghost(tried.to, 0.35);
}
