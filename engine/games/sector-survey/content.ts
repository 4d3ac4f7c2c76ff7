// What Sector Survey adds to packs and scenarios: the types, and their schemas.
import type { Content } from '../../content/definition';
import {
  Flag,
  Keyed,
  Maybe,
  Named,
  OneOf,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../../core/schema';
import type { CardText, PieceText, TokenText } from '../../effects/language';
import { pieceKeys } from '../../effects/pack-schema';
import type { Square } from '../../grid/grid';

export const PLAYERS = ['red', 'blue'] as const;
export const SIDES = ['first', 'second'] as const;
export const TECHNOLOGY = 'technology';
/** The tag of a card that stays face up once played. */
export const UPGRADE = 'upgrade';
/** A spot that takes whichever resource is dealt to it. */
export const RANDOM = 'random';
/** The most that a Move, a Map or a count of pieces can be. */
export const MOST = 99;
/** A column is one letter. */
export const LONGEST_SIDE = 26;
export const USUAL_SUPPLY = 2;

export type Side = (typeof SIDES)[number];

export interface KindText extends PieceText {
  move?: number;
  map?: number;
  supply?: number;
  start?: number;
  station?: boolean;
}

export interface TypeText {
  name?: string;
  hue?: number;
}

export interface ResourceText extends PieceText {
  type: string;
  count?: number;
}

export interface BoardText {
  columns: number;
  rows: number;
  spots?: Record<Square, string>;
  entries?: Record<Square, Side>;
  tokens?: Record<Square, string>;
}

export interface Requiring {
  requires?: Record<string, number>;
}

export interface Terrain {
  blocks?: boolean;
  hue?: number;
}

export interface SurveyContent extends Content {
  board?: BoardText;
  pieces?: Record<string, KindText>;
  'resource-types'?: Record<string, TypeText>;
  resources?: Record<string, ResourceText>;
  cards?: Record<string, CardText & Requiring>;
  tokens?: Record<string, TokenText & Terrain>;
}

const hue = Maybe(Whole('Its colour: 0 is red, 120 green, 240 blue. From the id unless stated.', 0, 360));

function BySquare(entry: TSchema, description: string): TSchema {
  return Maybe({ ...Keyed(entry, `${description} \`null\` removes one.`), 'x-keys': 'square' });
}

export const cardKeys: TProperties = {
  requires: Maybe({
    ...Keyed(
      Whole('How many of this type.', 0, MOST),
      'The resources that its holder must have mapped. None is spent.',
    ),
    'x-keys': 'resource-type',
  }),
};

export const tokenKeys: TProperties = {
  blocks: Maybe(Flag("No step, mapping path or Station may enter its square, whoever's it is.")),
  hue,
};

export const definitions: Record<string, TSchema> = {
  Piece: Shape(
    {
      ...pieceKeys,
      move: Maybe(Whole('Its steps in a turn. 0 unless stated.', 0, MOST)),
      map: Maybe(Whole('How many steps away it can map. 0, its own square, unless stated.', 0, MOST)),
      supply: Maybe(Whole('The figures that both players share. 2 unless stated.', 0, MOST)),
      start: Maybe(Whole("How many wait in each player's Deployment Zone at the start. 0 unless stated.", 0, MOST)),
      station: Maybe(Flag('It is deployed straight onto the board, evicts enemy ships there, and never moves.')),
    },
    'A kind of ship or Station. Its abilities hold for each player who has one.',
  ),
  ResourceType: Shape(
    { name: Maybe(Text('Its name. Made from its id unless stated.')), hue },
    'A type of resource, which cards require and victories count.',
  ),
  Resource: Shape(
    {
      ...pieceKeys,
      type: Named('resource-type', 'The type that it counts as.'),
      count: Maybe(Whole('Copies in the box. 1 unless stated; with 0, only a spot that names it has one.', 0, 999)),
    },
    'A Resource card. Its abilities hold for each player who has mapped one.',
  ),
};

export const packKeys: TProperties = {
  board: Maybe(
    Shape(
      {
        columns: Whole('Columns, lettered from `a` in the west.', 2, LONGEST_SIDE),
        rows: Whole('Rows, numbered from 1 in the south.', 2, LONGEST_SIDE),
        spots: BySquare(
          Named('deal', '`random`, or the resource that always lies here.'),
          'The squares that start with a face-down resource.',
        ),
        entries: BySquare(
          OneOf(SIDES, 'Whose ships enter here: the `first` player or the `second`.'),
          'The squares that a waiting ship can reach with its first step.',
        ),
        tokens: BySquare(Named('own-token', 'A token of your own.'), 'The squares that start with a token.'),
      },
      'The sector: its size, and what lies on its squares.',
    ),
  ),
};
