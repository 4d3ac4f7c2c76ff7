import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { kindOf } from '../../engine/content/files';
import { runPlaytests } from '../../engine/content/playtests';
import { GAMES } from '../../engine/games';
import { fencesIn } from '../../extension/obsidian/fences';
import { referenceFiles } from '../../scripts/reference';
import { schemaFiles } from '../../scripts/schema-files';
import { rulesIn } from '../../webview/rules';
import { bundled, filesOf, problemsIn } from '../support/files';

const read = (path) => readFileSync(path, 'utf8');
const under = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
const idsIn = (paths) => new Set(paths.flatMap((path) => read(path).match(/\b[A-Z]{2}-[A-Z]+-\d+\b/g) ?? []));
const PAGES = ['README.md', ...under('docs', /\.md$/)];
const rulesOf = (game) => [...rulesIn(read(`docs/${game}/rules.md`)).keys()];
const RULES = [...GAMES.keys()].flatMap(rulesOf);

test.each([...schemaFiles(), ...referenceFiles()].map(([path, text]) => ({ path, text })))(
  '$path is fresh (run `npm run generate`)',
  ({ path, text }) => {
    expect(read(path) === text).toBe(true);
  },
);

test('the committed schemas are valid draft-07 and accept the bundled files', () => {
  const ajv = new Ajv({ strict: false });
  for (const path of schemaFiles().keys()) ajv.addSchema(JSON.parse(read(path)), path);
  const rejected = under('scenarios', /\.yaml$/).filter((path) => {
    const game = [...GAMES.keys()].find((id) => path.includes(id)) ?? 'space-borne';
    const data = parse(read(path), { merge: true, maxAliasCount: 10_000 });
    return !ajv.validate(`schemas/${game}/${kindOf(path)}.schema.json`, data);
  });
  expect(rejected).toEqual([]);
  expect(ajv.validate('schemas/space-borne/scenario.schema.json', { game: 'space-borne', mode: 'easy' })).toBe(false);
});

const blocks = (label) =>
  PAGES.flatMap((page) =>
    fencesIn(read(page), label).map(({ text, line }) => ({ where: `${page}:${line}`, text: `${text}\n` })),
  );
test.each(blocks('yaml'))('the example at $where works', ({ text }) => {
  // An example that does not name its file is part of a pack.
  const [, name] = /^# (\S+\.yaml)/.exec(text) ?? [];
  const files = { [`/${name ?? 'a.pack.yaml'}`]: name ? text : `game: space-borne\n${text}` };
  expect(problemsIn(files)).toEqual([]);
  if (kindOf(name ?? '') === 'playtest') {
    expect(runPlaytests(filesOf(files), `/${name}`).map(({ message }) => message)).toEqual(['']);
  }
});

test('no example escapes that check by its label', () => {
  expect(blocks('yaml').length).toBeGreaterThan(30);
  expect([...blocks(''), ...blocks('yml')].map(({ where }) => where)).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const readme = read('README.md');
  expect(PAGES.slice(1).filter((page) => !readme.includes(`(${page.replaceAll('\\', '/')}`))).toEqual([]);
});

test('the paths that the manual gives to a maintainer exist', () => {
  const paths = PAGES.flatMap(
    (page) => read(page).match(/(?<=`)(engine|webview|node|cli|extension|test)\/[\w./-]+(?=`)/g) ?? [],
  );
  expect(paths.length).toBeGreaterThan(40);
  expect(paths.filter((path) => !/GAME|format-2|screenshots/.test(path) && !existsSync(path))).toEqual([]);
});

test('every link in the manual leads to a file and a heading', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return (
        !existsSync(path) || (anchor && !new RegExp(`^#+ ${anchor.replaceAll('-', '[- ]')}$`, 'im').test(read(path)))
      );
    }),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every rule that the log can cite has its text in the manual', () => {
  expect(
    [...idsIn([...under('engine', /\.ts$/), ...under('scenarios', /\.yaml$/)])].filter((id) => !RULES.includes(id)),
  ).toEqual([]);
});

test.each([...GAMES.keys()])('every rule in the manual of %s has a test', (game) => {
  const tested = idsIn([...under('scenarios', /\.playtest\.yaml$/), ...under('test', /\.test\.ts$/)]);
  expect(rulesOf(game).length).toBeGreaterThan(game === 'space-borne' ? 150 : 50);
  expect(rulesOf(game).filter((id) => !tested.has(id))).toEqual([]);
});

test('every bundled piece with text is named by a playtest, and no code names a piece of the sample expansion', () => {
  const { program, tiles, pilots, stickers } = bundled('orrery:leviathan-wake/last-migration.scenario.yaml');
  const pieces = [program.cards, program.tokens, tiles, pilots, stickers]
    .flatMap((kind) => [...kind.values()])
    .filter(({ text }) => text);
  const playtests = under('scenarios', /\.playtest\.yaml$/)
    .map(read)
    .join();
  const engine = under('engine', /\.ts$/)
    .filter((file) => !/games[\\/](?!space-borne|index)/.test(file))
    .map(read)
    .join();
  const named =
    (text) =>
    ({ id }) =>
      new RegExp(`(?<![\\w-])${id}(?![\\w-])`).test(text);
  expect(pieces.filter((piece) => !named(playtests)(piece)).map(({ id }) => id)).toEqual([]);
  expect(
    pieces
      .filter(({ source }) => source().file.includes('leviathan'))
      .filter(({ id }) => engine.includes(`'${id}'`))
      .map(({ id }) => id),
  ).toEqual([]);
});
