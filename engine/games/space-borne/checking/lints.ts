// What Space Borne tells the shared lints, and its own.
import { listOf } from '../../../core/data';
import type { GameLints } from '../../../lints/linting';
import { COLOURS, DEFAULTS, type SpaceContent } from '../content';
import { BLANK } from '../galaxy/deal';
import { tooFewCards } from './lint-crystals';
import { outOfMissions } from './lint-family';
import { tilesApart, wrongRings } from './lint-galaxy';

export const lints: GameLints<SpaceContent> = {
  own: (linting) => [
    ...tilesApart(linting),
    ...wrongRings(linting),
    ...tooFewCards(linting),
    ...outOfMissions(linting),
  ],
  idle: ({ tiles = {} }) =>
    Object.entries(tiles)
      .filter(
        ([id, { kind, ring, count }]) =>
          id !== BLANK && kind !== 'black-hole' && (listOf(ring).length === 0 || count === 0),
      )
      .map(([id, { count }]) => ({
        key: 'tiles',
        id,
        wayIn: `${count === 0 ? 'Raise its `count`' : 'Give it a `ring`'} or pin it`,
      })),
  tags: COLOURS,
  words: { enemy: ['base', 'none'], leg: ['destination', 'satellite', 'home', 'done', 'none'] },
  most: { 'delivered.size': COLOURS.length },
  lastRing: ({ galaxy }) => galaxy?.rings ?? DEFAULTS.rings,
  tilesCalled: ({ tiles = {} }, name) =>
    Object.entries(tiles).flatMap(([id, { kind }]) => (id === name || kind === name ? [id] : [])),
};
