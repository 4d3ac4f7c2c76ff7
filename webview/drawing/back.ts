// The back of a card or a pilot. Every card of a deck has the same one, so that it gives nothing away.
import type { Svg } from '@svgdotjs/svg.js';
import { type Format, POKER } from '../../engine/cards/layout';
import type { Card, Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';

export const BACK_COLOUR = '#171a33';

/** In mm from the top left corner, as the face is. */
export function drawBack(
  svg: Svg,
  _scenario: EffectScenario,
  _piece: Piece & Partial<Card>,
  format: Format = POKER,
): void {
  svg.rect(format.width, format.height).attr({ fill: BACK_COLOUR });
  svg.viewbox(0, 0, format.width, format.height);
}
