// What Space Borne adds to packs and scenarios: the types, and their schemas.

import type { Content } from '../../content/definition';
import { type Seat as AnySeat, Seats, seated } from '../../content/seats';
import { LIMITS } from '../../core/limits';
import {
  ById,
  Defined,
  Either,
  Flag,
  Keyed,
  List,
  Maybe,
  Measure,
  Named,
  OneOf,
  PlaceName,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../../core/schema';
import type { CardText, PieceText, TokenText } from '../../effects/language';
import { faceKeys, pieceKeys } from '../../effects/pack-schema';
import type { Point } from '../../physics/geometry';

export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const;
export const MODES = ['rookie', 'intermediate', 'pro'] as const;
export const VARIANTS = ['coop', 'semi-coop', 'family', 'training'] as const;
export const TILE_KINDS = [
  'planet',
  'moon',
  'satellite',
  'secret-satellite',
  'hazard',
  'open-space',
  'black-hole',
] as const;
export const PICTURES = [
  'asteroids',
  'debris',
  'comet',
  'meteors',
  'lightning',
  'storm',
  'vortex',
  'galaxy',
  'squad',
  'mother-ship',
  'nebula',
  'star',
  'reef',
  'creature',
  'spikes',
  'beacon',
] as const;
export const DEFAULTS = { mode: 'intermediate', variant: 'coop', rings: 5 } as const;

export type Mode = (typeof MODES)[number];
export type Variant = (typeof VARIANTS)[number];
export type TileKind = (typeof TILE_KINDS)[number];
export type Picture = (typeof PICTURES)[number];

export interface ZoneText {
  radius: number;
  offset?: Point;
  solid?: boolean;
  bounce?: number;
  friction?: number;
}

interface Physical {
  picture?: Picture;
  hue?: number;
  zones?: Record<string, ZoneText>;
}

export interface TileText extends PieceText, Physical {
  kind: TileKind;
  color?: string;
  ring?: number | 'rim' | number[];
  count?: number;
  beside?: string;
}

export type SpaceTokenText = TokenText & Physical;

export interface MissionText {
  crystal: string;
  destination: string;
  flags: number[];
}

export interface StickerText extends PieceText {
  tier?: number;
}

export interface Seat extends AnySeat {
  pilot?: string;
  stickers?: string[];
  shared?: boolean;
}

/** What earlier games of a campaign leave to this one. */
export interface Legacy {
  general?: string;
  games?: number;
  wins?: number;
  counters?: Record<string, number>;
  used?: string[];
  tiles?: Record<string, string>;
}

export interface SpaceContent extends Content {
  mode?: Mode;
  variant?: Variant;
  players?: number | Seat[];
  galaxy?: { tiles?: Record<string, string>; fill?: 'random' | 'open'; rings?: number };
  legacy?: Legacy;
  cards?: Record<string, CardText & { mission?: MissionText }>;
  tiles?: Record<string, TileText>;
  pilots?: Record<string, PieceText>;
  stickers?: Record<string, StickerText>;
}

export function seatsOf({ players }: SpaceContent): Seat[] {
  return seated(COLOURS, players);
}

export function Pair(item: TSchema, description: string): TSchema {
  return List(item, description, { minItems: 2, maxItems: 2 });
}

const colour = (description: string): TSchema => OneOf(COLOURS, description);
const aRing = Whole('A ring.', 1, LIMITS.rings);
const tilesByPlace = (description: string): TSchema => ({
  ...Keyed(Named('tile', 'A tile.'), description),
  'x-keys': 'pin',
});

export const physicalKeys: TProperties = {
  picture: Maybe(OneOf(PICTURES, 'Which drawing the table uses.')),
  hue: Maybe(
    Whole(
      'Tints a `nebula`, `star`, `reef` or `beacon`: 0 is red, 120 green, 240 blue. From the id unless stated.',
      0,
      360,
    ),
  ),
  zones: Maybe(ById(Defined('Zone'), 'Round patches, by name. `main` is the picture.')),
};

export const cardKeys: TProperties = {
  mission: Maybe(
    Shape(
      {
        crystal: colour('The crystal whose deck it is in.'),
        destination: Named('tile', 'The tile to reach first.'),
        flags: List(Whole('Flags.', 0, 99), 'Flags for reaching the destination in one, two and more flicks.'),
      },
      'What a card of the `missions` deck asks for, in the family game.',
    ),
  ),
};

export const definitions: Record<string, TSchema> = {
  Zone: Shape(
    {
      radius: Measure('In mm.', 1, 150),
      offset: Maybe(Pair(Measure('In mm.', -100, 100), "From the tile's centre: east, then south.")),
      solid: Maybe(Flag('Ships bounce off it.')),
      bounce: Maybe(
        Measure('The share of its speed that a ship keeps. The `restitution` setting unless stated.', 0, 3),
      ),
      friction: Maybe(Measure("The friction here, in place of the table's.", 0.01, 5)),
    },
    'A round patch of a tile or token.',
  ),
  Tile: Shape(
    {
      ...pieceKeys,
      kind: OneOf(TILE_KINDS, 'What the rules take it for.'),
      color: Maybe(colour('Whose planet, moon or satellite it is.')),
      ring: Maybe(
        Either(
          Either(aRing, Named('ring', '')),
          List(aRing, 'The ring that it is dealt to, or `rim`, or a ring for each copy. With none it must be pinned.'),
        ),
      ),
      count: Maybe(Whole('Copies in the box. 1 unless stated.', 0, 500)),
      beside: Maybe(Named('tile', 'A tile that it is dealt next to.')),
      ...physicalKeys,
    },
    'A hex tile.',
  ),
  Pilot: Shape(faceKeys, 'A pilot card.'),
  Sticker: Shape(
    { ...pieceKeys, tier: Maybe(Whole('A General must have won this often to pick it. 1 unless stated.', 1, 3)) },
    'A legacy sticker.',
  ),
};

/** What a campaign remembers of a game. */
export const memoryKeys: TProperties = {
  counters: Maybe({
    ...Keyed(Whole('Its value.', -LIMITS.number), 'Campaign counters.'),
    'x-keys': 'campaign-counter',
  }),
  used: Maybe(List(Text('As `player/piece/ability`.'), 'Uses of abilities that are limited for the campaign.')),
  tiles: Maybe(tilesByPlace('Tiles laid for good, over and above their `count`.')),
};

export const scenarioKeys: TProperties = {
  mode: Maybe(OneOf(MODES, `How hard the game is. \`${DEFAULTS.mode}\` unless stated.`)),
  variant: Maybe(OneOf(VARIANTS, `Which game is played. \`${DEFAULTS.variant}\` unless stated.`)),
  players: Seats(COLOURS, 2, {
    color: colour('The colour of the ship and its home planet.'),
    name: Maybe(Text('Who sits here. One name may run two seats.')),
    pilot: Maybe(Named('pilot', 'Dealt at random unless stated.')),
    stickers: Maybe(List(Named('sticker', 'A sticker.'), 'Stickers from earlier games.')),
    shared: Maybe(Flag('Everyone runs this seat together.')),
  }),
  galaxy: Maybe(
    Shape(
      {
        tiles: Maybe(tilesByPlace('Tiles pinned to places.')),
        fill: Maybe(
          OneOf(['random', 'open'], '`random` deals the rest by the rules; `open` leaves unpinned hazards in the box.'),
        ),
        rings: Maybe({
          ...Whole(`Rings round the black hole. ${DEFAULTS.rings} unless stated.`, 2, LIMITS.rings),
          'x-limit': true,
        }),
      },
      'The layout of the galaxy.',
    ),
  ),
  legacy: Maybe(
    Shape(
      {
        general: Maybe(Named('player', "The last game's General, who starts and has more flags.")),
        games: Maybe(Whole('Games played so far.')),
        wins: Maybe(Whole('How many of them were won.')),
        ...memoryKeys,
      },
      'What earlier games leave to this one. A campaign fills it in.',
    ),
  ),
};

export const aPlace = PlaceName('A place, or the id of a tile that occurs once.');
