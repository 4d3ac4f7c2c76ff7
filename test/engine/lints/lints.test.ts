import { describe, expect, test, vi } from 'vitest';
import { checkFile } from '../../../engine/content/check';
import { FILE_KINDS } from '../../../engine/content/files';
import { loadScenario } from '../../../engine/content/gate';
import { openTarget } from '../../../engine/content/targets';
import { LIMITS } from '../../../engine/core/limits';
import { wayOut } from '../../../engine/core/words';
import { lintProblems } from '../../../engine/lints';
import { filesIn, PACKAGE_ROOT, readFromDisk } from '../../../node/disk';
import { filesOf, PLAIN, problemsIn } from '../../support/files';
import { fixesOf } from '../../support/fixes';

vi.mock('../../../engine/core/words', { spy: true });

const file = (text) => `game: space-borne\n${text}\n`;
const lints = (text, path = '/a.scenario.yaml', more = {}) =>
  problemsIn({ [path]: file(text), ...more }).filter(({ code }) => !code.startsWith('text-'));
const effect = (steps) => `cards: { trial: { deck: bonus, effect: [${steps}] } }`;
const when = (condition, before = '') => effect(`${before}{ if: ${condition}, then: [refuel] }`);
const pins = (tiles) => `galaxy: { tiles: { ${tiles} } }`;
const NO_RYDER = 'players: [{ color: red, pilot: jack }, { color: blue, pilot: elvira }]';
const FEW_REDS = 'cards: { red: { count: 2 } }';
const ORE = 'counters: { ore: { per: player, max: 3 } }';

const scoring = (verb, goal, moment = 'round-end') => `${ORE}
abilities: [{ when: round-end, effect: [{ ${verb}: { red.ore: 1 } }] }]
goals: { rich: { outcome: won, when: ${moment}, ${goal} } }`;

