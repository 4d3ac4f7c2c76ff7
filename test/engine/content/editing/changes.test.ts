import { expect, test } from 'vitest';
import { spliceFor } from '../../../../engine/content/editing/changes';
import { EditError, spliced } from '../../../../engine/content/editing/edits';

const set = (path, value?) => ({ path: path.split('.').map((key) => (/^\d$/.test(key) ? Number(key) : key)), value });
const edited = (text, ...changes) => spliced(text, spliceFor(text, changes));
const LONG = 'Every ship in the galaxy hears the long, low song of the whale';

test.each([
  ['a number', 'a: 1 # one\nb: 2\n', [set('a', 30)], 'a: 30 # one\nb: 2\n'],
  ['quotes', `a: 'x'\nb: "y"\n`, [set('a', "it's"), set('b', 'z')], `a: 'it''s'\nb: "z"\n`],
  ['text that needs quotes', 'a: x\nb: [y]\n', [set('a', '007'), set('b.0', 'p, q')], 'a: "007"\nb: ["p, q"]\n'],
  [
    'a column of comments',
    'a: x     # 1\nb: yyyyy # 2\n',
    [set('a', 'xxx'), set('b', 'y')],
    'a: xxx   # 1\nb: y     # 2\n',
  ],
  ['a column of values', 't:\n  a:    x\n', [set('t.bb', 'y')], 't:\n  a:    x\n  bb:   y\n'],
  ['quoted neighbours', 't:\n  "401": "x"\n', [set('t.402', 'y')], 't:\n  "401": "x"\n  "402": "y"\n'],
  ['missing mappings', 'a:\r\n    b: 1', [set('g.t.401', 'x')], 'a:\r\n    b: 1\r\ng:\r\n    t:\r\n        401: x'],
  ['a byte-order mark', '\uFEFFa: 1\n', [set('a', 2)], '\uFEFFa: 2\n'],
  ['a small patch', 'a: 1\n', [set('cards.tea.count', 2)], 'a: 1\ncards:\n  tea: { count: 2 }\n'],
  ['a flow mapping', 't: {a: 1, b: 2} # c\n', [set('t.b'), set('t.c.d', 3)], 't: {a: 1, c: {d: 3}} # c\n'],
  ['flow on many lines', 't: {\n  a: 1 # one\n}\n', [set('t.b', 2)], 't: {\n  a: 1, # one\n  b: 2\n}\n'],
  ['the last entry', 't: # pins\n  # north\n  a: 1\nu: 2\n', [set('t.a')], 't: {} # pins\n  # north\nu: 2\n'],
  ['comments between braces', 't: {\n  # north\n  a: 1\n} # pins\n', [set('t.a')], 't: {} # pins\n  # north\n'],
  ['an empty mapping', 't: {} # pins\n', [set('t.a', 1)], 't: # pins\n  a: 1\n'],
  ['the first key of a list entry', 'l:\n  - a: 1\n    b: 2\n', [set('l.0.a')], 'l:\n  - b: 2\n'],
  ['the first line', 'a: 1\nb: 2\n', [set('a')], 'b: 2\n'],
  ['a move', 't:\n  401: x # home\n  301: y\n', [set('t.401'), set('t.402', 'x')], 't:\n  402: x # home\n  301: y\n'],
  ['a step put first', 'e:\n  - b # two\n', [set('e', ['a', 'b'])], 'e:\n  - a\n  - b # two\n'],
  ['a new list', 'a: 1\n', [set('l.0', 'x')], 'a: 1\nl: [x]\n'],
  ['a null', 'c:\n  a: 1\n', [set('c.b', null)], 'c:\n  a: 1\n  b: null\n'],
  ['a folded text', 't: >- # c\n  Old\n  words.\n\nu: 1\n', [set('t', 'New.')], 't: >- # c\n  New.\n\nu: 1\n'],
  [
    'a short effect',
    'cards:\n  tea:\n    name: Tea\n',
    [set('cards.tea.effect', [{ draw: { deck: 'bonus', amount: 1 } }])],
    'cards:\n  tea:\n    name: Tea\n    effect: [{ draw: { deck: bonus, amount: 1 } }]\n',
  ],
  [
    'a long effect',
    'cards:\n  tea:\n    name: Tea\n',
    [set('cards.tea.effect', [{ say: LONG }, { say: LONG }])],
    `cards:\n  tea:\n    name: Tea\n    effect:\n      - { say: "${LONG}" }\n      - { say: "${LONG}" }\n`,
  ],
  ['an alias', 'a: &a { n: 1 }\nb: *a\n', [set('b.n', 2)], 'a: &a { n: 1 }\nb: { <<: *a, n: 2 }\n'],
  ['an alias of a list', 'a: &a [x]\nb: *a\n', [set('b.1', 'y')], 'a: &a [x]\nb: [x, y]\n'],
  ['a merge', 'a: &a { n: 1 }\nb:\n  <<: *a\n', [set('b.n', 2)], 'a: &a { n: 1 }\nb:\n  <<: *a\n  n: 2\n'],
  ['an anchor that nothing uses', 'a: &a\n  n: 1\n', [set('a.n', 2)], 'a: &a\n  n: 2\n'],
  ['what is not there', 'a: 1\n', [set('b.c')], 'a: 1\n'],
])('a change follows the text: %s', (_, before, changes, after) => {
  expect(edited(before, ...changes)).toBe(after);
});

test('the splice holds only what differs', () => {
  expect(spliceFor('a: 1\ncount: 12\n', [set('count', 13)])).toEqual({ start: 13, end: 14, text: '3' });
});

test.each([
  ['a: &a { n: 1 }\nb: *a\n', set('a.n', 2), /anchor `&a`/],
  ['a: &a { n: 1 }\nb: { <<: *a }\n', set('b.n'), /merge/],
  ['a: &a { n: 1 }\nb: *a\n', set('a'), /cannot safely/],
  ['a: [x]\n', set('a.2', 'y'), /no place/],
  ['a: [x\n', set('a', 1), /has errors/],
])('a change that would harm %j is refused', (text, change, reason) => {
  expect(() => edited(text, change)).toThrow(EditError);
  expect(() => edited(text, change)).toThrow(reason);
});

test.each([
  ['a long run of spaces', `a: { b: 1${' '.repeat(200_000)}}\n`],
  [
    'a pack on one line',
    `a: { ${Array.from({ length: 5000 }, (_, at) => `k${at}: ${'x'.repeat(600)}, `).join('')}b: 1 }\n`,
  ],
])('an edit is quick beside %s', (_, text) => {
  expect(spliceFor(text, [set('a.b', 2)]).text).toBe('2');
});
