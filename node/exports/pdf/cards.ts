import type { Format } from '../../../engine/cards/layout';
import { titled } from '../../../engine/core/words';
import type { Point } from '../../../engine/physics/geometry';
import { BACK_COLOUR, backOf, drawBack } from '../../../webview/drawing/back';
import { drawPicture } from '../../../webview/drawing/piece';
import type { Version } from '../exporter';
import type { Item } from '../items';
import type { Lot } from '../lots';

/** `backs` holds those met so far. */
export function cardItem(
  { scenario, art }: Version,
  { key, piece, copies }: Lot,
  format: Format,
  backs: Map<string, Item['back']>,
): Item {
  const cut = { shape: 'rectangle', size: [format.width, format.height] as Point } as const;
  const { id } = backOf(scenario, piece);
  if (format.noun === 'card' && !backs.has(id)) {
    backs.set(id, { ...cut, ground: BACK_COLOUR, draw: (svg, bleed) => drawBack(svg, scenario, piece, format, bleed) });
  }
  return {
    name: piece.name,
    noun: format.noun,
    family: scenario.program.decks.get(piece.deck ?? '')?.name ?? titled(key),
    copies,
    face: { ...cut, draw: (svg, bleed) => void drawPicture(svg, scenario, key, piece.id, { format, bleed, art }) },
    back: backs.get(id),
  };
}