const FOUND = [
  [pins('401: red-planet, 405: red-moon'), 'tiles-apart', '405', 'they are at 405 and 401'],
  [
    pins(
      '301: open-space, 401: red-planet, 402: milky-way, 424: small-asteroids, 501: open-space, 502: open-space, 530: open-space',
    ),
    'tiles-apart',
    '401',
    'no room',
  ],
  [pins('201: comet'), 'wrong-ring', '201', 'belongs in ring 3'],
  [pins('301: space-warp'), 'wrong-ring', '301', 'ring 2 or 4'],
  [pins('401: secret-satellite'), 'wrong-ring', '401', 'belongs in ring 5'],
  [FEW_REDS, 'unwinnable', '2', 'at least 4 cards of its colour, and the game has 2 red cards'],
  [`${NO_RYDER}\ncards: { red: { count: 4 } }`, 'unwinnable', '4', 'takes 5 cards'],
  [`${NO_RYDER}\nrules: { crystal-cards: 13 }`, 'unwinnable', '13', '12 red cards, 12 blue cards'],
  [`mode: rookie\n${NO_RYDER}\n${FEW_REDS}`, 'unwinnable', '2', '2 red cards'],
  ['cards: { green: null }', 'unwinnable', 'green', '0 green cards'],
  [when('{ fact: you.shields, above: 3, below: 2 }'), 'never-holds', '2', 'cannot be above 3 and below 2'],
  [when('{ all: [{ fact: round, above: 2 }, { all: [{ fact: round, below: 3 }] }] }'), 'never-holds', '3', 'above 2'],
  [when('{ fact: you.shields, below: 0 }'), 'never-holds', '0', 'never below 0'],
  [when('{ fact: die, above: 6 }', 'roll, '), 'never-holds', '6', 'runs from 1 to 6'],
  [
    when('{ any: [{ at: moon }, { fact: d, is: 5 }] }', '{ roll: { sides: 4, as: d } }, '),
    'never-holds',
    '5',
    '1 to 4',
  ],
  [`${ORE}\n${when('{ fact: you.ore, above: 3 }')}`, 'never-holds', '3', 'runs from 0 to 3'],
  [when('{ count: { player: any }, above: 4 }'), 'never-holds', '4', 'the count runs from 0 to 4'],
  [when('{ all: [{ at: planet }, { at: moon }] }'), 'never-holds', 'moon', 'no tile is both'],
  [when('{ all: [{ at: { ring: 2 } }, { at: { ring: 3 } }] }'), 'never-holds', '{ ring: 3 }', 'both ring 2'],
  [when('{ all: [{ fact: mode, is: pro }, { fact: mode, is: rookie }] }'), 'never-holds', 'rookie', 'cannot be both'],
  [when('{ all: [{ at: moon }, { not: { at: moon } }] }'), 'never-holds', 'not', 'its opposite'],
  [when('{ at: { ring: 6 } }'), 'never-holds', '6', 'past the rim'],
  [
    'goals: { crystals: { text: Five., if: { fact: delivered.size, above: 4 } } }',
    'never-holds',
    '4',
    'runs from 0 to 4',
  ],
  ['cards: { chart: { deck: coordinates, tags: [gren] } }', 'unmatched', 'gren', 'Did you mean `green`?'],
  [effect('{ pick: { card: { in: you.hand, tag: bleu } } }'), 'unmatched', 'bleu', 'Did you mean `blue`?'],
  [
    'abilities: [{ when: battle, if: { fact: event.enemy, is: mothership }, effect: [refuel] }]',
    'unmatched',
    'mothership',
    'Did you mean `mother-ship`?',
  ],
  [ORE, 'unused', 'ore', 'Nothing uses the counter'],
  [
    'tokens: { mine: { abilities: [{ when: rest-here, effect: [{ remove: { token: mine } }] }] } }',
    'unused',
    'mine',
    '`place`',
  ],
  ['decks: { finds: {} }\ncards: { gem: { deck: finds } }', 'unused', 'finds', '`draw`'],
  ['cards: { gem: { deck: bonus, count: 0 } }', 'unused', 'gem', '`count`'],
  ['tiles: { reef: { kind: hazard } }', 'unused', 'reef', 'Give it a `ring`'],
  ['goals: { crystals: { if: { fact: delivered.size, above: 1 } } }', 'stale-text', 'if', 'All four crystals'],
  ['goals: { late: { outcome: lost, if: { fact: round, below: 5 } } }', 'ends-at-once', 'if', '`late` ends the game'],
  ['goals: { soon: { outcome: won, when: turn-start } }', 'ends-at-once', 'when', 'before anyone has moved'],
  ['given: { delivered: [red, blue, green, yellow] }', 'ends-at-once', 'given', '`crystals` ends the game'],
  ['variant: family\ngoals: { crystals: null }', 'never-ends', 'crystals', 'no missions left'],
  [scoring('add', 'if: { fact: you.ore, above: 2 }'), 'too-soon', 'round-end', 'what they then add to `ore`'],
  [
    scoring('add', 'winners: { player: any, where: { fact: it.ore, above: 0 } }'),
    'too-soon',
    'round-end',
    'the next `round-start`',
  ],
  ['rules: { hand-limit: 7, fuel: 50 }', 'no-change', 'hand-limit', 'already `7`'],
  ['mode: pro\nrules: { refuel-at: [home] }', 'no-change', 'refuel-at', 'already'],
  ['tiles: { comet: { count: 1, ring: 3 } }', 'no-change', 'comet', 'already like this'],
  ['modes: { pro: { rules: { hit-zone: hole } } }', 'no-change', 'hit-zone', 'already `hole`'],
];

