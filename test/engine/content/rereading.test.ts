import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { parse as parseWhole } from 'yaml';
import { checkFile } from '../../../engine/content/check';
import { withFiles } from '../../../engine/content/files';
import { locate } from '../../../engine/content/origins';
import { parse } from '../../../engine/content/yaml/parse';
import { packOf } from '../../support/big-pack';
import { filesOf, problemsIn } from '../../support/files';

vi.mock('../../../engine/content/yaml/parse', { spy: true });

const PLAYTEST = '/a.playtest.yaml';
const TEXTS = {
  [PLAYTEST]: 'scenario: ./a.scenario.yaml\nplaytests: [{ steps: [] }, { with: { seed: 2 }, steps: [] }]',
  '/a.scenario.yaml': 'game: space-borne\npacks: [./a.pack.yaml]',
  '/a.pack.yaml':
    'game: space-borne\ncards: { dig: { deck: bonus, effect: [{ add: { ore: 1 } }] } }\ncounters: { ore: {} }',
};

function parsedBy(texts) {
  parse.mockClear();
  expect(checkFile(filesOf(texts), PLAYTEST)).toEqual([]);
  return parse.mock.calls.map(([path]) => path);
}

test('each file is parsed once, and again only when it changes', () => {
  expect(parsedBy(TEXTS).sort()).toEqual([...Object.keys(TEXTS), 'orrery:space-borne/base.pack.yaml'].sort());
  expect(parsedBy(TEXTS)).toEqual([]);
  expect(parsedBy({ ...TEXTS, '/a.pack.yaml': `${TEXTS['/a.pack.yaml']}\n# edited` })).toEqual(['/a.pack.yaml']);
});

test('an unchanged card is checked again once what it names is gone', () => {
  const under = (more) =>
    problemsIn({ '/b.scenario.yaml': `${TEXTS['/a.scenario.yaml']}\n${more}`, ...TEXTS }).map(({ on }) => on);
  const edits = [
    '',
    'counters: { ore: null }',
    'counters: { ore: null } # still',
    'counters: { ore: { per: player } }',
    '',
  ];
  expect(edits.map(under)).toEqual([[], ['ore'], ['ore'], ['ore'], []]);
});

test('a host that knows which files were needed last time runs the check once', async () => {
  const read = async (path) => filesOf(TEXTS)(path);
  const use = vi.fn((files) => checkFile(files, PLAYTEST));
  const first = await withFiles(read, use);
  use.mockClear();
  expect(await withFiles(read, use, [...Object.keys(first.sources), '/gone.pack.yaml'])).toEqual(first);
  expect(use).toHaveBeenCalledTimes(1);
});

describe.each([
  ['in everyday YAML', packOf(100)],
  ['in a file with a tag, which the library composes in batches', packOf(100).replace('name: ', 'name: !!str ')],
])('a long table %s', (_, text) => {
  const lines = text.split('\n');

  test('keeps the place of every entry', () => {
    const { cards } = parse('', text).value;
    const underlined = Object.keys(cards)
      .map((id) => locate(cards, id, 'key'))
      .map(({ start, end }) => text.slice(start, end));
    expect(underlined).toEqual(Object.keys(parseWhole(text).cards));
  });

  test('reads as the library reads it whole, or is refused at the line that was spoilt', () => {
    const spoilers = [
      (line) => `# note\n\n${line}`,
      (line) => `${line} # note`,
      (line) => `\t${line}`,
      (line) => `${line} a: b`,
    ];
    fc.assert(
      fc.property(fc.integer({ min: 3, max: lines.length - 2 }), fc.constantFrom(...spoilers), (at, spoil) => {
        const spoilt = lines.with(at, spoil(lines[at])).join('\n');
        const { value, problems } = parse('', spoilt);
        if (value) expect(JSON.stringify(value)).toBe(JSON.stringify(parseWhole(spoilt)));
        else {
          expect(() => parseWhole(spoilt)).toThrow();
          expect(Math.abs(problems[0].span.line - (at + 1))).toBeLessThanOrEqual(1);
        }
      }),
      { numRuns: 60 },
    );
  });
});
