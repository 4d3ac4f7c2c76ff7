import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isAlias, isCollection, isPair, isScalar, parseAllDocuments } from 'yaml';
import { readQuickly } from '../../../../engine/content/yaml/quick-yaml';
import { stream } from '../../../../engine/core/random';
import { packOf } from '../../../support/big-pack';

/** All that Orrery reads from a node. */
function outline(node: unknown): unknown {
  if (isPair(node)) return [outline(node.key), outline(node.value)];
  if (isAlias(node)) return ['alias', node.range?.slice(0, 2), node.source];
  if (isScalar(node)) {
    return [node.type, node.range?.slice(0, 2), node.anchor, node.source, typeof node.value, String(node.value)];
  }
  if (!isCollection(node)) return node;
  return [node.constructor.name, node.range?.slice(0, 2), node.anchor, node.flow === true, node.items.map(outline)];
}

/** Whether the quick reader took the text. If so, the library must find the same nodes and no mistake. */
function isReadAlike(text: string): boolean {
  const quick = readQuickly(text).root;
  if (!quick) return false;
  const documents = parseAllDocuments(text, { uniqueKeys: false, merge: false, schema: 'core' });
  const whole = documents.map(({ contents, errors, warnings }) => [outline(contents), [...errors, ...warnings]]);
  const ours = [[outline(quick), []]];
  if (JSON.stringify(ours) !== JSON.stringify(whole)) expect(ours, JSON.stringify(text)).toEqual(whole);
  return true;
}

const BUNDLED = readdirSync('scenarios', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.yaml'))
  .map((path) => [path, readFileSync(`scenarios/${path}`, 'utf8')]);

const EVERYDAY = [
  packOf(2),
  '# top\n---\na: 1 # one\n\nb:\n  # lead\n  - x\n  # - y\n\nc:\n  d:\n    e: -1.5e3\n      # deep\n    # level\n# last\n',
  'a:\n- b: null\n  c: [~, True, 0x1f, 0o7, +1, .inf, 007]\n- - 1\n  - 2\n-\n  d: e\nf: g',
  `a: "x\\n\\"y\\" \\u00e9"\n'b c': 'it''s'\n"1": [ "a", 'b' ]\nd: it's 1:2, a#b [c] {d} é\n`,
  'a: &x\n  b: &y [1]\n  c: &z text\nd:\n  <<: *x\n  e: [*y, &v 2, { h: &u [*v] }]\n  f:\n    - &w { g: *z }\n    - *w\n',
  'a:\n  b: >-\n    one\n    two\n\n      three\n\n  c: |\n    # four\n  # note\nd:\n  - >\n    five\n',
  'a:\n  b: [\n    { c: 1, d: [] },\n    e: {},\n  ]\n  f:\n    { g: h i,\n      j:\n        [k] } # note\n',
];
const withCrlf = (text: string): string => text.replaceAll('\n', '\r\n');

test.each([...EVERYDAY, ...EVERYDAY.map(withCrlf)])('reads %j as the library does', (text) => {
  expect(isReadAlike(text)).toBe(true);
});

test('reads every bundled file as the library does', () => {
  expect(BUNDLED.filter(([, text]) => !isReadAlike(text)).map(([path]) => path)).toEqual([]);
});

test.each([
  '',
  '- a',
  'a:',
  'a: b\n  c',
  'a: !!str b',
  '? a\n: b',
  'a: b: c',
  'a: [b',
  'a: "\\q"',
  'a:\n\tb: c',
  'a: b\n---\nc: d',
  `a: ${'['.repeat(100_000)}`,
  `${'a'.repeat(2000)}: b`,
  `a: ${'b '.repeat(2_600_000)}`,
])('leaves text %# to the library', (text) => {
  expect(readQuickly(text).root).toBeUndefined();
});

test('a text with slips in it is read as the library reads it, or not at all', { timeout: 600_000 }, () => {
  const random = stream(1, 'slips');
  const below = (limit: number): number => Math.floor(random() * limit);
  const any = <T>(items: T[]): T => items[below(items.length)];
  const slips = [
    ...' \n\t:#-?,[]{}&*!|>\'"%@`\\.1a\u00a0\u0085\u2028\ufeff\u0002',
    ...['', '  ', ': ', '- ', ' #', '\r\n', '\n\n', '\n  ', '\n    ', '&x ', '*x', '---', '...', 'k: ', 'k:\n', '>\n'],
    ...[0, 1, 2, 3, 4, 6].flatMap((indent) =>
      ['# c\n', '\n', '- i\n', 'k: v\n'].map((end) => ' '.repeat(indent) + end),
    ),
  ];
  const runs = Number(process.env.SLIPS ?? 20_000);
  let taken = 0;
  for (let run = 0; run < runs; run++) {
    let text = any(EVERYDAY);
    for (let left = 1 + below(4); left > 0; left--) {
      const anywhere = below(text.length + 1);
      const at = random() < 0.4 ? text.indexOf('\n', anywhere) + 1 : anywhere;
      text = text.slice(0, at) + any(slips) + text.slice(at + any([0, 0, 0, 1, 2, 5]));
    }
    // As `parse` does, before it reads a text.
    text = (random() < 0.1 ? withCrlf(text) : text).replace(/\r(?!\n)/g, '\n');
    if (isReadAlike(text)) taken++;
  }
  expect(taken).toBeGreaterThan(runs / 20);
});