describe.each(FOUND)('%s', (text, code, on, words) => {
  test(`is one \`${code}\`, on its own characters`, () => {
    expect(lints(text)).toEqual([expect.objectContaining({ code, on, message: expect.stringContaining(words) })]);
  });

  test('can be allowed, and every fix leaves no problem', () => {
    const fixes = fixesOf(file(text));
    expect(fixes.at(-1).text).toContain(`# orrery: allow ${code}`);
    expect(fixes.flatMap(({ left }) => left)).toEqual([]);
  });
});

test.each([
  [pins('401: red-planet, 405: red-moon'), pins('401: red-planet, 402: red-moon')],
  [pins('401: red-planet, 502: red-moon'), pins('401: red-planet, 402: red-moon')],
  [pins('201: comet'), pins('301: comet')],
  [FEW_REDS, 'cards: { red: { count: 5 } }'],
  ['rules: { hand-limit: 7, fuel: 50 }', 'rules: { fuel: 50 }'],
  ['rules:\n  hand-limit: 7\nseed: 2', 'seed: 2'],
  ['cards: { a: { deck: bonus, tags: [gren] } }', 'cards: { a: { deck: bonus, tags: [green] } }'],
])('the first fix for %s', (text, fixed) => {
  expect(fixesOf(file(text))[0].text).toBe(file(fixed));
});

test.each([
  pins('401: red-planet'),
  pins('401: red-planet, 424: red-moon, 101: open-space'),
  'galaxy: { rings: 4, tiles: { 401: secret-satellite } }',
  `tiles: { comet: { ring: 2 } }\n${pins('201: comet')}`,
  'cards: { red: { count: 4 } }',
  `mode: rookie\n${FEW_REDS}`,
  `variant: family\n${FEW_REDS}`,
  `${FEW_REDS}\ngoals: { crystals: null }`,
  `${FEW_REDS}\ngoals: { crystals: { text: Three., if: { fact: delivered.size, above: 2 } } }`,
  'goals: { crystals: { if: { all: [{ fact: delivered.size, above: 3 }, { fact: round, below: 9 }] } } }',
  'goals: { black-hole: { if: { fact: stage, above: 3 } } }',
  `${FEW_REDS}\ngoals: { lasted: { outcome: won, if: { fact: round, above: 5 } } }`,
  `${FEW_REDS}\ngiven: { blue.carrying: [red] }`,
  `${FEW_REDS}\ngiven: { blue.hand: [red, red] }`,
  `${FEW_REDS}\nabilities: [{ modify: { rule: crystal-cards, by: -3 } }]`,
  'cards: { red: { count: 2 }, wild-coordinates: { count: 2 } }',
  `${FEW_REDS}\nplayers: [{ color: red, stickers: [skeleton-chart] }, { color: blue }]`,
  when('{ fact: you.fuel, above: 2, below: 3 }'),
  when('{ fact: you.shields, above: 4 }'),
  when('{ fact: die, above: 6 }', 'roll, { roll: 8 }, '),
  when('{ any: [{ at: planet }, { at: moon }] }'),
  when('{ all: [{ at: planet }, { at: red-planet }] }'),
  when('{ all: [{ fact: turn, is: you }, { fact: turn, is: red }] }'),
  when('{ all: [{ fact: you.at, is: comet }, { fact: you.at, is: 301 }] }'),
  when('{ all: [{ fact: red.shields, is: 0 }, { fact: blue.shields, is: 1 }] }'),
  `galaxy: { rings: 6 }\n${when('{ at: { ring: 6 } }')}`,
  `counters: { debt: { min: -5 } }\n${when('{ fact: debt, below: 0 }')}`,
  'x-draft: { if: { fact: round, above: 3, below: 2 } }',
  'cards: { a: { deck: bonus, tags: [weapon, rare] } }',
  `abilities: [{ when: battle, if: { fact: event.enemy, is: kraken }, effect: [refuel] }]\n${effect('{ battle: { enemy: kraken, target: far } }')}`,
  `${ORE}\ngoals: { rich: { outcome: won, if: { fact: you.ore, is: 3 } } }`,
  `${ORE}\ncards: { dig: { deck: bonus, text: Gain 1 ore. } }`,
  `${ORE}\ncards: { dig: { deck: bonus, cost: { ore: 1 } } }`,
  'counters: { saved: { per: campaign } }',
  'tokens: { whale: {} }\ngiven: { whale.at: 301 }',
  'tokens: { mine: {} }\ncards: { mine: { deck: bonus, effect: [{ place: { token: mine } }] } }',
  'decks: { finds: { hand: bonus } }\ncards: { gem: { deck: finds } }\ngiven: { red.bonus: [gem] }',
  `tiles: { reef: { kind: hazard } }\n${pins('101: reef')}`,
  'cards: { black-coffee: { count: 0 } }',
  'cards: { black-coffee: { deck: bonus, count: 3 } }',
  'mode: pro\nrules: { event-cards: 1 }',
  'rules: { hand-limit: 8 }\nmodes: { pro: { rules: { hand-limit: 7 } } }',
])('no false alarm: %s', (text) => {
  expect(lints(text)).toEqual([]);
});

