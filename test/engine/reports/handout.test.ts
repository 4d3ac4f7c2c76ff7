import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkFile } from '../../../engine/content/check';
import { spliced } from '../../../engine/content/editing/edits';
import { editFor } from '../../../engine/content/editing/requests';
import { savePlaytest, savePosition } from '../../../engine/content/editing/saves';
import { kindOf, stemOf } from '../../../engine/content/files';
import { loadScenario } from '../../../engine/content/gate';
import { runPlaytests } from '../../../engine/content/playtests';
import { openTarget } from '../../../engine/content/targets';
import { replay } from '../../../engine/core/playthrough';
import { openTable } from '../../../engine/core/table';
import { countSpot } from '../../../engine/decks/counts';
import { heldScenario, stampOf } from '../../../engine/reports/handout';
import { readFromDisk } from '../../../node/disk';
import { filesOf, problemsIn } from '../../support/files';
import { gameOn, reportOn } from '../../support/reports';

const REPORT = '/elsewhere/a.playtest.yaml';
const BUNDLED = readdirSync('scenarios', { recursive: true })
  .filter((name) => /\.(scenario|pack)\.yaml$/.test(name))
  .map((name) => `orrery:${name.replaceAll('\\', '/')}`);

test.each(BUNDLED)('a report on %s replays alone, to the same state', (path) => {
  const game = gameOn(readFromDisk, path);
  const text = reportOn(readFromDisk, path, [game]);
  const alone = (each) =>
    each === REPORT ? text : /base\.pack/.test(each) ? readFromDisk(each) : { unreadable: 'missing' };
  const { scenario, playtest, problems } = openTarget(alone, { path: REPORT });
  expect(problems).toEqual([]);
  const { positions, stuck } = replay(scenario, playtest.steps);
  expect([stuck, JSON.stringify(positions.at(-1).state)]).toEqual([undefined, JSON.stringify(game.state)]);
});

const PACK = `game: space-borne
cards:
  x-wing:
    deck: bonus
    text: |
      Fly.
      Fast.
    notes: see /home/me/secret
    x-cost: 3
    art: ./secret/wing.png
  notes: {deck: bonus, text: "Take notes."}
`;
const SCENARIO = 'game: space-borne\npacks: [../secret/p.pack.yaml] # secret\nx-owner: secret\n';
const assembledOf = (pack = PACK, scenario = SCENARIO, folder = '/home/me') => {
  const path = `${folder}/game/a.scenario.yaml`;
  return loadScenario(filesOf({ [path]: scenario, [`${folder}/secret/p.pack.yaml`]: pack }), path).assembled;
};

test('a tester gets no comments, notes, x- keys or paths, but does get a card with such an id', () => {
  const cards = { 'x-wing': { deck: 'bonus', text: 'Fly.\nFast.\n' }, notes: { deck: 'bonus', text: 'Take notes.' } };
  expect(heldScenario(assembledOf())).toEqual({
    game: 'space-borne',
    name: 'A',
    packs: [{ game: 'space-borne', cards }],
  });
  const named = heldScenario(assembledOf(), (path) => (path === '/home/me/secret/secret/wing.png' ? 'one' : undefined));
  expect(named.packs[0].cards['x-wing'].art).toBe('one');
});

test('the fingerprint follows the content, and not its comments, line ends, folder, notes or seed', () => {
  const print = (...how) => stampOf(assembledOf(...how)).fingerprint;
  const same = [
    print(`# A remark\n${PACK}\n\n`),
    print(PACK.replaceAll('\n', '\r\n')),
    print(PACK.replace('"Take notes."', 'Take notes.').replace('x-cost: 3', 'x-cost: 4')),
    print(PACK, `${SCENARIO}seed: 9\n`),
    print(PACK, SCENARIO, 'c:/Games'),
    print(PACK, `format: 1\nedition: 1\n${SCENARIO}`),
  ];
  expect(new Set(same)).toEqual(new Set([print()]));
  const others = [print(PACK.replace('Fast', 'Slow')), print(PACK, `${SCENARIO}rules: {hand-limit: 3}`), print()];
  expect(new Set(others).size).toBe(3);
});

