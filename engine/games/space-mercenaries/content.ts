// What Space Mercenaries adds to packs and scenarios: the types, and their schemas.

import type { Content } from '../../content/definition';
import { type Seat, Seats, seated } from '../../content/seats';
import {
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
import { AnAmount } from '../../effects/grammar';
import type { Amount, CardText, PieceText, TokenText } from '../../effects/language';
import { pieceKeys } from '../../effects/pack-schema';
import { DIRECTIONS, type Direction, type Offset } from '../../grid/grid';

export const COLOURS = ['red', 'purple', 'green', 'yellow'] as const;
export const MODES = ['slow', 'medium', 'quick'] as const;
export const ACTION_TYPES = ['guard', 'move', 'attack', 'utility'] as const;
export const ZONES = ['white', 'grey', 'void'] as const;
const PICTURES = ['mine', 'node', 'satellite', 'meteor', 'beacon', 'crate', 'nebula', 'star', 'vortex'] as const;
export const COMPASS = Object.keys(DIRECTIONS) as Direction[];
export const USUAL_MODE = 'medium';
export const LONGEST_SIDE = 16;

/** The deck whose cards are for sale, and the one whose cards every ship has. */
export const SHOP = 'shop';
export const BASIC = 'basic';
export const SIMPLE_MOVE = 'simple-move';

export type ActionType = (typeof ACTION_TYPES)[number];
export type Zone = (typeof ZONES)[number];
export type Picture = (typeof PICTURES)[number];

export interface ItemText extends CardText {
  price?: number;
  energy?: number;
  rank?: number;
  type?: ActionType | 'passive';
}

export interface Drawn {
  picture?: Picture;
  hue?: number;
}

export interface PatternText {
  name?: string;
  aims?: Direction[];
  rays: Offset[][];
}

export type DeviceText = TokenText & Drawn & { limit?: Amount };
export type TileText = PieceText & Drawn;

export interface BoardText {
  columns: number;
  rows: number;
  zones?: Record<string, Zone>;
  portals?: { white?: Record<string, number>; grey?: Record<string, number> };
  asteroids?: Record<string, true>;
  tiles?: Record<string, string>;
}

export interface MercContent extends Content {
  players?: number | Seat[];
  board?: BoardText;
  cards?: Record<string, ItemText>;
  tokens?: Record<string, DeviceText>;
  patterns?: Record<string, PatternText>;
  tiles?: Record<string, TileText>;
}

export function seatsOf({ players }: MercContent): Seat[] {
  return seated(COLOURS, players);
}

export function isAction({ type }: Pick<ItemText, 'type'>): boolean {
  return type !== undefined && type !== 'passive';
}

const drawn: TProperties = {
  picture: Maybe(OneOf(PICTURES, 'Which drawing the table uses.')),
  hue: Maybe(Whole('Tints its picture: 0 is red, 120 green, 240 blue. From the id unless stated.', 0, 360)),
};

export const cardKeys: TProperties = {
  price: Maybe(Whole('What it takes from the budget. 0 unless stated.', 0, 999)),
  type: Maybe(
    OneOf(
      [...ACTION_TYPES, 'passive'],
      'The type of action, which orders equal ranks. A `passive` item fills no slot. `passive` unless stated.',
    ),
  ),
  energy: Maybe(Whole('The energy that its action takes. 1 unless stated.', 0, 99)),
  rank: Maybe(Whole('Within a slot, a lower rank acts first. 2 unless stated.', 0, 99)),
};

export const tokenKeys: TProperties = {
  limit: Maybe({ ...AnAmount, description: 'The most that one player may have on the board. No limit unless stated.' }),
  ...drawn,
};

const offset = List(
  Whole('Squares.', 1 - LONGEST_SIDE, LONGEST_SIDE - 1),
  'A square as `[right, ahead]` of the ship. Negative numbers are left and behind.',
  { minItems: 2, maxItems: 2 },
);

export const definitions: Record<string, TSchema> = {
  Pattern: Shape(
    {
      name: Maybe(Text('Its name. Made from its id unless stated.')),
      aims: Maybe(
        List(OneOf(COMPASS, 'A direction.'), 'The ways that a player may point it. With none, ahead is north.', {
          maxItems: COMPASS.length,
        }),
      ),
      rays: List(
        List(offset, 'The squares that one shot crosses, in order. A longer `range` repeats its last step.', {
          minItems: 1,
          maxItems: LONGEST_SIDE,
        }),
        'Its shots, each of which is stopped apart from the others.',
        { minItems: 1, maxItems: 48 },
      ),
    },
    'The shape of an attack or a move.',
  ),
  Tile: Shape({ ...pieceKeys, ...drawn }, 'Something printed on a square. With no abilities it is only a picture.'),
};

const bySquare = (entry: TSchema, description: string): TSchema =>
  Maybe({ ...Keyed(entry, description), 'x-keys': 'square' });
const seat = Whole('The seat that starts here, from 1.', 1, COLOURS.length);

export const packKeys: TProperties = {
  board: Maybe(
    Shape(
      {
        columns: Whole('Squares from west to east, lettered from `a`.', 2, LONGEST_SIDE),
        rows: Whole('Squares from south to north, numbered from 1.', 2, LONGEST_SIDE),
        zones: bySquare(
          OneOf(ZONES, '`white` is always in play, `grey` with enough players, and `void` never.'),
          'The zone of each square. `white` unless stated.',
        ),
        portals: Maybe(
          Shape(
            {
              white: bySquare(seat, 'Where ships start when only the white zone is in play.'),
              grey: bySquare(seat, 'Where ships start when the grey zone is in play too.'),
            },
            'Where ships start.',
          ),
        ),
        asteroids: bySquare(
          { description: '`true` for an asteroid.', type: 'boolean', enum: [true] } as unknown as TSchema,
          'Asteroids that are there from the start. The dice place any more that are due.',
        ),
        tiles: bySquare(Named('tile', 'A tile.'), 'What is printed on squares.'),
      },
      'The board. `c2` is the third square from the west in the second row from the south.',
    ),
  ),
};

export const scenarioKeys: TProperties = {
  mode: Maybe(OneOf(MODES, `The pace, which sets the budget. \`${USUAL_MODE}\` unless stated.`)),
  players: Seats(COLOURS, 2),
};
