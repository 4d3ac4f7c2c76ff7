import { expect, test } from 'vitest';
import { decode, relativePath, resolvePath } from '../../../engine/content/files';
import { loadScenario } from '../../../engine/content/gate';
import { loadPlaytests } from '../../../engine/content/load-playtests';
import { allFacts } from '../../../engine/core/facts';
import { openTable } from '../../../engine/core/table';
import { filesOf, problemsIn, scenarioOf } from '../../support/files';

const game = 'space-borne';

test('packs load in order, once, and the scenario has the last word', () => {
  const { scenario } = loadScenario(
    filesOf({
      '/a.scenario.yaml': { game, packs: ['./one.pack.yaml', './two.pack.yaml'], rules: { actions: 9 } },
      '/one.pack.yaml': { game, packs: ['./core.pack.yaml'], rules: { fuel: 11, reserve: 11, actions: 1 } },
      '/two.pack.yaml': { game, packs: ['./core.pack.yaml'], rules: { reserve: 22 } },
      '/core.pack.yaml': { game, rules: { fuel: 5, shields: 7 } },
    }),
    '/a.scenario.yaml',
  );
  expect(scenario.printed).toMatchObject({ fuel: 11, reserve: 22, shields: 7, actions: 9, weapons: 4 });
});

test('mappings merge, lists replace and null removes', () => {
  const { program, tiles } = scenarioOf({
    cards: { red: { count: 3, tags: ['blue'] }, homesick: null },
    tiles: { comet: null },
  });
  expect(program.card('red')).toMatchObject({ deck: 'coordinates', count: 3, tags: ['blue'] });
  expect(program.cards.has('homesick')).toBe(false);
  expect(tiles.has('comet')).toBe(false);
});

test("a later layer's plain rule beats the base pack's mode", () => {
  expect(scenarioOf({ mode: 'pro' }).printed['black-hole-cards']).toBe(6);
  expect(scenarioOf({ mode: 'pro', rules: { 'black-hole-cards': 5 } }).printed['black-hole-cards']).toBe(5);
});

test('`with` replaces each given fact whole', () => {
  const scenario = { game, given: { pirates: { 301: 1 }, 'red.shields': 1 } };
  const files = filesOf({
    '/a.playtest.yaml': { scenario, playtests: [{ with: { given: { pirates: { 302: 2 } } }, steps: [] }] },
  });
  const facts = allFacts(openTable(loadPlaytests(files, '/a.playtest.yaml').playtests[0].load().scenario));
  expect([facts.pirates, facts['red.shields']]).toEqual([{ 302: 2 }, 1]);
});

test('`notes` and `x-*` are ignored, except where keys are ids', () => {
  const { program } = scenarioOf({
    'x-draft': { any: [null] },
    notes: 1,
    cards: { 'x-ray': { deck: 'bonus', 'x-art': 'a.png' }, notes: { deck: 'bonus' } },
  });
  expect(['x-ray', 'notes'].map((id) => program.card(id).deck)).toEqual(['bonus', 'bonus']);
});

test.each(['__proto__', 'constructor', 'toString'])('%s is an ordinary id', (id) => {
  const text = `game: space-borne\ncounters: { ${id}: { start: 3 } }\ndecks: { ${id}: {} }\ncards: { ${id}: { deck: ${id}, count: 2 } }\ngiven: { red.hand: [${id}] }`;
  const facts = new Map(Object.entries(allFacts(openTable(scenarioOf(text)))));
  expect([facts.get(id), facts.get(`decks.${id}`), facts.get('red.hand')]).toEqual([3, [id, id], [id]]);
});

const CLEAN = 'game: space-borne\nname: Café – “one”\nmode: rookie\nseed: 7\nrules: { fuel: 45, auto-deliver: true }\n';
test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${CLEAN}`)],
  ['CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['UTF-16, high byte first', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  ['document markers', Buffer.from(`---\n${CLEAN}...\n`)],
  [
    'quoted numbers and capitals',
    Buffer.from(CLEAN.replace('7', '"7"').replace('rookie', 'Rookie').replace('true', 'yes')),
  ],
  [
    'a merge',
    Buffer.from(
      CLEAN.replace('rules: { fuel: 45,', 'x-base: &base { fuel: 45, auto-deliver: false }\nrules: { <<: *base,'),
    ),
  ],
])('a file with %s reads as the clean one', (_, bytes) => {
  const { name, mode, seed, printed } = scenarioOf(decode(bytes));
  expect([name, mode, seed, printed.fuel, printed['auto-deliver']]).toEqual(['Café – “one”', 'rookie', 7, 45, true]);
});

test.each([
  ['/a/b/c.scenario.yaml', '..\\d\\e.pack.yaml', '/a/d/e.pack.yaml', '../d/e.pack.yaml'],
  ['/a/c.scenario.yaml', '//share/e.pack.yaml', '/share/e.pack.yaml', '../share/e.pack.yaml'],
  ['C:/a/c.scenario.yaml', 'e.pack.yaml', 'C:/a/e.pack.yaml', './e.pack.yaml'],
  ['C:/a/c.scenario.yaml', 'D:\\e.pack.yaml', 'D:/e.pack.yaml', 'D:/e.pack.yaml'],
  ['/a/c.scenario.yaml', 'orrery:../../game/base', 'orrery:game/base.pack.yaml', 'orrery:game/base'],
])('from %s, %s is %s', (from, written, path, back) => {
  expect(resolvePath(from, written, 'pack')).toBe(path);
  expect(relativePath(from, path)).toBe(back);
});

test('a removal that strands a name in a bundled file is reported where it is written', () => {
  const problems = problemsIn({ '/a.pack.yaml': 'game: firefly\ncards:\n  magpie-drive: null\n' });
  expect(problems).toMatchObject([{ file: '/a.pack.yaml', line: 3, code: 'unknown-id' }]);
  expect(problems[0].message).toMatch(/^`magpie-drive` is still named in base.pack.yaml:\d+\. Patch/);
});
