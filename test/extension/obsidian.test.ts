// The Obsidian plugin's folder, and the parts of it that need no app.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { baseName, blockPath, kindOf, noteOf, resolvePath, stemOf } from '../../engine/content/files';
import { followed } from '../../extension/obsidian/blocks';
import { fencesIn } from '../../extension/obsidian/fences';
import { Memory } from '../../extension/obsidian/memory';
import { kindIn, nameIn, pathsFor } from '../../extension/obsidian/naming';
import { problemsIn } from '../support/files';

const read = (path) => readFileSync(path, 'utf8');
const built = (name) => read(`dist/obsidian/${name}`);

test("the manifest keeps the directory's rules", () => {
  const { id, name, version, description, minAppVersion, author, isDesktopOnly } = JSON.parse(built('manifest.json'));
  expect(id).toMatch(/^[a-z-]+$/);
  expect(`${id} ${name} ${description}`).not.toMatch(/obsidian|plugin/i);
  expect(description).toMatch(/^[\w ,]{1,249}\.$/);
  expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  expect([version, author, isDesktopOnly]).toEqual([JSON.parse(read('package.json')).version, 'Orrery', false]);
  expect(JSON.parse(built('versions.json'))).toEqual({ [version]: minAppVersion });
  expect(built('LICENSE.txt')).toMatch(/^Orrery.*matter-js.*preact.*SIL OPEN FONT LICENSE.*yaml/is);
});

