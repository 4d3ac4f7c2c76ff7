// What a release has promised. An addition passes; a removal or a change fails. See docs/compatibility.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Whole } from '../../engine/core/schema';
import { GAMES } from '../../engine/games';
import { orrery } from '../support/command';
import { folderWith } from '../support/files';
import { broken, brokenSinceFrozen, readList } from '../support/frozen';
import { BAD_ROLL, diceYaml } from '../support/lab';
import { addShape, bundledPlay, commandsUnder, editors, languageOf, problemsAndLimits } from '../support/surface';

test.each([
  ['a: x', 'a: x y\nb: z', []],
  ['a: min=1 max=5 needs=k', 'a: min=0 max=9', []],
  ['a: x\nb:', 'a: y', ['a has lost x', 'b is gone']],
  ['a: min=1 max=5', 'a: min=2 max=4 needs=k', ['a now has min=2', 'a now has max=4', 'a now has needs=k']],
  ['a: x', 'a: x max=9', ['a now has max=9']],
])('from %j to %j breaks %j', (frozen, today, found) => {
  expect(broken(readList(frozen), readList(today))).toEqual(found);
});

test.each([
  ['commands', commandsUnder],
  ['problems', problemsAndLimits],
  ['editors', editors],
  ['edition-1', bundledPlay],
  ...[...GAMES].map(([id, definition]) => [id, () => languageOf(definition)]),
])('surface/%s.txt still holds', (name, today) => {
  expect(brokenSinceFrozen(name, new Map(today()))).toEqual([]);
});

test('a new setting passes, and the loss of one does not', () => {
  const definition = GAMES.get('smugglers');
  const { vocabulary } = definition;
  const settings = { ...vocabulary.settings, tolls: Whole('A later setting.') };
  const today = new Map(languageOf(definition));
  const later = new Map(languageOf({ ...definition, vocabulary: { ...vocabulary, settings } }));
  expect(broken(today, later)).toEqual([]);
  expect(broken(later, today)).toEqual(['Rules.tolls is gone']);
});

test('no game is gone', () => {
  const games = ['space-borne', 'sector-survey', 'space-mercenaries', 'smugglers', 'firefly'];
  expect([...GAMES.keys()]).toEqual(expect.arrayContaining(games));
});

/** Dice decide these games, so better bots change no figure. */
const TEXTS = {
  'dice.scenario.yaml': diceYaml(4, { cards: { idle: { deck: 'bonus', count: 20, text: 'Hum a tune.' } } }),
  'harder.scenario.yaml': diceYaml(6),
  'breaks.scenario.yaml': diceYaml(4).replace('abilities:\n', `abilities:\n  - ${JSON.stringify(BAD_ROLL)}\n`),
  'dice.campaign.yaml': 'scenario: ./dice.scenario.yaml\nplayers: [A, B]\n',
  'wrong.pack.yaml': 'game: space-borne\nrules: { actions: many }\n',
  'fails.playtest.yaml':
    'scenario: ./dice.scenario.yaml\nplaytests: [{ covers: [SB-ACT-1], steps: [expect: { round: 9 }] }]\n',
  'edited.csv': 'id,name,count,text\nspare-plating,Spare Plating,4,Repair 1 shield.\nhum,Hum,1,Hum a tune.\n',
  'inbox/torn.playtest.yaml': '',
};
const LAB = '--games 30 --bot random --workers 1';

/** In order, in one folder: the call, and its exit code. */
const CALLS = [
  ['check table.scenario.yaml', 0],
  ['check wrong.pack.yaml', 1],
  ['check nowhere', 2],
  ['test position.playtest.yaml', 0],
  ['test fails.playtest.yaml', 1],
  ['cards salvage.pack.yaml', 0],
  ['cards wrong.pack.yaml', 1],
  ['new smugglers fresh', 0],
  ['new smugglers fresh', 1],
  [`simulate dice.scenario.yaml ${LAB} --against harder.scenario.yaml`, 0],
  [`simulate dice.scenario.yaml ${LAB} --vary rules.shields=3,4 --target 50%`, 0],
  [`simulate dice.campaign.yaml ${LAB} --length 2`, 0],
  [`simulate breaks.scenario.yaml ${LAB}`, 1],
  ['merge shards --workers 1', 0],
  ['report report.playtest.yaml inbox --against table.scenario.yaml', 0],
  ['export salvage.pack.yaml --as csv --out out.csv', 0],
  ['export salvage.pack.yaml --as tts --out tts', 0],
  ['import edited.csv --deck bonus --out salvage.pack.yaml', 0],
  ['campaign show thursdays.campaign.yaml', 0],
  ['campaign record thursdays.campaign.yaml --outcome lost', 0],
  ['campaign undo thursdays.campaign.yaml', 0],
];

const [folder, shapes] = [folderWith(TEXTS), new Map()];
cpSync('test/format-1/files', folder, { recursive: true });

test.each(CALLS)('`orrery %s` exits with %i', (call, code) => {
  const args = call.split(' ');
  const { status, json } = orrery(folder, ...args, '--json');
  addShape(shapes, args.slice(0, args[0] === 'campaign' ? 2 : 1).join(' '), json);
  expect(status).toBe(code);
});

test('an unknown flag exits with 2', () => {
  expect(orrery(folder, 'check', '.', '--no-such-flag').status).toBe(2);
});

test('surface/json.txt still holds of what those calls printed and exported', async () => {
  const saved = readdirSync(`${folder}/tts`).filter((file) => file.endsWith('.json'));
  shapes.set('tts saved object', saved);
  addShape(shapes, 'tts', JSON.parse(readFileSync(`${folder}/tts/${saved[0]}`, 'utf8')));
  const server = spawn(process.execPath, ['dist/cli.js', 'play', `${folder}/dice.scenario.yaml`, '--json']);
  const [printed] = await once(server.stdout, 'data').finally(() => server.kill());
  addShape(shapes, 'play', JSON.parse(printed));
  expect(brokenSinceFrozen('json', shapes)).toEqual([]);
});