test("the order of Orrery's own keys does not change the fingerprint, but that of facts and tiles does", () => {
  const print = (keys) => stampOf(assembledOf(PACK, `${keys}\n${SCENARIO}`)).fingerprint;
  expect(
    print('rules: {actions: 3, fuel: 50}\ncards: {a: {deck: bonus, effect: [draw: {deck: bonus, amount: 2}]}}'),
  ).toBe(print('cards: {a: {effect: [draw: {amount: 2, deck: bonus}], deck: bonus}}\nrules: {fuel: 50, actions: 3}'));
  expect(print('given: {turn: red, red.actions: 1}')).not.toBe(print('given: {red.actions: 1, turn: red}'));
  expect(print('tiles: {a: {kind: hazard}, b: {kind: hazard}}')).not.toBe(
    print('tiles: {b: {kind: hazard}, a: {kind: hazard}}'),
  );
});

test('a release that rewords the base pack changes no fingerprint', () => {
  const [path, base] = ['/a.scenario.yaml', 'orrery:space-borne/base.pack.yaml'];
  const print = (text) => stampOf(loadScenario(filesOf({ [path]: 'game: space-borne', [base]: text }), path).assembled);
  const reworded = readFromDisk(base).replace('    text: ', '    text: Now. ');
  expect(reworded).not.toBe(readFromDisk(base));
  expect(print(reworded)).toEqual(print(readFromDisk(base)));
});

test("the version is as typed, and is the scenario's or else the last pack's", () => {
  const version = (...how) => stampOf(assembledOf(...how)).version;
  expect([
    version(),
    version(`${PACK}version: 1.10`),
    version(`${PACK}version: 1`, `${SCENARIO}version: "beta 2"`),
  ]).toEqual([undefined, '1.10', 'beta 2']);
});

test('a finding in a report can be saved as a playtest elsewhere, but not as a position', () => {
  const path = 'orrery:firefly/everything.scenario.yaml';
  const game = gameOn(readFromDisk, path);
  const opened = openTarget(filesOf({ [REPORT]: reportOn(readFromDisk, path, [game]) }), { path: REPORT });
  const text = spliced(
    '',
    savePlaytest(opened, '/b.playtest.yaml', { unreadable: 'missing' }, { name: 'B', steps: game.steps }),
  );
  expect(runPlaytests(filesOf({ '/b.playtest.yaml': text }), '/b.playtest.yaml')).toMatchObject([{ ok: true }]);
  expect(() => savePosition(opened, '/b.scenario.yaml', 'B', openTable(opened.scenario))).toThrow('Save a playtest');
});

test('a count in a pack that is written in place is changed there', () => {
  const path = 'orrery:leviathan-wake/last-migration.scenario.yaml';
  const files = filesOf({ [REPORT]: reportOn(readFromDisk, path, [gameOn(readFromDisk, path, { most: 0 })]) });
  const { assembled, scenario } = openTarget(files, { path: REPORT });
  const spot = countSpot(assembled, { path: REPORT }, { card: scenario.program.cards.get('krill-harvest') });
  const { splice } = editFor(files, REPORT, spot.file, [{ path: spot.path, value: 5 }]);
  expect(spliced(files(REPORT), splice)).toBe(files(REPORT).replace(/(krill-harvest: .*?count: )2/, '$15'));
});

test('a mistake in a pack that is written in place is found on its line', () => {
  const text =
    'playtests: [{steps: []}]\nscenario:\n  game: smugglers\n  packs:\n    - game: smugglers\n      crads: {}\n';
  expect(problemsIn({ [REPORT]: text })).toMatchObject([{ line: 6, on: 'crads' }]);
});

test('`card` goes only with a note', () => {
  const problems = (step) =>
    checkFile(filesOf({ [REPORT]: { scenario: { game: 'space-borne' }, playtests: [{ steps: [step] }] } }), REPORT);
  expect(problems({ note: 'Odd', card: 'long-gone' })).toEqual([]);
  expect(problems({ 'end-turn': true, card: 'a' })[0].message).toContain('`card` stands beside `note` only');
});

test.each([
  ' (1).yaml',
  '(2).yml',
  '-2.yaml',
  ' 2.yaml',
  ' copy.yaml',
  ' copy 2.yaml',
  ' - Copy (2).yaml',
  '.yaml.txt',
  '.yaml (1).txt',
])('a.playtest%s is a playtest', (end) =>
  expect([kindOf(`/a.playtest${end}`), stemOf(`/a.playtest${end}`)]).toEqual(['playtest', 'a']),
);

test('a name that only looks like that of many copies is no playtest', () => {
  expect(kindOf(`/a.playtest${' copy 1'.repeat(60)}.md`)).toBe(undefined);
});
