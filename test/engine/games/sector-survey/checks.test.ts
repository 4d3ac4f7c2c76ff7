import { describe, expect, test } from 'vitest';
import { problemsIn } from '../../../support/files';
import { survey } from './tables';

const PATH = '/a.scenario.yaml';
const problemsOf = (text) => problemsIn({ [PATH]: `game: sector-survey\n${text}\n` });
const ROCK = 'tokens: { rock: { blocks: true, supply: 5 } }\n';
const RESOURCES = 'iron-ore crystal pure-water liquid-fuels hydrogen helium nuclear-power solar-power'.split(' ');

describe('an error points into the file, and gives a way out', () => {
  test.each([
    ['board: null', 'board', 'The board cannot be removed. Patch it instead.'],
    ['board: { spots: { l1: random } }', 'l1', 'l1 is off the board, which runs from a1 to k11.'],
    ['board: { entries: { north: first } }', 'north', '`north` is not a square. Write a column and a row'],
    ['board: { spots: { a1: heluim } }', 'heluim', 'Did you mean `helium`?'],
    ['board: { rows: 9 }', 'board', "The second player's ships have nowhere to enter."],
    ['board: { columns: 27 }', '27', 'Use 2 to 26.'],
    ['board: { columns: wide }', 'wide', 'must be a whole number'],
    ['board: { entries: { a1: red } }', 'red', 'Use `first` or `second`.'],
    [
      'tokens: { rock: {} }\nboard: { tokens: { a1: rock, a2: rock } }',
      'rock',
      'only 1 rock token. Raise its `supply`.',
    ],
    [`resources: { ${RESOURCES.map((id) => `${id}: { count: 0 }`)} }`, 'resources', 'There is no resource to deal'],
    ['resources: { ice: { type: frozen } }', 'frozen', 'Use `solid`, `liquid`, `gas` or `energy`.'],
    ['cards: { fighter-map: { requires: { plasma: 1 } } }', 'plasma', 'Unknown resource type'],
    ['pieces: { hand: {} }', 'hand', 'already names something else'],
    ['pieces: { e5: {} }', 'e5', 'already names something else'],
    ['pieces: { gas: {} }', 'gas', 'already names something else'],
    ['resource-types: { helium: {} }', 'helium', 'already names something else'],
    ['tokens: { fighter: {} }', 'fighter', 'already names something else'],
    ['pieces: { station: { start: 1 } }', '1', 'A Station never waits.'],
    ['pieces: { station: { move: 1 } }', '1', 'A Station never moves.'],
    ['pieces: { fighter: { start: 3 } }', 'fighter', 'take 6 of these, and the supply has 5.'],
    ['rules: { ownership-bases: 2 }', '2', 'A starting fleet has 3 ships, and each needs a base.'],
    ['given: { red.fighter: [z9] }', 'z9', 'z9 is off the board'],
    ['given: { red.pegs: [a1] }', 'a1', 'There is no resource on a1.'],
    ['given: { red.fighter: [e5], blue.fighter: [e5] }', 'blue.fighter', "Red's Fighter is on e5."],
    ['given: { red.station: [waiting] }', 'red.station', 'A Station never waits.'],
    ['given: { red.station: [e5, e5] }', 'red.station', 'Two Stations never share a square.'],
    ['given: { red.fighter: [a1, a2, a3, a4, a5] }', 'red.fighter', 'The two players share 5 Fighters.'],
    ['given: { active: station }', 'active', 'Red has no such piece to use.'],
    [
      'abilities: [{ when: step, if: { fact: resources.d2, is: helium }, effect: [cancel] }]',
      'resources.d2',
      'face down',
    ],
    ['abilities: [{ when: scan, effect: [{ set: { turn: red } }] }]', 'turn', 'Turns alternate.'],
  ])('%s', (text, on, message) => {
    expect(problemsOf(text)).toContainEqual(
      expect.objectContaining({ file: PATH, on, message: expect.stringContaining(message) }),
    );
  });
});

test('the Technology deck cannot be removed, even with all its cards', () => {
  const cards = [...survey().program.cards.keys()].map((id) => `${id}: null`);
  expect(problemsOf(`decks: { technology: null }\ncards: { ${cards} }`)).toMatchObject([
    { file: PATH, message: 'The rules need the `technology` deck, so it cannot be removed.' },
  ]);
});

describe('a lint warns of what play cannot reach', () => {
  test.each([
    ['rules: { mastery-size: 7 }', 'unwinnable', 'the board has the 7 that `mastery-size` asks for in no type'],
    [
      'resource-types: { exotic: {} }',
      'unwinnable',
      'must reach 5, and the board has the 4 that `survey-size` asks for in only 4 types',
    ],
    [
      'rules: { pegs: 15 }',
      'unwinnable',
      'with 15 pegs a player can map the 4 that `survey-size` asks for in only 3 types',
    ],
    ['board: { rows: 7, entries: { f7: second } }', 'unwinnable', 'with 14 spots'],
    ['cards: { deploy-station: { count: 1 } }', 'unwinnable', 'must reach 2, and the deck has only 1 such card'],
    ['cards: { deploy-engineer: null }', 'unwinnable', 'the deck has no such card'],
    ['pieces: { engineer: { supply: 2 } }', 'unwinnable', 'the supply has no figure to spare'],
    ['rules: { ownership-bases: 6 }', 'unwinnable', 'must reach 4, and a starting fleet leaves only 3 bases spare'],
    ['rules: { mappings-per-turn: 0 }', 'unwinnable', 'no piece can ever map'],
    ['rules: { pieces-per-turn: 0 }', 'unwinnable', 'no piece can ever map'],
    ['cards: { fighter-map: { requires: { gas: 7 } } }', 'never-holds', 'requires 7 gas, and the board has at most 6'],
    [`${ROCK}board: { tokens: { d2: rock } }`, 'unused', 'lies on the resource at d2'],
    [
      `${ROCK}board: { tokens: { d1: rock, e1: rock, f1: rock, g1: rock, h1: rock } }`,
      'unused',
      'every entry of the first',
    ],
    ['pieces: { barge: { start: 1 } }', 'unused', 'has Move 0, and entering the board takes 1 step'],
    ['pieces: { scout: { move: 4 } }', 'unused', 'Give it a `start`'],
    ['resources: { relic: { type: gas, count: 0 } }', 'unused', 'Raise its `count`'],
  ])('%s', (text, code, message) => {
    expect(problemsOf(text)).toMatchObject([{ file: PATH, code, message: expect.stringContaining(message) }]);
  });
});

describe('no lint warns of what is just within reach', () => {
  test.each([
    'rules: { survey-size: 6, pegs: 24 }',
    'rules: { pegs: 16, ownership-bases: 7 }',
    'rules: { mastery-size: 7 }\ngoals: { two-types: null }',
    'rules: { discount: 1 }\ncards: { fighter-map: { requires: { gas: 7 } } }',
    'rules: { entry-steps: 2 }',
    'rules: { ownership-bases: 6 }\ngiven: { red.fighter: [] }',
    'cards: { deploy-station: { count: 1 } }\ndecks: { technology: { empty: reshuffle } }',
    'cards: { deploy-station: { count: 1 } }\ngiven: { red.deployed.station: 1 }',
    'resources: { relic: { type: gas, count: 0 } }\nboard: { spots: { f6: relic } }',
    `${ROCK}board: { tokens: { d1: rock, e1: rock, f1: rock, g1: rock } }`,
  ])('%s', (text) => {
    expect(problemsOf(text)).toEqual([]);
  });
});
