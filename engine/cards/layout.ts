// Where everything goes on a card or a sticker, in mm from its top left corner. Every drawing of one starts here.
import {
  type Box,
  LEAST_POINTS,
  type Line,
  largest,
  linesOf,
  type Overflow,
  overflowOf,
  type Paragraph,
  paragraph,
  setAt,
} from './fit';

/** What is printed. `deck` is the line at the foot: the deck's name, or what kind of piece this is. */
interface Face {
  name: string;
  text?: string;
  flavor?: string;
  deck: string;
}

export interface Format {
  noun: string;
  width: number;
  height: number;
  /** The height of the band that holds the name. */
  band: number;
  /** The art's height beside a short text, and the least to which a long one can squeeze it. */
  art: [usual: number, least: number];
}

export const POKER: Format = { noun: 'card', width: 63, height: 88, band: 14, art: [25, 12] };
/** The sizes in which a card can be printed. */
export const CARD_FORMATS = {
  poker: POKER,
  bridge: { ...POKER, width: 57, height: 88 },
  mini: { noun: 'card', width: 44, height: 67, band: 11, art: [16, 6] },
  tarot: { noun: 'card', width: 70, height: 120, band: 16, art: [42, 20] },
} satisfies Record<string, Format>;
export const STICKER: Format = { noun: 'sticker', width: 63, height: 44, band: 10, art: [0, 0] };

/** By their key in a pack, the pieces that have their text printed on them. */
export const FORMATS = new Map<string, Format>([
  ['cards', POKER],
  ['pilots', POKER],
  ['powers', POKER],
  ['stickers', STICKER],
]);

/** `cards` takes the place of the poker size. */
export function formatOf(key: string, cards: Format = POKER): Format | undefined {
  return FORMATS.get(key) === POKER ? cards : FORMATS.get(key);
}

export interface Layout {
  width: number;
  height: number;
  band: Box;
  art: Box;
  lines: Line[];
}

/** Room for a careless cut. */
const MARGIN = 3.5;
const FOOT = 8;
/** In points. The art gives way before the text goes below `comfortable`. */
const SIZES = { name: 18, nameAlone: 28, text: 15, comfortable: 10, deck: 10 };

interface Block {
  paragraphs: Paragraph[];
  box: Box;
}

/** The art takes `art` mm from the text. */
function blocksOf(face: Face, { width, height, band }: Format, art: number): Record<'name' | 'body' | 'foot', Block> {
  const strip = (top: number, bottom: number): Box => ({
    x: MARGIN,
    y: top,
    width: width - 2 * MARGIN,
    height: bottom - top,
  });
  return {
    name: { paragraphs: [paragraph('name', face.name)], box: strip(1.5, band - 0.5) },
    body: {
      paragraphs: [paragraph('text', face.text), paragraph('flavor', face.flavor)],
      box: strip(band + art + 1.5, height - FOOT),
    },
    foot: { paragraphs: [paragraph('deck', face.deck)], box: strip(height - FOOT + 1, height - 2) },
  };
}

function fitted({ paragraphs, box }: Block, most: number): Line[] {
  return linesOf(largest(paragraphs, box, most, LEAST_POINTS) ?? setAt(paragraphs, box, LEAST_POINTS), box);
}

export function layOut(face: Face, format: Format): Layout {
  const { width, height, band } = format;
  const [usual, least] = format.art;
  const { body: roomy } = blocksOf(face, format, usual);
  const bare = roomy.paragraphs.every(({ words }) => words.length === 0);
  const squeezed = largest(roomy.paragraphs, roomy.box, SIZES.comfortable, SIZES.comfortable) ? usual : least;
  const art = bare && usual > 0 ? height - band - FOOT : squeezed;
  const { name, body, foot } = blocksOf(face, format, art);
  return {
    width,
    height,
    band: { x: 0, y: 0, width, height: band },
    art: { x: 0, y: band, width, height: art },
    lines: [
      ...fitted(name, bare ? SIZES.nameAlone : SIZES.name),
      ...fitted(body, SIZES.text),
      ...fitted(foot, SIZES.deck),
    ],
  };
}

/** What `layOut` has to cut. Only the tightest layout is tried, since whatever fits at all fits that. */
export function overflowsOn(face: Face, format: Format): Overflow[] {
  const { name, body, foot } = blocksOf(face, format, format.art[1]);
  const lostFrom = ({ paragraphs, box }: Block): Overflow[] => overflowOf(setAt(paragraphs, box, LEAST_POINTS), box);
  return [...lostFrom(name), ...lostFrom(body), ...lostFrom(foot)];
}
