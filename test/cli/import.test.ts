import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { orrery } from '../support/command';
import { folderWith } from '../support/files';
import { workbookParts, xmlRow, zipped } from '../support/sheets';

const INTO = ['--game', 'space-borne', '--deck', 'bonus'];

test('the pack goes to standard output, and the report does not', () => {
  const folder = folderWith({ 'a.csv': 'Karte~Qty\nSong~2\n' });
  const { status, stdout, stderr } = orrery(
    folder,
    'import',
    'a.csv',
    ...INTO,
    '--map',
    'Karte=name',
    '--separator',
    '~',
  );
  expect([status, parse(stdout).cards]).toEqual([0, { song: { name: 'Song', deck: 'bonus', count: 2 } }]);
  expect(stderr).toContain('Imported 1 card, 2 with copies: 1 added.');
});

test('a workbook is written to a pack, exported, edited and merged back', () => {
  const folder = folderWith({
    'a.xlsx': zipped(workbookParts({ A: xmlRow(1, 'name', 'text') + xmlRow(2, 'Song', '=1+1') })),
  });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const out = ['--out', 'a.pack.yaml', '--json'];
  expect(orrery(folder, 'import', 'a.xlsx', ...INTO, ...out).json).toMatchObject({
    files: ['a.pack.yaml'],
    added: ['song'],
  });
  const pack = `# Mine.\n${read('a.pack.yaml')}`;
  writeFileSync(join(folder, 'a.pack.yaml'), pack);
  orrery(folder, 'export', 'a.pack.yaml', '--as', 'csv', '--out', 'a.csv');
  writeFileSync(join(folder, 'a.csv'), read('a.csv').replace('Song', 'Hymn'));
  expect(orrery(folder, 'import', 'a.csv', ...out, '--dry-run').json).toMatchObject({
    files: [],
    changed: [{ id: 'song', keys: ['name'] }],
  });
  expect(read('a.pack.yaml')).toBe(pack);
  expect(orrery(folder, 'import', 'a.csv', ...out).status).toBe(0);
  expect(read('a.pack.yaml')).toBe(pack.replace('Song', 'Hymn'));
});

test('a new pack says how to play with it, and remembers its columns', () => {
  const folder = folderWith({ 'a.csv': 'Meine Karten, neu\nKarte;Anzahl\nLied;2\n' });
  const call = ['import', 'a.csv', ...INTO, '--out', 'a.pack.yaml'];
  const first = orrery(folder, ...call, '--map', 'Karte=name', '--map', 'Anzahl=count');
  expect(first.stdout).toContain("add a.pack.yaml to a scenario's `packs`");
  expect(orrery(folder, ...call).stdout).toMatch(/No change to a.pack.yaml: 1 card, 2 with copies: 1 left alone.\n$/);
});

test('a bad cell exits with 1 and writes nothing, and a wrong call exits with 2', () => {
  const folder = folderWith({ 'a.csv': 'name,qty\n\nSong,many\n' });
  expect(orrery(folder, 'import', 'a.csv', ...INTO, '--out', 'a.pack.yaml', '--json')).toMatchObject({
    status: 1,
    json: { problems: [{ file: 'a.csv', row: 3, line: 3, column: 2, severity: 'error', code: 'sheet' }] },
  });
  expect(existsSync(join(folder, 'a.pack.yaml'))).toBe(false);
  for (const call of [['b.csv', ...INTO], ['a.csv'], ['a.csv', ...INTO, '--out', 'a.csv']]) {
    expect(orrery(folder, 'import', ...call).status).toBe(2);
  }
});
