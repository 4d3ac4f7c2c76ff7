// Files that the first release wrote. Every later one must open them, whole. See docs/compatibility.md.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openTarget } from '../../engine/content/targets';
import { replay } from '../../engine/core/playthrough';
import { Memory } from '../../extension/obsidian/memory';
import { readFromDisk } from '../../node/disk';
import { unshelve } from '../../webview/offline/notebook';
import { Store } from '../../webview/state/store';
import { orrery } from '../support/command';
import { folderWith } from '../support/files';

const FOLDER = resolve('test/format-1/files');
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const run = (...args) => orrery(FOLDER, ...args, '--json').json;
const SMUGGLERS = 'orrery:smugglers/standard.scenario.yaml';

test('no file has been edited, removed or left unguarded: mend the code, never these', () => {
  const sums = readdirSync(FOLDER, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => statSync(`${FOLDER}/${name}`).isFile())
    .map((name) => `${createHash('sha256').update(read(name)).digest('hex')}  files/${name}`);
  expect(sums.sort()).toEqual(readFileSync('test/format-1/files.sha256', 'utf8').trim().split('\n').sort());
});

test('every saved game replays to the same end, fact for fact', () => {
  const { passed, results } = run('test', '.');
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
  expect(passed).toBe(28);
});

test('no file has an error, and a waiver still holds', () => {
  const { problems } = run('check', '.');
  expect(problems.filter(({ severity, code }) => severity === 'error' || code === 'text-mismatch')).toEqual([]);
});

test('the campaign remembers its games, stickers and counters, and sets the same table next', () => {
  const sheet = run('campaign', 'show', 'thursdays.campaign.yaml');
  expect(sheet.games).toMatchObject([
    { outcome: 'won', general: 'North', sticker: 'whale-oil' },
    { outcome: 'lost' },
    { outcome: 'won', general: 'North', sticker: 'home-banner' },
    { outcome: 'won', general: 'North', sticker: 'grave-marker' },
  ]);
  const at = (name) => openTarget(readFromDisk, { path: `${FOLDER.replaceAll('\\', '/')}/${name}` });
  const [next, saved] = [at('thursdays.campaign.yaml'), at('thursdays.playtest.yaml')];
  const { stuck, positions } = replay(next.scenario, saved.playtest.steps);
  expect([stuck, positions.length]).toEqual([undefined, saved.playtest.steps.length + 1]);
});

test("a tester's report keeps its games and notes, and is still of the content that it was played on", () => {
  expect(run('report', 'report.playtest.yaml', '--against', 'table.scenario.yaml')).toMatchObject({
    versions: [{ fingerprint: '3093acd0', version: '0.3', current: true }],
    games: [
      { tester: 'Tester one', seed: 11, outcome: 'won', turns: 30, bots: ['blue', 'green'], fault: '', against: '' },
      { seed: 12, outcome: 'playing', moves: 25, fault: '', against: '' },
    ],
    notes: [
      { text: 'A slow start.', step: 11 },
      { text: 'Passing felt wrong, so I took it back.', takenBack: true },
      { text: 'I never found a use for this.', card: 'spare-plating', step: 42 },
    ],
    skipped: [],
  });
});

test('shards merge to the figures that they were played to', () => {
  expect(run('merge', 'shards', '--workers', '1')).toMatchObject({
    games: 12,
    errors: 0,
    winRate: { value: 0.5 },
    meanTurns: 26.25,
    endings: [{ games: 11 }, { games: 1 }],
  });
});

test('the exported sheet imports to the cards that it came from, and they export to the same bytes', () => {
  const folder = folderWith({});
  cpSync(FOLDER, folder, { recursive: true });
  const { json } = orrery(folder, 'import', 'salvage.csv', '--out', 'salvage.pack.yaml', '--json');
  expect(json).toMatchObject({ pack: read('salvage.pack.yaml'), unchanged: { length: 4 } });
  // The effects that were drafted are blank in it, which shows that their marks are still known.
  orrery(folder, 'export', 'salvage.pack.yaml', '--as', 'csv', '--out', 'again.csv');
  expect(readFileSync(`${folder}/again.csv`, 'utf8')).toBe(read('salvage.csv'));
});

const obsidian = () => new Memory(JSON.parse(read('obsidian-data.json')), () => undefined);

test.each([
  ['VS Code', () => JSON.parse(read('editor-game.json'))],
  ['a pane of Obsidian', () => obsidian().panes[SMUGGLERS]],
  ['a note', () => obsidian().blocksOf('/Ideas.md', '```orrery\norrery:smugglers/standard\n```\n')[0].games[SMUGGLERS]],
])('a game left in %s goes on from its place, with its branches', (_, kept) => {
  const paths = [SMUGGLERS, 'orrery:smugglers/base.pack.yaml'];
  const sources = Object.fromEntries(paths.map((path) => [path, readFromDisk(path)]));
  const store = new Store(() => undefined);
  store.receive({ type: 'files', path: SMUGGLERS, sources, kept: kept(), hasEditor: false });
  const { timeline } = store.state;
  expect([timeline.branch.name, timeline.at, timeline.position.state.turnNumber]).toEqual(['What if', 24, 6]);
  expect(timeline.switchTo(0).at).toBe(30);
});

test("what a tester's browser holds opens with its notes", () => {
  vi.stubGlobal('localStorage', { getItem: () => read('page-notebook.json') });
  expect(unshelve('any')).toMatchObject({
    tester: 'Tester one',
    draft: { text: 'Half a thought' },
    games: [{ seed: 12, steps: { length: 25 }, notes: [{ after: ['end-turn'] }, { after: { length: 5 } }] }],
  });
  vi.unstubAllGlobals();
});