test('an overfull ring is an error, by counts or by pins', () => {
  const six = [101, 102, 103, 104, 105, 106].map((place) => `${place}: open-space`).join(', ');
  for (const text of ['tiles: { comet: { count: 12 } }', `tiles: { comet: { ring: 1 } }\n${pins(six)}`]) {
    expect(lints(text)).toEqual([
      expect.objectContaining({ code: 'schema', message: expect.stringContaining('tiles are due') }),
    ]);
  }
});

describe('a pack', () => {
  const severities = (text) =>
    checkFile(filesOf({ '/a.pack.yaml': file(text) }), '/a.pack.yaml').flatMap(({ code, severity }) =>
      code.startsWith('text-') ? [] : severity,
    );

  test('gets only a note for what a scenario could put right', () => {
    expect([ORE, when('{ at: { ring: 6 } }'), FEW_REDS].map(severities)).toEqual([['info'], ['info'], ['warning']]);
  });

  test('changes something if it does so in any mode or variant', () => {
    expect(['rules: { fuel: 60 }', 'rules: { hand-limit: 7 }'].map(severities)).toEqual([[], ['warning']]);
  });

  test('is not judged by a scenario that uses a part of it, and may be undone there', () => {
    const pack = { '/b.pack.yaml': file(`${ORE}\nrules: { hand-limit: 9 }`) };
    expect(lints('packs: [./b.pack.yaml]\nrules: { hand-limit: 7 }', undefined, pack)).toEqual([]);
  });
});

test('an `allow` holds for its line and what is under it, and for its own codes alone', () => {
  const text = `# orrery: allow unused, wrong-ring (it has drifted)
galaxy:
  tiles:
    201: comet
    401: red-planet
    405: red-moon
rules:
  hand-limit: 7 # orrery: allow no-change
  actions: 4`;
  expect(lints(text).map(({ on }) => on)).toEqual(['405', 'actions']);
});

test('an `allow` may list any number of codes', () => {
  const codes = Array.from({ length: 200_000 }, (_, at) => `c${at}`);
  expect(lints(`# orrery: allow ${codes}, no-change\nrules:\n  hand-limit: 7`)).toEqual([]);
});

test('no near miss is looked for past the limit on problems', () => {
  const cards = Array.from({ length: 3 * LIMITS.problems }, (_, at) => {
    const query = `{ pick: { card: { in: you.hand, tag: sought-${at} } } }`;
    return `  c${at}: { deck: bonus, tags: [t${at}], effect: [${query}] }`;
  });
  const { assembled } = openTarget(filesOf({ '/a.pack.yaml': file(`cards:\n${cards.join('\n')}`) }), {
    path: '/a.pack.yaml',
  });
  vi.mocked(wayOut).mockClear();
  expect(lintProblems(assembled)).toHaveLength(LIMITS.problems);
  expect(wayOut).toHaveBeenCalledTimes(LIMITS.problems);
});

