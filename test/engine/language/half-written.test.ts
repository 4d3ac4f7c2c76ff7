// The editor reads files that the checker has not passed, so a game's code meets every kind of unfinished entry.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { kindsOf } from '../../../engine/content/file-schemas';
import { GAMES } from '../../../engine/games';
import { completionsAt } from '../../../engine/language/complete';
import { stackOf, treeAt } from '../../../engine/language/layers';
import { Scope } from '../../../engine/language/scope';
import { filesIn, readFromDisk } from '../../../node/disk';
import { filesOf } from '../../support/files';
import { marked } from './support';

const BUNDLED = filesIn(['scenarios'], ['pack', 'scenario']).map((path) => parse(readFromDisk(path), { merge: true }));
const PATH = '/a.scenario.yaml';
const SLIPS = [undefined, null, 'word', [{}]];
const EFFECTS = ['effect', 'if', 'cost'];

function* pathsIn(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== 'object' || value === null || EFFECTS.includes(path.at(-1))) return;
  for (const [key, inner] of Object.entries(value)) yield* pathsIn(inner, [...path, key]);
}

/** Each key that a game's bundled files use, once, in a file that holds only the entry that has it. */
function samplesOf(game) {
  const samples = new Map();
  const tables = Object.keys(kindsOf(GAMES.get(game)));
  for (const data of BUNDLED.filter((each) => each.game === game)) {
    for (const [top, id, ...rest] of pathsIn(data)) {
      const isEntry = tables.includes(top) && id !== undefined;
      const path = [top, isEntry ? 'mine' : id, ...rest].filter((key) => key !== undefined);
      const file = { game, [top]: isEntry ? { mine: data[top][id] } : data[top] };
      samples.set(path.join('.').replace(/(?<=elsewhere\.).+|[\w-]*\d+/g, '#'), { file, path });
    }
  }
  return [...samples.values()].filter(({ path }) => path[0] !== 'game');
}

function slipped({ file, path }, slip) {
  const copy = structuredClone(file);
  path.slice(0, -1).reduce((value, key) => value[key], copy)[path.at(-1)] = slip;
  return copy;
}

function idsIn(file) {
  const files = filesOf({ [PATH]: file });
  const scope = new Scope(stackOf(files, treeAt(files, PATH)));
  return [true, false].flatMap((anyTable) => [...scope.names(anyTable).ids.values()].flatMap((ids) => [...ids]));
}

test.each([...GAMES.keys()])('in %s, whatever is missing or of the wrong shape, every known id is a word', (game) => {
  const files = samplesOf(game).flatMap((sample) => SLIPS.map((slip) => slipped(sample, slip)));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => idsIn(file).some((id) => typeof id !== 'string'))).toEqual([]);
});

test('a seat with no colour yet is not offered, and the other seats are', () => {
  const { library, position } = marked({
    [PATH]:
      'game: space-borne\nplayers: [{ pilot: maru }, { color: blue }]\nabilities:\n  - effect: [{ place: { token: pirate, at: ¦ } }]\n',
  });
  const labels = completionsAt(library, position).items.map(({ label }) => label);
  expect(labels).toContain('blue');
  expect(labels).not.toContain('red');
});
