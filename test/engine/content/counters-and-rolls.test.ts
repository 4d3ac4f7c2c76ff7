import { expect, test } from 'vitest';
import { problemsIn } from '../../support/files';

function errorsOf(per, ...steps) {
  const content = {
    game: 'space-borne',
    counters: { ore: { per } },
    cards: { dig: { deck: 'bonus', effect: steps } },
  };
  return problemsIn({ '/a.scenario.yaml': content })
    .map(({ message }) => message)
    .filter((message) => /hides|cannot/.test(message));
}

const roll = (as) => ({ roll: { as } });
const gain = [{ repair: 1 }];

test.each([
  ['a cost', 'player', 'ore', { pay: { ore: 2 }, else: gain }],
  ["a cost from the table's counter", 'game', 'ore', { pay: { ore: 2 }, else: gain }],
  ['a sum', 'player', 'ore', { add: { 'you.ore': 1 } }],
  ["a campaign's counter", 'campaign', 'ore', { add: { 'campaign.ore': 1 } }],
  ['an amount', 'player', 'fuel', { repair: { amount: { fact: 'you.fuel' } } }],
])('a roll that hides the fact in %s is an error', (_, per, name, step) => {
  expect(errorsOf(per, roll(name), step)).toEqual([
    expect.stringMatching(new RegExp(`^The \`as\` name \`${name}\` hides`)),
  ]);
  expect(errorsOf(per, roll('luck'), step)).toEqual([]);
});

test('so is a pick that does, but not one that is named like an id of its own kind', () => {
  const pick = (as) => ({ pick: { player: 'any', as } });
  expect(errorsOf('player', pick('ore'), { add: { 'you.ore': 1 } })).toEqual([
    'The `as` name `ore` hides the fact `you.ore`. Choose another name.',
  ]);
  expect(errorsOf('player', pick('red'), { add: { 'red.ore': 1 } })).toEqual([]);
});

test('a roll may share its name with a fact that no later step needs', () => {
  expect(errorsOf('player', { add: { 'you.ore': 1 } }, roll('ore'), { repair: { amount: { fact: 'ore' } } })).toEqual(
    [],
  );
});

test('a die that was never rolled, and a price that can never be paid, are each named for what they are', () => {
  const messagesOf = (card) =>
    problemsIn({
      '/a.scenario.yaml': {
        game: 'space-borne',
        counters: { ore: { per: 'player', max: 5 } },
        cards: { dig: { deck: 'bonus', ...card } },
      },
    }).map(({ message }) => message);
  expect(messagesOf({ effect: [{ repair: { amount: { fact: 'die' } } }] })).toEqual([
    '`die` is the result of a roll. Put a `roll` step before this one.',
  ]);
  const unpayable = expect.stringMatching(/^This can never be paid: `ore` is at most 5/);
  expect(messagesOf({ cost: { ore: 6 }, effect: gain })).toContainEqual(unpayable);
  expect(messagesOf({ effect: [{ pay: { ore: 6 }, else: gain }] })).toContainEqual(unpayable);
  expect(messagesOf({ cost: { ore: 5 }, effect: gain })).not.toContainEqual(unpayable);
});

test("a price in a ship's own stock is not held to a counter of the same name", () => {
  const counters = { shields: { per: 'campaign', max: 1 } };
  const cards = { dig: { deck: 'bonus', cost: { shields: 2 }, effect: gain } };
  const codes = problemsIn({ '/a.scenario.yaml': { game: 'space-borne', counters, cards } }).map(({ code }) => code);
  expect(codes).not.toContain('never-holds');
});