test('main.js needs no Node, compiles no code, calls no server, and is small enough for Obsidian Sync', () => {
  const code = built('main.js');
  expect([...new Set(code.match(/\brequire\([^)]*\)/g))]).toEqual(['require("obsidian")']);
  expect(code.match(/\b(process\.env|Buffer\.|__dirname|new Function|eval\(|fetch\(|XMLHttpRequest|import\()/g)).toBe(
    null,
  );
  expect(statSync('dist/obsidian/main.js').size).toBeLessThan(5_000_000);
  expect(!/\(\?<[=!]/.test(code) || read('docs/obsidian.md').includes('iOS 16.4')).toBe(true);
});

test('the source has nothing that a review flags, and every style is scoped to a table', () => {
  const source = readdirSync('extension/obsidian').map((name) => read(`extension/obsidian/${name}`));
  const flagged =
    /innerHTML|outerHTML|window\.app|hotkeys:|detachLeavesOfType|!important|console\.|El\('(style|script)/g;
  expect(source.join('\n').match(flagged)).toBe(null);
  const selectors = built('styles.css').match(/^.*\{$/gm);
  expect([selectors.length > 0, selectors.filter((each) => !each.includes('.orrery-'))]).toEqual([true, []]);
});

test.each([
  ['a plain block', 'a\n```orrery\nx: 1\n  y\n```\nb', [[2, 'x: 1\n  y']]],
  ['CRLF and tildes', 'a\r\n~~~orrery\r\nx\r\n~~~\r\n', [[2, 'x']]],
  ['a callout', '> [!tip]\n> ```orrery\n> x:\n>   y\n>\n> ```', [[2, 'x:\n  y\n']]],
  [
    'a callout in a callout, left open',
    '> > ```orrery\n> > x\n\n```orrery\ny',
    [
      [1, 'x'],
      [4, 'y'],
    ],
  ],
  [
    'a list',
    '1. ```orrery\n   x:\n     y\n   ```\n\t```orrery\n\tz\n\t```',
    [
      [1, 'x:\n  y'],
      [5, 'z'],
    ],
  ],
  ['an example inside another block', '````md\n```orrery\nx\n```\n````\n```orrery\n```', [[6, '']]],
  ['code within a line', '```orrery``` is the name.\n```orrery-like\nx\n```', []],
])('blocks are found at their lines: %s', (_, note, found) => {
  expect(fencesIn(note).map(({ line, text }) => [line, text])).toEqual(found);
});

test.each([
  ['an edit', ['A B', 'A b'], [1, 2]],
  ['edits of both', ['A B', 'a b'], [1, 2]],
  ['a new block above', ['A B', 'N A B'], [3, 1, 2]],
  ['a swap', ['A B', 'B A'], [2, 1]],
  ['an edit of the first twin', ['A A', 'a A'], [1, 2]],
  ['an edit of the second twin', ['A A', 'A a'], [1, 2]],
  ['a copy', ['A B', 'A B A'], [1, 2, 3]],
  ['a cut and a paste', ['A B C', 'B C', 'B C A'], [2, 3, 1]],
  ['a deletion, and later a new block', ['A B', 'A', 'A N'], [1, 3]],
])('a block keeps its game through %s', (_, versions, numbers) => {
  let blocks = [];
  for (const version of versions) {
    blocks = followed(
      blocks,
      version.split(' ').map((text, line) => ({ text, line })),
    );
    for (const block of blocks) block.games.scenario = { games: {} };
  }
  expect(blocks.filter(({ line }) => line !== undefined).map(({ number }) => number)).toEqual(numbers);
});

test.each([
  ['games/a.scenario.yaml', { file: 'games/a.scenario.yaml', isWikilink: false }],
  ['# Ours\n\n./my game # the new one\n', { file: './my game', isWikilink: false }],
  ['orrery:firefly/standard', { file: 'orrery:firefly/standard', isWikilink: false }],
  ['scenario: "[[a]]"', { file: 'a', isWikilink: true }],
  ['![[a.playtest.yaml#Red: wins|this]]', { file: 'a.playtest.yaml', isWikilink: true, playtest: 'Red: wins' }],
  ['[this](my%20game.scenario.yaml)', { file: 'my game.scenario.yaml', isWikilink: false }],
  ['[this](100%.scenario.yaml)', { file: '100%.scenario.yaml', isWikilink: false }],
  ['', { file: '', isWikilink: false }],
  ['game: firefly', undefined],
  ['game:', undefined],
  ['{"game":"firefly"}', undefined],
  ['scenario: a\nplaytests: []', undefined],
])('the block %j names %j', (text, name) => {
  expect(nameIn(text)).toEqual(name);
});

test('a block is a playtest only if it says so, and a path never leaves the vault', () => {
  const texts = [
    'game: firefly\nnotes: playtests: none',
    'playtests:\n',
    'scenario:\n  game: x',
    '{ scenario: a, playtests: [] }',
  ];
  expect(texts.map(kindIn)).toEqual(['scenario', 'playtest', 'playtest', 'playtest']);
  const paths = (name) => pathsFor(name, '/notes/Ideas.md');
  expect(paths('a.pack.yaml').slice(0, 1)).toEqual(['/notes/a.pack.yaml']);
  expect(paths('a')).toEqual(expect.arrayContaining(['/notes/a.scenario.yaml', '/a.playtest.yml']));
  expect(paths('../../../a.pack.yaml')[0]).toBe('/a.pack.yaml');
  expect(paths('Other.md')).not.toContain('/notes/Other.md');
});

test("a block's text goes by its note's name, and names files from its folder", () => {
  const path = blockPath('/a/Ideas.md', 2, 'playtest');
  expect([
    kindOf(path),
    noteOf(path),
    baseName(path),
    stemOf(path),
    resolvePath(path, './b.pack.yaml', 'pack'),
  ]).toEqual(['playtest', '/a/Ideas.md', 'Ideas.md', 'Ideas-2', '/a/b.pack.yaml']);
  expect(noteOf('/a/take #2.scenario.yaml')).toBe(undefined);
});

test("the manual's block has no problems", () => {
  const [, example] = /```orrery\n(.*?)```/s.exec(read('docs/obsidian.md'));
  expect(problemsIn({ [blockPath('/Ideas.md', 1, kindIn(example))]: example })).toEqual([]);
});

test('spoilt memory is left out, a rename takes games along, and only the latest hundred are kept', () => {
  vi.stubGlobal('window', globalThis);
  const kept = { games: {} };
  const sound = [{ number: 4, text: 'a', line: 1, file: '/x/a.pack.yaml', games: { '/x/a.pack.yaml': kept } }];
  const saves = [];
  const memory = new Memory({ panes: { a: 1 }, notes: { '/x/A.md': sound, '/B.md': [null] } }, (data) =>
    saves.push(data),
  );
  memory.renamed('/x', '/y');
  for (let game = 0; game <= 100; game++) memory.keep(memory.panes, `/${game}`, kept);
  memory.close();
  expect(saves.map(({ notes }) => notes)).toEqual([
    { '/y/A.md': [{ number: 4, text: 'a', line: 1, file: '/y/a.pack.yaml', games: { '/y/a.pack.yaml': kept } }] },
  ]);
  expect(Object.keys(saves[0].panes)).toEqual(Array.from({ length: 100 }, (_, game) => `/${game + 1}`));
});

test('a spoilt game is left out, and the games beside it stay', () => {
  const game = (steps, more) => ({ branches: [{ name: 'Main line', steps }], current: 0, place: 0, ...more });
  const sound = game(['end-turn', { flick: { velocity: [0, 100] } }, { set: { 'red.shields': 1 } }, { note: 'Odd.' }]);
  const spoilt = [game([null]), game([{ flick: 'far' }]), game(5), game([], { current: 1 }), game([], { place: 'x' })];
  const kept = { index: 'x', key: 'sound', preferences: { view: 'none' }, games: { ...spoilt, sound } };
  const memory = new Memory({ panes: { a: kept, b: null } }, () => undefined);
  expect(memory.panes).toEqual({ a: { key: 'sound', games: { sound } } });
});

test('a note that is taken away and brought back has its games, and another of its name does not', () => {
  vi.stubGlobal('window', globalThis);
  const memory = new Memory({}, () => undefined);
  const gamesOf = (note, text) => memory.blocksOf(note, `\`\`\`orrery\n${text}\n\`\`\``)[0].games;
  memory.keep(gamesOf('/B.md', 'b'), 'b', { games: {} });
  memory.keep(gamesOf('/A.md', 'a'), 'a', { games: {} });
  memory.deleted('/A.md');
  expect(gamesOf('/A.md', 'a')).toHaveProperty('a');
  memory.deleted('/A.md');
  expect(gamesOf('/A.md', 'new')).toEqual({});
  memory.deleted('/A.md');
  memory.renamed('/B.md', '/A.md');
  expect(gamesOf('/A.md', 'b')).toHaveProperty('b');
  memory.close();
});
