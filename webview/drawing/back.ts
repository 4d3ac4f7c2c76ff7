// The back of a card or a pilot. Every card of a deck has the same one, so that it gives nothing away.
import type { Container, Svg } from '@svgdotjs/svg.js';
import { type Box, LEAST_POINTS, largest, linesOf, paragraph, setAt } from '../../engine/cards/fit';
import { FONT_FAMILY } from '../../engine/cards/font';
import { type Format, POKER } from '../../engine/cards/layout';
import { own, range, sure } from '../../engine/core/data';
import { chance, stream } from '../../engine/core/random';
import { keyFor, titled } from '../../engine/core/words';
import type { Card, Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { GAMES } from '../../engine/games';
import { dot, groupAt, polar, shape, stroke } from '../boards/paint';

/** Every back is this and nothing else near its edges, so a slip between the two sides of a sheet does not show. */
export const BACK_COLOUR = '#171a33';
const PLAIN_EDGE = 5;
const PALE = '#f6f2e8';

const COLOURS: Record<string, string> = {
  red: '#f0605a',
  orange: '#f59440',
  yellow: '#f2cf4a',
  lime: '#b4d94e',
  green: '#4fc47a',
  teal: '#3fd0c4',
  blue: '#559ff5',
  violet: '#9d8af7',
  purple: '#cc7cf0',
  pink: '#f584b8',
  white: '#cfd6e8',
};

/** One arm of the figure about the sun, pointing up, in a circle of radius 100. */
const ARMS = [
  'M-15-26 0-78 15-26z',
  'M0-26C-27-44-17-66 0-78 17-66 27-44 0-26z',
  'M-4-26v-26a13 13 0 1 1 8 0v26z',
  'M-12-26C-20-54 0-76 32-70 8-62 4-44 12-26z',
  'M-5-26-20-72h40L5-26z',
  'M-17-34 0-52l17 18v-11L0-63l-17 18zM-17-51 0-69l17 18v-10L0-79l-17 18z',
  'M0-28-16-56 0-79l16 23z',
];
const ARM_COUNTS = [3, 4, 5, 6, 8];
/** A seed that keeps the bundled decks well apart. Another would not match cards that are already printed. */
const DESIGNS = 87;

interface Back {
  /** The same for all pieces with this back. The design follows from it alone, so it matches cards printed before. */
  id: string;
  name: string;
  /** The name of the pile that the piece starts in. A deck that is shuffled into another has that one's back. */
  pile: string;
  colour?: string;
}

export function backOf({ game, program }: EffectScenario, piece: Piece & Partial<Card>): Back {
  const kind = titled(keyFor(piece.kind));
  if (piece.deck === undefined) return { id: piece.kind, name: kind, pile: kind };
  const { deck = piece.deck, part, colour } = GAMES.get(game.id)?.decks?.backOf(piece as Card) ?? {};
  const nameOf = (id: string): string => (program.decks.get(id)?.name ?? titled(id)) + (part ? `: ${part}` : '');
  return { id: `${deck} ${part ?? ''}`, name: nameOf(deck), pile: nameOf(piece.deck), colour };
}

function pick<T>(from: T[], what: string, id: string): T {
  return sure(from[Math.floor(chance(DESIGNS, what, id) * from.length)], what);
}

function write(parent: Container, text: string, box: Box, points: number, fill: string): void {
  const words = [paragraph('name', text)];
  const setting = largest(words, box, points, LEAST_POINTS) ?? setAt(words, box, LEAST_POINTS);
  for (const { text: line, x, y, size } of linesOf(setting, box)) {
    parent
      .plain(line)
      .attr({ x: x.toFixed(2), y: y.toFixed(2), fill, 'font-size': size.toFixed(2), 'font-weight': 700 });
  }
}

/** A sun with the deck's initial, a figure about it, and planets on their ring. */
function drawOrrery(parent: Container, { id, name }: Back, colour: string): void {
  const count = pick(ARM_COUNTS, 'count', id);
  const ringed = { fill: PALE, stroke: BACK_COLOUR, 'stroke-width': 3.5 };
  dot(parent, [0, 0], 100, { fill: BACK_COLOUR });
  dot(parent, [0, 0], 99, stroke(colour, 2.4, { fill: colour, 'fill-opacity': 0.16 }));
  dot(parent, [0, 0], 84, stroke(colour, 1.2, { fill: colour, 'fill-opacity': 0.16 }));
  for (const index of range(count)) {
    shape(groupAt(parent, [0, 0], 1, (index * 360) / count), pick(ARMS, 'arm', id), { fill: colour });
    dot(parent, polar(84, ((index + 0.5) * 360) / count - 90), 8, ringed);
  }
  dot(parent, [0, 0], 31, ringed);
  const [initial = ''] = name.match(/[\p{L}\p{N}]/u) ?? [];
  write(parent, initial.toUpperCase(), { x: -25, y: -27, width: 50, height: 52 }, 120, BACK_COLOUR);
}

/** In mm from the top left corner, as the face is. The plain ground goes `bleed` beyond each edge. */
export function drawBack(
  svg: Svg,
  scenario: EffectScenario,
  piece: Piece & Partial<Card>,
  { width, height }: Format = POKER,
  bleed: number = 0,
): void {
  const back = backOf(scenario, piece);
  const colour = own(COLOURS, back.colour ?? '') ?? pick(Object.values(COLOURS), 'colour', back.id);
  const [right, bottom] = [width / 2 - PLAIN_EDGE, height / 2 - PLAIN_EDGE];
  const radius = Math.min(right - 1, height * 0.27);
  svg.attr('font-family', `'${FONT_FAMILY}', Calibri, 'Helvetica Neue', Arial, sans-serif`);
  svg.viewbox(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed);
  svg.rect(width + 2 * bleed, height + 2 * bleed).attr({ x: -bleed, y: -bleed, fill: BACK_COLOUR });
  const middle = groupAt(svg, [width / 2, height / 2]);
  const random = stream(1, 'stars', back.id);
  const within = (reach: number): number => Math.round((2 * random() - 1) * (reach - 0.5) * 10) / 10;
  for (const index of range(Math.round((width * height) / 60))) {
    const look = { fill: index % 2 ? colour : PALE, 'fill-opacity': 0.5 };
    dot(middle, [within(right), within(bottom)], index % 5 === 0 ? 0.35 : 0.2, look);
  }
  drawOrrery(groupAt(middle, [0, 0], radius / 100), back, colour);
  const box = { x: -right, y: radius + 1, width: 2 * right, height: bottom - radius - 1 };
  // Once for each side of the table.
  for (const degrees of [0, 180])
    write(groupAt(middle, [0, 0], 1, degrees), back.name.replace(': ', ':\n'), box, 22, PALE);
}
