import { expect, test } from 'vitest';
import { verdictOf } from '../../../support/card-text';
import { problemsIn } from '../../../support/files';

function verdict(text, rules) {
  const card = { deck: 'technology', text, ...(Array.isArray(rules) ? { effect: rules } : rules) };
  return verdictOf(problemsIn({ '/a.pack.yaml': { game: 'sector-survey', cards: { trial: card } } }));
}

const picked = (tile, verb, more = {}) => [{ pick: { tile, as: 'there' } }, { [verb]: { at: 'there', ...more } }];
const thisTurn = (rule, by) => [{ modify: { rule, by, until: 'turn-end' } }];
const on = (when, effect) => ({ abilities: [{ when, effect }] });
const raise = (stat, piece, amount = 1) => ({ [`upgrade-${stat}`]: { piece, amount } });
const draw = (amount) => [{ draw: { deck: 'technology', amount } }];

/** Each has true wordings, the effect that they describe, and effects that they do not. */
const CARDS = [
  {
    texts: ['Your Fighters get +1 Map.', 'Raise the Map of your Fighters by 1.', 'Each of your Fighters gains 1 Map.'],
    right: [{ 'upgrade-map': { piece: 'fighter' } }],
    wrong: [
      [{ 'upgrade-map': { piece: 'fighter', amount: 2 } }],
      [{ 'upgrade-move': { piece: 'fighter' } }],
      [{ 'upgrade-map': { piece: 'fighter', who: 'each-other' } }],
      [{ deploy: { piece: 'fighter' } }],
      [{ 'upgrade-map': { piece: 'fighter' } }, ...draw(1)],
    ],
  },
  {
    texts: ['Your Dreadnaughts get +2 Move.', 'Increase the speed of your Dreadnaughts by 2.'],
    right: [{ 'upgrade-move': { piece: 'dreadnaught', amount: 2 } }],
    wrong: [[{ 'upgrade-move': { piece: 'dreadnaught' } }], [{ 'upgrade-map': { piece: 'dreadnaught', amount: 2 } }]],
  },
  {
    texts: ['Deploy an Engineer to your Deployment Zone.', 'Put an Engineer in your Deployment Zone.'],
    right: [{ deploy: { piece: 'engineer' } }],
    wrong: [
      [{ deploy: { piece: 'engineer', amount: 2 } }],
      [{ deploy: { piece: 'fighter' } }],
      [{ 'upgrade-move': { piece: 'engineer' } }],
      [{ may: [{ deploy: { piece: 'engineer' } }] }],
    ],
  },
  {
    texts: ['Your Fighters get +1 Map. Your Engineers get +2 Move.'],
    right: [raise('map', 'fighter'), raise('move', 'engineer', 2)],
    wrong: [[raise('map', 'engineer'), raise('move', 'fighter', 2)]],
  },
  {
    texts: ['Deploy two Fighters.'],
    right: [{ deploy: { piece: 'fighter', amount: 2 } }],
    wrong: [[{ deploy: { piece: 'fighter' } }], [{ deploy: { piece: 'fighter', amount: 3 } }]],
  },
  {
    texts: ['Choose a revealed resource, then map it.', 'Map any revealed resource.'],
    right: picked('revealed-resource', 'map'),
    wrong: [picked('revealed-resource', 'remove-peg'), picked('hidden-resource', 'map')],
  },
  {
    texts: ['Choose a hidden resource and reveal it.', 'Turn over a hidden resource of your choice.'],
    right: picked('hidden-resource', 'reveal'),
    wrong: [picked('hidden-resource', 'map')],
  },
  {
    texts: ['Choose a revealed resource. Each other player removes their peg from it.'],
    right: picked('revealed-resource', 'remove-peg', { who: 'each-other' }),
    wrong: [picked('revealed-resource', 'remove-peg'), picked('revealed-resource', 'map', { who: 'each-other' })],
  },
  {
    texts: ['Choose any ship and recall it.'],
    right: picked('any-ship', 'recall'),
    wrong: [picked('any-ship', 'reveal'), picked('fighter', 'recall')],
  },
  {
    texts: ['Choose an empty square, then warp there.'],
    right: [{ pick: { tile: 'empty-square', as: 'there' } }, { warp: { to: 'there' } }],
    wrong: [picked('empty-square', 'recall')],
  },
  {
    texts: ['Your ships get +2 Move this turn.'],
    right: thisTurn('move-bonus', 2),
    wrong: [thisTurn('move-bonus', 1), thisTurn('move-bonus', -2), thisTurn('map-bonus', 2)],
  },
  {
    texts: ['When you scan a resource, draw 2 Technology cards.'],
    right: on('scan', draw(2)),
    wrong: [on('scan', draw(1))],
  },
];

test.each(CARDS.flatMap(({ texts, right }) => texts.map((text) => ({ text, right }))))(
  '$text is verified',
  ({ text, right }) => {
    expect(verdict(text, right)).toBe('agrees');
  },
);

const LIES = CARDS.flatMap(({ texts: [text], wrong }) => wrong.map((rules) => [text, JSON.stringify(rules)]));

test.each(LIES)('"%s" does not describe %s', (text, rules) => {
  expect(verdict(text, JSON.parse(rules))).toBe('mismatch');
});

test.each([
  ['Your Fighters get +1 Map.', [{ 'upgrade-map': { piece: 'engineer' } }]],
  ['When you scan a resource, draw 2 Technology cards.', on('deploy', draw(2))],
  ['When you scan a resource, draw 2 Technology cards.', on('map', draw(2))],
])('"%s" is not verified for another kind of piece or another moment', (text, rules) => {
  expect(['mismatch', 'unverified']).toContain(verdict(text, rules));
});

test('a text that lowers a number does not describe an Upgrade', () => {
  expect(verdict('Your Fighters get -1 Move.', [raise('move', 'fighter')])).toBe('mismatch');
});

test('one verb for two kinds is no mismatch', () => {
  const both = [raise('map', 'fighter'), raise('map', 'engineer')];
  expect(['agrees', 'unverified']).toContain(verdict('Your Fighters and Engineers get +1 Map.', both));
});
