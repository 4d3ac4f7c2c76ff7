import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appendEntry, removeLastEntry, spliceFor } from '../../../../engine/content/editing/changes';
import { EditError, spliced } from '../../../../engine/content/editing/edits';
import { enginePath } from '../../../../node/disk';
import { editOnDisk } from '../../../../node/writing';
import { folderWith } from '../../../support/files';

const append = (text) => spliced(text, appendEntry(text, 'games', { outcome: 'won' }, '{outcome: won}'));
const remove = (text) => spliced(text, removeLastEntry(text, 'games'));

test.each([
  [
    'a block list',
    'games:\n  - outcome: lost # ouch\n# end\nname: A\n',
    'games:\n  - outcome: lost # ouch\n  - {outcome: won}\n# end\nname: A\n',
  ],
  [
    'an unindented list with CRLF',
    'games:\r\n- outcome: lost\r\n',
    'games:\r\n- outcome: lost\r\n- {outcome: won}\r\n',
  ],
  [
    'a block text',
    'games:\n  - notes: |\n      Close.\n\nname: A',
    'games:\n  - notes: |\n      Close.\n  - {outcome: won}\n\nname: A',
  ],
  ['a flow list', 'games: [{ outcome: lost }] # so far\n', 'games: [{ outcome: lost }, { outcome: won }] # so far\n'],
  ['an empty list', 'games: [] # none\nname: A\n', 'games: # none\n  - {outcome: won}\nname: A\n'],
])('an entry is added to %s and taken back, byte for byte', (_, before, after) => {
  expect(append(before)).toBe(after);
  expect(remove(after)).toBe(before);
});

test('a comment on its own line outlives the entry that it was in', () => {
  expect(remove('games:\n  - a\n  - outcome: won\n    # what a night\n    general: A\n')).toBe(
    'games:\n  - a\n    # what a night\n',
  );
});

test('the list is made if there is none', () => {
  expect(append('name: A # mine\n# end\n')).toBe('name: A # mine\ngames:\n  - {outcome: won}\n# end\n');
});

test('a list that cannot be edited safely is refused', () => {
  expect(() => append('games: &games [a]\nx-copy: *games\n')).toThrow(EditError);
  expect(() => remove('games: []')).toThrow(/nothing/);
});

test('between brackets, a comment stays with its own entry', () => {
  expect(remove('games: [\n  a, # one\n  b # two\n]')).toBe('games: [\n  a, # one\n]');
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text.replace('–', '\x96'), 'latin1')],
])('an edit on disk keeps every other byte of %s', (_, encode) => {
  const text = '# café – ours\r\nseed: 1\r\n';
  const path = join(folderWith({ 'a.scenario.yaml': encode(text) }), 'a.scenario.yaml');
  editOnDisk(enginePath(path), text, spliceFor(text, [{ path: ['seed'], value: 2 }]));
  expect(readFileSync(path)).toEqual(encode(text.replace('1', '2')));
});
