// The scenarios and positions that the tests of Space Mercenaries share.
import { makeMove } from '../../../../engine/core/moves';
import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

export const SCRAPYARD = 'orrery:space-mercenaries/scrapyard';

export function mercenaries(content = {}) {
  return scenarioOf({ game: 'space-mercenaries', ...content });
}

/** Two ships on an empty board, about to program with 6 energy each. Red is on a1 and leads; Purple is on e5. */
export function position(given = {}, { rules, ...content } = {}) {
  const opening = { leader: 'red', phase: 'program', 'red.dice': [6, 6], 'purple.dice': [6, 6] };
  const empty = { asteroids: 0, 'asteroids-per-player': 0, ...rules };
  return openTable(mercenaries({ players: 2, ...content, rules: empty, given: { ...opening, ...given } }), [], 1);
}

export function move(table, by, name, arg = true) {
  makeMove(table, { name, arg, by });
  return table;
}

export const TABLES = {
  standard: {},
  duel: { players: 2, mode: 'slow' },
  'the sample expansion': { players: 3, packs: [SCRAPYARD], given: { 'tokens.wreck': ['c1', 'a4'], 'red.scrap': 3 } },
  'the other readings': {
    players: 3,
    mode: 'quick',
    rules: {
      'mirrored-asteroids': false,
      'low-rank-first': false,
      'type-order': ['attack'],
      'ask-every-tie': true,
      'edge-damage': 1,
      'guards-stop-collisions': false,
      'guards-outlast-turn': true,
      'shots-break-asteroids': true,
      'shots-spare-own-tokens': true,
      'touches-own-tokens': false,
      'marks-replace': true,
      'meteor-limit': 2,
      'kept-energy': 2,
      'energy-dice': 1,
      'round-turns': 3,
      slots: 3,
    },
  },
  'a crowded board with cards': {
    players: 2,
    rules: { 'sudden-death-turn': 6 },
    board: { columns: 3, rows: 3, portals: { white: { e5: null, c3: 2 } } },
    decks: { tricks: { hand: 'hand' } },
    cards: {
      scanner: { deck: 'shop', price: 1, type: 'utility', effect: [{ draw: { deck: 'tricks' } }] },
      shove: {
        deck: 'shop',
        price: 1,
        type: 'attack',
        effect: [{ fly: { pattern: 'straight-line', who: 'each-other' } }],
      },
      gamble: {
        deck: 'shop',
        price: 1,
        type: 'attack',
        effect: [{ may: [{ fire: { pattern: 'cross', amount: { roll: 2 } } }] }],
      },
      brace: { deck: 'tricks', count: 3, play: { before: 'damage' }, effect: ['cancel'] },
      snipe: { deck: 'tricks', count: 3, effect: [{ fire: { pattern: 'diagonal-line', range: 2 } }] },
    },
    given: { 'red.hand': ['brace'], 'purple.hand': ['snipe'] },
  },
};
