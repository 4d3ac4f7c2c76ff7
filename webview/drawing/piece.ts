// Draws any piece of any game, alone in a picture of its own.
import type { Svg } from '@svgdotjs/svg.js';
import { pathOfArt } from '../../engine/cards/art';
import { textOn } from '../../engine/cards/face';
import type { Box, Line } from '../../engine/cards/fit';
import { FONT_FAMILY } from '../../engine/cards/font';
import { type Format, formatOf, type Layout, layOut } from '../../engine/cards/layout';
import { printable } from '../../engine/cards/wrap';
import { baseName, isPicture, type Source } from '../../engine/content/files';
import { own, sure } from '../../engine/core/data';
import { titled } from '../../engine/core/words';
import type { Card, Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { ART, type GameArt } from '../boards/art';

const CORNER = 3;
const INKS: Record<Line['part'], string> = { name: '#fff', text: '#1c1a2b', flavor: '#48435a', deck: '#524d66' };

export interface Finish {
  /** The size of a card, a pilot or a power. */
  format?: Format;
  /** For a card or sticker that will be cut out: square corners, no outline, and colour this many mm past each edge. */
  bleed?: number;
  /** By path, the designer's own pictures. */
  art?: Map<string, Source>;
}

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

function illustrate(svg: Svg, scenario: EffectScenario, piece: Piece, box: Box, { art }: Finish): void {
  const path = piece.art && pathOfArt(piece.art);
  const picture = path && art?.get(path);
  if (!path || !picture) artOf(scenario).illustrate(svg, scenario, piece, box);
  else if (typeof picture === 'string' && isPicture(picture)) {
    // `svg.image` would load it, which takes a window.
    svg.element('image').attr({ ...box, href: picture, preserveAspectRatio: 'xMidYMid slice' });
  } else {
    svg.element('rect').attr({ ...box, fill: '#d9d4c5' });
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const words = `Cannot show ${printable(baseName(path)).slice(0, 20)}`;
    svg.plain(words).attr({ x, y, fill: INKS.text, 'font-size': 3.5, 'text-anchor': 'middle' });
  }
}

function drawCard(svg: Svg, scenario: EffectScenario, piece: Piece, layout: Layout, finish: Finish): void {
  const { width, height, band, art, lines } = layout;
  const colour = artOf(scenario).bandOf(piece);
  const bleed = finish.bleed ?? 0;
  const rx = finish.bleed === undefined ? CORNER : 0;
  const across = { x: -bleed, width: width + 2 * bleed };
  svg.element('rect').attr({ ...across, y: -bleed, height: height + 2 * bleed, rx, fill: '#f6f2e8' });
  svg.element('rect').attr({ ...across, y: -bleed, height: band.height + bleed, rx, fill: colour });
  svg.element('rect').attr({ ...across, y: CORNER, height: band.height - CORNER, fill: colour });
  if (art.height > 0) illustrate(svg, scenario, piece, { ...art, ...across }, finish);
  if (rx > 0) {
    svg
      .rect(width - 0.3, height - 0.3)
      .attr({ x: 0.15, y: 0.15, rx, fill: 'none', stroke: '#8a8699', 'stroke-width': 0.3 });
  }
  svg.viewbox(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed);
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

/** Where a piece's words go, if it is printed with any. */
export function layoutOf(
  scenario: EffectScenario,
  key: string,
  piece: Piece & Partial<Card>,
  cards?: Format,
): Layout | undefined {
  const format = formatOf(key, cards);
  if (!format) return undefined;
  const caption = piece.kind === 'card' ? scenario.vocabulary.cards.caption?.(piece as Card, scenario) : undefined;
  const deck = caption ?? scenario.program.decks.get(piece.deck ?? '')?.name ?? titled(piece.kind);
  return layOut({ ...piece, text: textOn(scenario, piece), deck }, format);
}

/** Returns the shape of the picture, less any bleed, or nothing if there is no such piece. */
export function drawPicture(
  svg: Svg,
  scenario: EffectScenario,
  key: string,
  id: string,
  finish: Finish = {},
): { width: number; height: number } | undefined {
  const piece: (Piece & Partial<Card>) | undefined = own(piecesOf(scenario), key)?.get(id);
  if (!piece) return undefined;
  svg.attr('font-family', `'${FONT_FAMILY}', Calibri, 'Helvetica Neue', Arial, sans-serif`);
  const layout = layoutOf(scenario, key, piece, finish.format);
  if (!layout) {
    const reach = rounded(artOf(scenario).figure(svg, scenario, piece));
    svg.viewbox(-reach, -reach, 2 * reach, 2 * reach);
    return { width: 2 * reach, height: 2 * reach };
  }
  drawCard(svg, scenario, piece, layout, finish);
  return layout;
}
