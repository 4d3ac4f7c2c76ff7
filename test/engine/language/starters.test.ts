import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkFile } from '../../../engine/content/check';
import { loadScenario } from '../../../engine/content/gate';
import { runPlaytests } from '../../../engine/content/playtests';
import { stemFor } from '../../../engine/core/words';
import { GAMES } from '../../../engine/games';
import { newExpansion, newScenario } from '../../../engine/language/starters';
import { readFromDisk } from '../../../node/disk';
import { filesOf } from '../../support/files';

const TITLE = 'Ion: "Reef" #2 ../é';
const written = (starters) => filesOf(Object.fromEntries(starters.map(({ name, text }) => [`/${name}`, text])));

test.each([...GAMES.keys()])('a new scenario for %s works, under any title', (game) => {
  const { scenario, problems } = loadScenario(
    written(newScenario(readFromDisk, game, TITLE)),
    '/ion-reef-2-é.scenario.yaml',
  );
  expect([scenario.name, problems]).toEqual([TITLE, []]);
});

test.each([...GAMES.keys()])('a new expansion for %s checks clean and passes its playtests', (game) => {
  const models = readdirSync(`scenarios/${game}/starter`).map((name) => `orrery:${game}/starter/${name}`);
  const starters = newExpansion(readFromDisk, models, TITLE);
  const files = written(starters);
  expect(starters.map(({ name }) => name.replace('ion-reef-2-é', ''))).toEqual([
    '.pack.yaml',
    '.scenario.yaml',
    '.playtest.yaml',
  ]);
  expect(starters.flatMap(({ name }) => checkFile(files, `/${name}`))).toEqual([]);
  expect(new Set(runPlaytests(files, `/${starters[2].name}`).map(({ ok }) => ok))).toEqual(new Set([true]));
});

test('a file name keeps the vowel marks of a script, and whole characters', () => {
  expect(['हिन्दी खेल', 'Cafe\u0301!', '❤️'].map(stemFor)).toEqual(['हिन्दी-खेल', 'café', '']);
  expect(stemFor(`a${'𠀀'.repeat(60)}`)).toBe(`a${'𠀀'.repeat(39)}`);
});

test('an apostrophe of any shape does not part a word', () => {
  expect(["Smuggler's Run", 'Smuggler’s Run', "'Smugglers' Run"].map(stemFor)).toEqual(Array(3).fill('smugglers-run'));
});
