import { describe, expect, test } from 'vitest';
import { PLAIN, problemsIn } from '../../support/files';

const scenario = (text) => problemsIn({ '/a.scenario.yaml': `game: space-borne\n${text}\n` });
const card = (text) => `cards:\n  trial:\n    deck: bonus\n    ${text}`;
const steps = (text) =>
  problemsIn({ '/a.playtest.yaml': `scenario: ${PLAIN}\nplaytests:\n  - name: A\n    steps:\n      - ${text}\n` });

describe('one mistake gives one problem, on its own characters', () => {
  test.each([
    ['galaxy: { tiles: { 301: commet } }', 'unknown-id', 'commet', 'Unknown tile `commet`. Did you mean `comet`?'],
    ['galaxy: { tiles: { 319: comet } }', 'unknown-id', '319', 'Ring 3 runs from 301 to 318.'],
    ['galaxy: { tiles: { 601: comet } }', 'unknown-id', '601', 'past the rim'],
    ['galaxy: { tiles: { 401: red-planet, 405: red-planet } }', 'schema', 'red-planet', 'Remove one of its pins.'],
    ['mode: roookie', 'schema', 'roookie', 'Did you mean `rookie`?'],
    ['plyers: 2', 'schema', 'plyers', 'Did you mean `players`?'],
    ['seed: -1', 'schema', '-1', 'at least 0'],
    ['seed:', 'schema', 'seed', 'has no value'],
    ['format: 2', 'schema', '2', 'Update Orrery'],
    ['players: [{ color: red }, { color: rde }]\ngiven: { red.shields: 1 }', 'schema', 'rde', 'Did you mean `red`?'],
    ['players: [{ color: red }, { color: red }]', 'schema', 'red', 'Two seats are red.'],
    ['players: [{ color: red, pilot: jak }, { color: blue }]', 'unknown-id', 'jak', 'Did you mean `jack`?'],
    ['players: 2\ngiven: { green.shields: 1 }', 'unknown-id', 'green.shields', 'Nobody plays green'],
    ['given: { red.sheilds: 1 }', 'unknown-id', 'red.sheilds', 'Did you mean `red.shields`?'],
    ['given: { red.hand: [red, blu] }', 'unknown-id', 'blu', 'Did you mean `blue`?'],
    ['given: { red.at: small-asteroids }', 'unknown-id', 'small-asteroids', 'occurs more than once'],
    ['given: { outcome: won }', 'schema', 'outcome', 'cannot be set'],
    ['given: { stage: 2, red.at: 101 }', 'setup', 'red.at', 'no tile at 101 any more'],
    ['rules: { hand-limt: 8 }', 'schema', 'hand-limt', 'Unknown setting `hand-limt`. Did you mean `hand-limit`?'],
    ['rules: { hand-limit: lots }', 'schema', 'lots', 'must be a whole number'],
    ['rules: { hand-limit: null }', 'schema', 'hand-limit', 'cannot be removed'],
    ['tiles: { commet: null }', 'unknown-id', 'commet', 'Did you mean `comet`?'],
    ['tiles: { commet: { count: 2 } }', 'schema', 'commet', 'did you mean to patch `comet`?'],
    ['tiles: { comet: { count: 15 } }', 'schema', 'comet', 'Ring 3 has 18 places'],
    ['cards: { red: { deck: bonus } }', 'schema', 'bonus', 'cannot move it'],
    ['cards: { Big Gun: { deck: bonus } }', 'schema', 'Big Gun', '`big-gun`'],
    ['cards: { trial: { dekc: bonus } }', 'schema', 'dekc', 'Did you mean `deck`?'],
    ['cards: { commet: { deck: pirates } }', 'unknown-id', 'commet', 'Did you mean `comet`?'],
    ['card: { trial: { deck: bonus } }\ngiven: { red.bonus: [trial] }', 'schema', 'card', 'Did you mean `cards`?'],
    ['counters: { shields: { per: player } }', 'schema', 'shields', 'already a fact'],
    [card('effect: [{ repiar: 2 }]'), 'schema', 'repiar', 'Unknown verb `repiar`. Did you mean `repair`?'],
    [card('effect: { repair: 2 }'), 'schema', '{ repair: 2 }', 'must be a list'],
    [card('effect: [{ repair: 2, reload: 1 }]'), 'schema', 'reload', 'A step has one verb'],
    [card('effect: [repair]'), 'schema', 'repair', 'needs more'],
    [card('effect: [cancel]'), 'schema', 'cancel', 'only in an interrupt'],
    [card('effect: [{ draw: { dek: bonus } }]'), 'schema', 'dek', 'Did you mean `deck`?'],
    [card('effect: [{ draw: { deck: bonsu } }]'), 'unknown-id', 'bonsu', 'Did you mean `bonus`?'],
    [card('effect: [{ if: { at: plnet }, then: [refuel] }]'), 'unknown-id', 'plnet', 'Did you mean `planet`?'],
    [card('effect: [{ if: { at: planet } }]'), 'schema', 'if', 'needs `then` or `else`'],
    [
      card('effect: [{ if: { fact: you.sheilds, is: 0 }, then: [refuel] }]'),
      'unknown-id',
      'you.sheilds',
      'Did you mean `you.shields`?',
    ],
    [card('effect: [{ if: { fact: you.hand, above: 1 }, then: [refuel] }]'), 'schema', 'above', '`.size`'],
    [
      card('effect: [{ damage: { amount: { fact: pirates.size } } }]'),
      'unknown-id',
      'pirates.size',
      '`count` gives a total',
    ],
    [
      card('effect: [{ damage: { amount: { fact: you.shields.size } } }]'),
      'unknown-id',
      'you.shields.size',
      '`you.shields` is not a list',
    ],
    [
      card('effect: [{ warp: { to: there } }, { pick: { tile: {}, as: there } }]'),
      'unknown-id',
      'there',
      'Unknown place `there`',
    ],
    [card('effect: [{ damage: { amount: { fact: event.amount } } }]'), 'unknown-id', 'event.amount', 'needs an event'],
    [card('effect: [{ modify: { rule: hand-limit, to: many } }]'), 'schema', 'many', 'must be a whole number'],
    [card('effect: [{ modify: { rule: tile-size, by: 5 } }]'), 'schema', 'tile-size', 'cannot change during a game'],
    [card('cost: { sheilds: 1 }'), 'unknown-id', 'sheilds', 'Did you mean `shields`?'],
    [
      'abilities: [{ before: damge, effect: [{ add: { event.amount: 1 } }] }]',
      'unknown-id',
      'damge',
      'Did you mean `damage`?',
    ],
    [
      'abilities: [{ when: land, if: { fact: round, above: { roll: 6 } }, effect: [refuel] }]',
      'schema',
      'roll',
      'Use a `roll` step',
    ],
    [card('text: Choose one: repair or reload'), 'syntax', 'Choose one: repair or reload', 'Put the text in quotes'],
    ['rules:\n\tfuel: 1', 'syntax', '\t', 'tabs'],
    [card('text: Take card #1 now'), 'syntax', 'Take card', 'cuts this text short'],
    [card('text: "Boom" he said'), 'syntax', 'he said', 'in quotes as a whole'],
    ['seed:\u00a02', 'syntax', '\u00a0', 'no-break space'],
    [card('effect: [repair 1]'), 'unknown-id', 'repair 1', 'Write `repair: 1`.'],
    [card('effect: [{ damage: { roll: 6 } }]'), 'schema', 'roll', '{amount: {roll: ...}}'],
    [
      card('effect: [{ modify: { rule: fuel, by: 1 }, until: turn-end }]'),
      'schema',
      'until',
      'belongs inside `modify`',
    ],
    [
      card('effect: [{ modify: { rule: fuel, by: 1, until: end-of-turn } }]'),
      'unknown-id',
      'end-of-turn',
      'Did you mean `turn-end`?',
    ],
    [card('effect: [{ modify: { rule: pilots, by: 1 } }]'), 'no-effect', 'pilots', 'only counts in set-up'],
    [card('effect: [{ if: { at: moon } }, { then: [refuel] }]'), 'schema', 'then', 'same step as its verb'],
    [card('effect: [{ if: { at: moon, then: [refuel] } }]'), 'schema', 'then', 'beside its verb'],
    [card('cost: { shields: -1 }'), 'schema', '-1', 'cannot be negative'],
    [`counters: { ore: {} }\n${card('effect: [{ add: { you.ore: 1 } }]')}`, 'unknown-id', 'you.ore', '`per: game`'],
    [card('play: { if: { fact: question, is: turn } }'), 'unknown-id', 'question', 'only for playtests'],
    [card('effect: [{ add: { pirates.here: 1 } }]'), 'schema', 'pirates.here', 'Use `place`'],
    [card('effect: [{ reorder: { deck: bonus, amount: { roll: 6 } } }]'), 'schema', 'roll', 'Use a `roll` step'],
    ['goals: { early: { outcome: won, when: setup } }', 'schema', 'setup', 'before it begins'],
    [card('effect: [{ if: you.landed, then: [refuel] }]'), 'schema', 'you.landed', '`{ fact: you.landed, is: true }`'],
    [card('effect: [{ if: { fact: you.landed }, then: [refuel] }]'), 'schema', 'fact', 'Add `is: true` or'],
    [card('effect: [{ if: { fact: you.shields }, then: [refuel] }]'), 'schema', 'fact', '`above` or `below` beside it'],
    [card('effect:\n      - gain-fuel: 1,000'), 'schema', '1,000', 'Write `1000`.'],
    [card('effect: [{ gain-fuel: $20 }]'), 'schema', '$20', 'Write `20`.'],
    ['players: [red, blue]', 'schema', 'red', 'Its keys are `color`'],
    ['tokens: { mine: {} }\ngalaxy: { tiles: { 301: mine } }', 'unknown-id', 'mine', 'given: {tokens.mine: [PLACE]}'],
    ['galaxy: { tiles: { comet: 301 } }', 'unknown-id', 'comet', 'pinned by the number'],
    [
      'abilities: [{ when: rest-here, if: { fact: event.zone, is: coer }, effect: [refuel] }]',
      'unknown-id',
      'coer',
      'Did you mean `core`?',
    ],
    [
      'unlocks: [{ if: { fact: campaign.wins, above: 0 }, packs: [./gone.pack.yaml] }]',
      'file',
      './gone.pack.yaml',
      'does not exist',
    ],
    ['name: A\nname: B', 'syntax', 'name', 'written twice'],
    ['galaxy: { tiles: { 401: comet, "401": comet } }', 'syntax', '"401"', 'written twice'],
    ['packs: [./a.pack.yaml\nseed: 2', 'syntax', '[', 'never closed'],
    ['---\ngame: space-borne', 'syntax', '---', 'second document'],
    ['given: *start', 'syntax', '*start', 'No anchor'],
    ['packs: [./gone.pack.yaml]', 'file', './gone.pack.yaml', 'does not exist'],
    ['packs: [old/gone.pack.yaml]', 'file', 'old/gone.pack.yaml', '`old/gone.pack.yaml` does not exist'],
  ])('%s', (text, code, on, words) => {
    expect(scenario(text)).toEqual([expect.objectContaining({ code, on, message: expect.stringContaining(words) })]);
  });

  test.each([
    ['end-trun', 'end-trun', 'Did you mean `end-turn`?'],
    ['refuse: reloda', 'reloda', 'Did you mean `reload`?'],
    ['refuse: { play: spare-platng }', 'spare-platng', 'Did you mean `spare-plating`?'],
    ['expect: { red.fule: 1 }', 'red.fule', 'Did you mean `red.fuel`?'],
    ['flick: { to: comet }', 'comet', 'not in this galaxy'],
    ['flick: { seconds: 2 }', 'flick', 'needs `velocity` or `to`'],
    ['{ end-turn: true, by: green }', 'green', 'Nobody plays green'],
    ['use: jak', 'jak', 'Unknown ability'],
  ])('the step %s', (text, on, words) => {
    expect(steps(text)).toEqual([expect.objectContaining({ on, line: 5, message: expect.stringContaining(words) })]);
  });
});

