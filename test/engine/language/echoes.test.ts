import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { getLanguageService } from 'yaml-language-server';
import { checkFile } from '../../../engine/content/check';
import { isEchoed } from '../../../engine/language/echoes';
import { filesOf } from '../../support/files';
import { PACK } from './support';

let version = 0;

/** Whether yaml-language-server marks anything, and the codes of the problems that we add. */
async function shownFor(lines, schemas = []) {
  const text = PACK + lines;
  const service = getLanguageService({ schemaRequestService: async () => '{}', workspaceContext: {} });
  service.configure({ validate: true, customTags: [], schemas });
  const theirs = await service.doValidation(TextDocument.create('file:///a.pack.yaml', 'yaml', ++version, text), false);
  const marks = theirs.map(({ source, message, range }) => ({
    source,
    message,
    line: range.start.line + 1,
    endLine: range.end.line + 1,
  }));
  const ours = checkFile(filesOf({ '/a.pack.yaml': text }), '/a.pack.yaml');
  expect(ours).not.toEqual([]);
  return {
    theirs: marks.length > 0,
    ours: ours.filter((problem) => !isEchoed(problem, marks)).map(({ code }) => code),
  };
}

test.each([
  ['a tab', 'rules:\n\tfuel: 3\n'],
  ['a colon in text', 'name: One: two\n'],
  ['a bracket left open lines before', 'packs: [a,\n  b,\n  c\n\nname: x\n'],
  ['an open quote', 'name: "x\nrules: {}\n\n'],
  ['bad indentation', 'rules:\n    fuel: 3\n  reserve: 2\n'],
  ['a key written twice', 'name: a\nname: b\n'],
  ['an alias with no anchor', 'name: *a\n'],
  ['a tag', 'name: !x y\n'],
])('%s is left to the other checker', async (_, lines) => {
  expect(await shownFor(lines)).toEqual({ theirs: true, ours: [] });
});

test.each([
  ['a second document', '---\nname: b\n', 'syntax'],
  ['text cut short by a comment', 'name: Pack number #1\n', 'syntax'],
  ['a wrong key', 'nmae: a\n', 'schema'],
])('%s is ours alone to show', async (_, lines, code) => {
  expect(await shownFor(lines)).toEqual({ theirs: false, ours: [code] });
});

test('their marks on other things do not hide ours', async () => {
  expect(await shownFor('name: &a Pack number #1\n')).toEqual({ theirs: true, ours: ['syntax'] });
  expect(await shownFor('rules: {}\nrules: {}\nname: Pack number #1\n')).toEqual({ theirs: true, ours: ['syntax'] });
});

test('a user who gives it a schema does not see a wrong value twice', async () => {
  const schema = { properties: { format: { enum: [1] } } };
  const schemas = [{ uri: 'file:///pack.schema.json', fileMatch: ['*.pack.yaml'], schema }];
  expect(await shownFor('format: 2\n', schemas)).toEqual({ theirs: true, ours: [] });
});
