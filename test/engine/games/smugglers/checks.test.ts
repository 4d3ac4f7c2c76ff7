import { expect, test } from 'vitest';
import { loadScenario } from '../../../../engine/content/gate';
import { filesOf, problemsIn } from '../../../support/files';

const problemsOf = (text) => problemsIn({ '/a.scenario.yaml': `game: smugglers\n${text}\n` });
const card = (keys) => `cards: { odd: { deck: destiny, ${keys} } }`;

test.each([
  ['players: 5', '5', /4/],
  ['players: [{ color: red }, { color: red }]', 'red', /Two seats are red/],
  ['board: { start: g43 }', 'g43', /Did you mean `G-043`/],
  ['board: { tiles: { N-043: nebula } }', 'N-043', /off the board, which runs from A-037 to M-049/],
  ['board: { planets: { B-040: arden } }', 'arden', /already on F-041/],
  ['board: { tiles: { B-040: wormhole-2 } }', 'wormhole-2', /Wormhole 2 is already on L-038/],
  ['tiles: { nebula: { number: 6 } }', 'number', /Only a wormhole/],
  ['goods: { hull: { price: 5 } }', 'hull', /already a fact/],
  ['goods: { gems: { hue: 5 } }', 'gems', /either a `price` or a `run`/],
  ['goods: { gems: { run: { to: brix, becomes: brix-weapons } } }', 'brix-weapons', /becomes a plain good/],
  ['planets: { arden: { buys: [brix-weapons] } }', 'brix-weapons', /delivered, not sold/],
  ['planets: { arden: { port: lrge } }', 'lrge', /large/],
  ['rules: { customs-table: [pased] }', 'pased', /passed/],
  [card('tags: [friend, equipment]'), '[friend, equipment]', /A card is of one kind/],
  ['given: { red.equipment: [pilot] }', 'pilot', /not tagged `equipment`/],
  ['given: { slots: [brix] }', /slots|brix/, /no Planet card/],
  ['players: 2\ngiven: { green.credits: 5 }', /green/, /green/],
])('%s is an error, at the words to change', (text, on, message) => {
  const [first, ...rest] = problemsOf(text);
  expect(first).toMatchObject({ file: '/a.scenario.yaml', message: expect.stringMatching(message) });
  expect(first.on).toMatch(on);
  expect(rest).toEqual([]);
});

test.each([
  ['board: null', /board cannot be removed/],
  ['decks: { destiny: null }\ncards: null', /cannot be removed/],
])('%s is refused', (text, message) => {
  expect(problemsOf(text).map((problem) => problem.message)).toContainEqual(expect.stringMatching(message));
});

const NO_SHORT_CUTS = 'board: { tiles: { B-038: null, B-048: null, E-046: null, G-045: null, I-040: null } }';

test.each([
  ['rules: { run-size: 11 }', 'unwinnable', /no ship can have over 10 Pods/],
  ['rules: { customs-table: [fined] }', 'unwinnable', /no roll passes the Customs of Koroth/],
  ['planets: { brix: { sells: [] } }', 'unwinnable', /no planet on the board sells it/],
  ['board: { planets: { M-043: null } }', 'unwinnable', /Koroth has no sector/],
  [`rules: { run-turns: 1 }\n${NO_SHORT_CUTS}`, 'unwinnable', /too far for 1 turn at Lightspeed 10/],
  ['goods: { gems: { price: 9 } }\nplanets: { arden: { sells: [gems] } }', 'unmatched', /no planet on the board buys/],
  ['tiles: { wormhole-5: { number: 7 } }', 'never-holds', /No die shows 7/],
  [card('tags: [spaceship], effect: [{ damage: 1 }]'), 'no-effect', /never fights/],
  [card('cost: { credits: 5 }, effect: [{ repair: 1 }]'), 'no-effect', /acts when drawn/],
  ['planets: { nowhere: { port: small } }', 'unused', /board.planets/],
])('%s is linted as %s', (text, code, message) => {
  expect(problemsOf(text)).toContainEqual(
    expect.objectContaining({ file: '/a.scenario.yaml', code, message: expect.stringMatching(message) }),
  );
});

test.each([
  'rules: { run-turns: 1 }',
  'rules: { run-size: 11 }\ngoals: { koroth-run: null }',
  `rules: { run-size: 11 }\n${card('tags: [equipment], abilities: [{ modify: { rule: pods-bonus, by: 1 } }]')}`,
  'rules: { die-sides: 8 }\ntiles: { wormhole-5: { number: 7 } }',
])('%s is no mistake', (text) => {
  expect(problemsOf(text)).toEqual([]);
});

test('a smaller board drops what the base pack has beyond its edge, and asks only for a start', () => {
  const small = 'game: smugglers\nboard: { columns: 5, rows: 5 }';
  expect(problemsIn({ '/a.scenario.yaml': small })).toMatchObject([
    { line: 2, message: expect.stringContaining('Give it a `start`') },
  ]);
  const moved = small.replace('rows: 5', 'rows: 5, start: A-037, planets: { A-038: brix, E-041: koroth }');
  const { scenario } = loadScenario(filesOf({ '/a.scenario.yaml': moved }), '/a.scenario.yaml');
  expect([[...scenario.sites.keys()].sort(), [...scenario.laid.keys()]]).toEqual([
    ['A-038', 'C-040', 'E-041'],
    ['B-038'],
  ]);
});
