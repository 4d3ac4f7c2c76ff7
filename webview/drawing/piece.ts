// Draws any piece of any game, alone in a picture of its own.
import type { Svg } from '@svgdotjs/svg.js';
import { textOn } from '../../engine/cards/face';
import type { Line } from '../../engine/cards/fit';
import { FONT_FAMILY } from '../../engine/cards/font';
import { FORMATS, type Layout, layOut } from '../../engine/cards/layout';
import { own, sure } from '../../engine/core/data';
import { titled } from '../../engine/core/words';
import type { Card, Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { ART, type GameArt } from '../boards/art';

const CORNER = 3;
const INKS: Record<Line['part'], string> = { name: '#fff', text: '#1c1a2b', flavor: '#48435a', deck: '#524d66' };

function artOf(scenario: EffectScenario): GameArt {
  return sure(ART.get(scenario.game.id), "a game's art");
}

/** Every piece that has a picture, by its key in a pack and its id. */
export function piecesOf(scenario: EffectScenario): Record<string, Map<string, Piece>> {
  const { cards, tokens, powers } = scenario.program;
  return {
    cards,
    ...artOf(scenario).pieces(scenario),
    tokens,
    powers: new Map(powers.map((power) => [power.id, power])),
  };
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function drawCard(svg: Svg, scenario: EffectScenario, piece: Piece, layout: Layout): void {
  const { width, height, band, art, lines } = layout;
  const colour = artOf(scenario).bandOf(piece);
  svg.rect(width, height).attr({ rx: CORNER, fill: '#f6f2e8' });
  svg.rect(width, band.height).attr({ rx: CORNER, fill: colour });
  svg.rect(width, band.height - CORNER).attr({ y: CORNER, fill: colour });
  if (art.height > 0) artOf(scenario).illustrate(svg, scenario, piece, art);
  svg
    .rect(width - 0.3, height - 0.3)
    .attr({ x: 0.15, y: 0.15, rx: CORNER, fill: 'none', stroke: '#8a8699', 'stroke-width': 0.3 });
  for (const line of lines) {
    svg.plain(line.text).attr({
      x: rounded(line.x),
      y: rounded(line.y),
      fill: INKS[line.part],
      'font-size': rounded(line.size),
      'font-weight': line.style === 'bold' ? 700 : null,
      'font-style': line.style === 'italic' ? 'italic' : null,
      // An image in a hover cannot load the font. This holds whichever stands in to the same width.
      textLength: rounded(line.width),
      lengthAdjust: 'spacingAndGlyphs',
    });
  }
}

/** Returns the shape of the picture, or nothing if there is no such piece. */
export function drawPicture(
  svg: Svg,
  scenario: EffectScenario,
  key: string,
  id: string,
): { width: number; height: number } | undefined {
  const piece: (Piece & Partial<Card>) | undefined = own(piecesOf(scenario), key)?.get(id);
  if (!piece) return undefined;
  svg.attr('font-family', `'${FONT_FAMILY}', Calibri, 'Helvetica Neue', Arial, sans-serif`);
  const format = FORMATS.get(key);
  if (!format) {
    const reach = rounded(artOf(scenario).figure(svg, scenario, piece));
    svg.viewbox(-reach, -reach, 2 * reach, 2 * reach);
    return { width: 2 * reach, height: 2 * reach };
  }
  const caption = piece.kind === 'card' ? scenario.vocabulary.cards.caption?.(piece as Card, scenario) : undefined;
  const deck = caption ?? scenario.program.decks.get(piece.deck ?? '')?.name ?? titled(piece.kind);
  drawCard(svg, scenario, piece, layOut({ ...piece, text: textOn(scenario, piece), deck }, format));
  svg.viewbox(0, 0, format.width, format.height);
  return format;
}
