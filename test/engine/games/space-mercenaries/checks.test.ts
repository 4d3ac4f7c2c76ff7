import { expect, test } from 'vitest';
import { problemsIn } from '../../../support/files';

const problems = (text) => problemsIn({ '/a.scenario.yaml': `game: space-mercenaries\n${text}\n` });
const card = (keys) => `cards: { probe: { ${keys} } }`;
const REPAIR = 'text: Repair 1 shield., effect: [{ repair: 1 }]';

test.each([
  ['players: 5', '5', '4'],
  ['players: [{ color: red }, { color: red }]', 'red', 'Two seats are red'],
  ['board: { portals: { grey: { f1: null } } }', 'board', 'no portal on the board for seat 4'],
  ['board: { portals: { grey: { c3: 1 } } }', 'c3', 'portals for seat 1 (red) on a1 and c3'],
  ['board: { zones: { a1: void } }', 'a1', 'out of play'],
  ['board: { asteroids: { z9: true } }', 'z9', 'not on the board'],
  ['board: { tiles: { c3: dock } }', 'dock', 'dock'],
  ['cards: { north: { deck: shop } }', 'north', 'already means something'],
  ['tokens: { mark: { supply: 1 } }', 'mark', 'already names something'],
  [card(`deck: shop, type: utility, play: never, ${REPAIR}`), 'play', 'programmed and never played'],
  [card('deck: shop, type: attack, effect: [{ fire: { pattern: crss } }]'), 'crss', '`cross`'],
  ['players: 2\ngiven: { green.shields: 2 }', 'green.shields', 'green'],
  ['given: { red.at: g7 }', 'g7', 'run from `a1` to `f6`'],
  ['players: 2\ngiven: { red.at: f6 }', 'red.at', 'out of play with 2 players'],
  ['given: { red.mark: c3 }', 'red.mark', 'no asteroid on c3'],
])('%s is an error', (text, on, message) => {
  const found = problems(text);
  expect(found).toContainEqual(expect.objectContaining({ message: expect.stringContaining(message) }));
  expect(found.find((each) => each.message.includes(message))).toMatchObject({
    file: '/a.scenario.yaml',
    on: expect.stringContaining(on),
  });
});

test.each([
  ['board: { asteroids: { h8: true } }', 'no-effect', 'h8', 'off the board'],
  ['board: { asteroids: { a1: true } }', 'no-effect', 'a1', 'A ship starts here'],
  ['players: 2\nboard: { asteroids: { f6: true } }', 'no-effect', 'f6', 'out of play'],
  ['board: { asteroids: { a2: true, b1: true } }', 'unwinnable', expect.stringMatching(/a2|b1/), 'no free Simple Move'],
  [card(`deck: shop, ${REPAIR}`), 'no-effect', 'effect', 'Give the item a `type`'],
  [card('deck: shop, type: attack'), 'no-effect', 'type', 'does nothing'],
  ['cards: { missile: { price: 21 } }', 'no-effect', 'price', 'Nobody can buy'],
  [card('deck: shop, abilities: [{ when: setup, effect: [{ repair: 1 }] }]'), 'no-effect', 'setup', '`launch`'],
  [card('deck: shop, abilities: [{ modify: { rule: budget, by: 2 } }]'), 'no-effect', 'modify', 'in a power'],
  ['patterns: { row: { rays: [[[0, 0]]] } }', 'no-effect', '[0, 0]', "ship's own square"],
  ['patterns: { spare: { rays: [[[0, 1]]] } }', 'unused', 'spare', '`pattern` of a step'],
  ['tiles: { dock: {} }', 'unused', 'dock', '`board.tiles`'],
  ['goals: { last-ship: null }', 'unwinnable', 'goals', 'No goal lets anyone win'],
])('%s is a warning', (text, code, on, message) => {
  expect(problems(text)).toContainEqual(
    expect.objectContaining({ code, on, message: expect.stringContaining(message) }),
  );
});

test('a smaller board drops what the base pack has outside it, with no warning', () => {
  expect(problems('players: 2\nboard: { columns: 4, rows: 4, portals: { white: { e5: null, d4: 2 } } }')).toEqual([]);
});