test('a mistake in a pack is reported in the pack', () => {
  const problems = problemsIn({
    '/games/a.scenario.yaml': 'game: space-borne\npacks: [../packs/b.pack.yaml]\ngiven: { red.bonus: [trial] }',
    '/packs/b.pack.yaml': `game: space-borne\n${card('effect: [{ warp: { to: hom } }]')}`,
  });
  expect(problems).toEqual([expect.objectContaining({ file: '/packs/b.pack.yaml', line: 5, on: 'hom' })]);
});

test('separate mistakes are all reported at once', () => {
  const problems = scenario(`${card('effect: [{ repiar: 1 }, { draw: { deck: bonsu } }]')}\ngiven: { red.fule: 1 }`);
  expect(problems.map(({ on }) => on)).toEqual(['repiar', 'bonsu', 'red.fule']);
});

test('an unknown game is named, with the nearest', () => {
  expect(problemsIn({ '/a.scenario.yaml': 'game: spaceborn' })[0].message).toBe(
    'Unknown game `spaceborn`. Did you mean `space-borne`?',
  );
});

test.each([
  'game: {}',
  `game: space-borne\n${card('effect: [{ modify: { rule: {}, by: 1 } }]')}`,
  `game: space-borne\n${card('effect: [{ roll: { as: {} } }]')}`,
])('a mapping where a word belongs is a plain mistake: %s', (text) => {
  expect(problemsIn({ '/a.pack.yaml': text })).toEqual([expect.objectContaining({ code: 'schema', on: '{}' })]);
});
