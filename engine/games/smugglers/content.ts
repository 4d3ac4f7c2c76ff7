// What Smugglers of the Galaxy adds to packs and scenarios: the types, and their schemas.

import type { Content } from '../../content/definition';
import { type Seat, Seats, seated } from '../../content/seats';
import { range } from '../../core/data';
import {
  Flag,
  Keyed,
  List,
  Maybe,
  Named,
  OneOf,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../../core/schema';
import { AnEffect } from '../../effects/grammar';
import type { Effect, PieceText } from '../../effects/language';
import { pieceKeys } from '../../effects/pack-schema';
import { Grid, letters, type Square } from '../../grid/grid';

export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const;
export const SYSTEMS = ['lightspeed', 'engines', 'shields', 'lasers', 'pods'] as const;
/** What can be upgraded or damaged. Hull is no system. */
export const PARTS = [...SYSTEMS, 'hull'] as const;
export const TILE_KINDS = ['nebula', 'black-hole', 'wormhole', 'landmark'] as const;
/** The tags that say what kind a Destiny card is. With none it is an Event. */
export const CARD_KINDS = ['event', 'spaceship', 'friend', 'equipment'] as const;
export const DESTINY = 'destiny';
const MOST_COLUMNS = 26;
const MOST_ROWS = 40;

export type Part = (typeof PARTS)[number];
export type TileKind = (typeof TILE_KINDS)[number];
export type CardKind = (typeof CARD_KINDS)[number];

export interface TileText extends PieceText {
  kind: TileKind;
  number?: number;
  hue?: number;
}

export interface PlanetText extends PieceText {
  port: string;
  sells?: string[];
  buys?: string[];
  illegal?: string[];
  fixed?: boolean;
  bribes?: boolean;
  hue?: number;
}

export interface PortText extends PieceText {
  upgrades: Partial<Record<Part, number>>;
  availability?: number;
  customs?: number;
}

export interface GoodText extends PieceText {
  price?: number;
  run?: { to: string; becomes: string };
  hue?: number;
}

export interface VerdictText extends PieceText {
  passes?: boolean;
  effect?: Effect;
}

export interface BoardText {
  columns: number;
  rows: number;
  'first-row': number;
  start: Square;
  planets?: Record<Square, string>;
  tiles?: Record<Square, string>;
}

export interface SmugglersContent extends Content {
  players?: number | Seat[];
  board?: BoardText;
  tiles?: Record<string, TileText>;
  planets?: Record<string, PlanetText>;
  ports?: Record<string, PortText>;
  goods?: Record<string, GoodText>;
  verdicts?: Record<string, VerdictText>;
}

export function seatsOf({ players }: SmugglersContent): Seat[] {
  return seated(COLOURS, players);
}

/** A sector is its column's letter and its row's number, as in `G-043`. */
export function gridOf({ columns = 1, rows = 1, 'first-row': first = 1 }: Partial<BoardText> = {}): Grid {
  return new Grid(
    letters(columns, 'A'),
    range(rows).map((y) => String(first + y).padStart(3, '0')),
    '-',
  );
}

/** A smaller board leaves out what the base pack has beyond its edge. */
export function laidOn(grid: Grid, layer: Record<Square, string> = {}): [Square, string][] {
  return Object.entries(layer).filter(([sector]) => grid.has(sector));
}

const hue = Maybe(Whole('Its tint: 0 is red, 120 green, 240 blue. From the id unless stated.', 0, 360));
const goods = (description: string): TSchema => Maybe(List(Named('good', 'A good.'), description, { maxItems: 20 }));
const dieModifier = (description: string): TSchema => Maybe(Whole(description, -99, 99));
const bySector = (kind: string, description: string): TSchema =>
  Maybe({ ...Keyed(Named(kind, `A ${kind}.`), description), 'x-keys': 'sector' });
const labels = { name: Maybe(Text('Its name. Made from its id unless stated.')), flavor: pieceKeys.flavor as TSchema };
const { abilities: _, ...verdictWords } = pieceKeys;

export const definitions: Record<string, TSchema> = {
  Tile: Shape(
    {
      ...pieceKeys,
      kind: OneOf(TILE_KINDS, 'Which rules apply to it. A `landmark` has only its own abilities.'),
      number: Maybe(Whole("A wormhole's number: the roll that leads to it.", 1, 100)),
      hue,
    },
    'An anomaly or a landmark, which `board.tiles` lays on sectors.',
  ),
  Planet: Shape(
    {
      ...pieceKeys,
      port: Named('port', 'Its kind of port, which sets upgrade prices, Availability and Customs.'),
      sells: goods('The goods that a ship can buy here.'),
      buys: goods('The goods that a ship can sell here.'),
      illegal: goods('The goods that force a Customs roll here, and sell for more.'),
      fixed: Maybe(Flag('It is always on the board. Other planets form the Planet deck.')),
      bribes: Maybe(Flag('Its Customs sells extra dice.')),
      hue,
    },
    'A planet. `board.planets` gives it a sector, and its abilities hold for ships there.',
  ),
  Port: Shape(
    {
      ...labels,
      upgrades: Shape(
        Object.fromEntries(PARTS.map((part) => [part, Maybe(Whole(`Credits for a point of ${part}.`))])),
        'What a point costs. What has no price is not sold.',
      ),
      availability: dieModifier('Added to the Availability die. 0 unless stated.'),
      customs: dieModifier('Added to the Customs die. 0 unless stated.'),
    },
    'A kind of port.',
  ),
  Good: Shape(
    {
      ...labels,
      price: Maybe(Whole('Its base price, of which Demand takes a share.')),
      run: Maybe(
        Shape(
          {
            to: Named('planet', 'Where it must be delivered.'),
            becomes: Named('good', 'The plain good that it turns into, and is illegal with.'),
          },
          'Makes it the cargo of a run: sold at `run-price` with no rolls, and delivered against the clock.',
        ),
      ),
      hue,
    },
    'A type of goods. It has a `price` or a `run`.',
  ),
  Verdict: Shape(
    { ...verdictWords, passes: Maybe(Flag('The encounter goes ahead.')), effect: Maybe(AnEffect) },
    'An outcome of a Customs roll, which `customs-table` lists.',
  ),
};

export const packKeys: TProperties = {
  board: Maybe(
    Shape(
      {
        columns: Whole('Columns, lettered from A in the west.', 2, MOST_COLUMNS),
        rows: Whole('Rows, numbered from the north.', 2, MOST_ROWS),
        'first-row': Whole('The number of the northmost row.', 0, 1000 - MOST_ROWS),
        start: Named('sector', 'Where every ship starts.'),
        planets: bySector('planet', 'The sector of each planet. One with no sector stays in the box.'),
        tiles: bySector('tile', 'The anomalies and landmarks, by sector.'),
      },
      'The sectors and what lies on them.',
    ),
  ),
};

export const scenarioKeys: TProperties = {
  players: Seats(COLOURS, 2),
};