test('neither play nor a playtest’s patch is linted', () => {
  expect(loadScenario(filesOf({ '/a.scenario.yaml': file(FEW_REDS) }), '/a.scenario.yaml').problems).toEqual([]);
  const playtest = `scenario: ${PLAIN}\nplaytests: [{ with: { ${FEW_REDS}, ${pins('201: comet')} }, steps: [] }]`;
  expect(problemsIn({ '/a.playtest.yaml': playtest })).toEqual([]);
});

test.each(filesIn([`${PACKAGE_ROOT}/scenarios`], FILE_KINDS))('%s passes --strict', (path) => {
  const problems = checkFile(readFromDisk, path).filter(({ severity }) => severity !== 'info');
  expect(problems.map(({ span, message }) => `${span.line}: ${message}`)).toEqual([]);
});

test.each([
  scoring('set', 'if: { fact: you.ore, above: 0 }'),
  scoring('add', 'if: { fact: you.ore, above: 2 }', 'round-start'),
  scoring('add', 'if: { fact: round, is: 8 }'),
  'variant: family\ngoals: { crystals: null, late: { outcome: lost, if: { fact: round, above: 8 } } }',
  'variant: family\ngoals: { crystals: null, first: { outcome: won, when: deliver } }',
  `variant: family
counters: { saved: {} }
abilities: [{ when: deliver, effect: [{ add: { saved: 1 } }] }]
goals: { crystals: null, two: { outcome: won, if: { fact: saved, above: 1 } } }`,
  scoring('add', 'if: { fact: you.ore, above: 2 }').replace('red.ore: 1', 'red.ore: -1'),
  'goals: { crystals: null }',
])('an ending that works has no lint: %s', (text) => {
  expect(lints(text)).toEqual([]);
});

describe('a goal that is met at once', () => {
  const LATE = 'goals: { late: { outcome: lost, if: { fact: round, below: 5 } } }';
  const found = (...args) => lints(...args).filter(({ code }) => code === 'ends-at-once');
  const lines = (...args) => found(...args).map(({ line }) => line);

  test('is found in a variant, and in a pack, where it is only a note', () => {
    expect(lines(`variants: { coop: { ${LATE} } }`)).toEqual([2]);
    const packed = { '/late.pack.yaml': file(LATE) };
    expect(lines('given: { turn: red }\npacks: [./late.pack.yaml]', undefined, packed)).toEqual([3]);
    expect(checkFile(filesOf(packed), '/late.pack.yaml')).toMatchObject([{ code: 'ends-at-once', severity: 'info' }]);
  });

  test("is put down to `given` where that is what meets a pack's goal", () => {
    const packed = {
      '/ore.pack.yaml': file('counters: { ore: {} }\ngoals: { rich: { outcome: won, if: { fact: ore, above: 3 } } }'),
    };
    expect(lines('given: { ore: 4 }\npacks: [./ore.pack.yaml]', undefined, packed)).toEqual([2]);
  });

  test('is no fault if an answer in set-up avoids it', () => {
    const ransom = `counters: { ransom: {} }
abilities: [{ when: setup, effect: [{ pay: { shields: 1 }, else: [{ add: { ransom: 1 } }] }] }]
goals: { refused: { outcome: lost, if: { fact: ransom, above: 0 } } }`;
    expect(found(ransom)).toEqual([]);
  });

  test("is judged on the file's seed", () => {
    const roll = `counters: { luck: {} }
abilities: [{ when: setup, effect: [{ roll: 2 }, { set: { luck: { fact: die } } }] }]
goals: { unlucky: { outcome: lost, if: { fact: luck, is: 1 } } }`;
    const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => found(`seed: ${seed}\n${roll}`).length);
    expect(new Set(counts)).toEqual(new Set([0, 1]));
  });
});
