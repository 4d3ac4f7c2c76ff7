import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { widthOf } from '../../../engine/cards/font';
import { layOut, overflowsOn, POKER, STICKER } from '../../../engine/cards/layout';
import { textOf, wordsOf, wrap } from '../../../engine/cards/wrap';
import { fontFiles } from '../../../scripts/font-metrics';
import { problemsIn } from '../../support/files';

const SENTENCE = 'Each other player repairs 1 shield. ';
const linesOf = (face, part) =>
  layOut({ name: 'A', deck: 'Bonus', ...face }, POKER).lines.filter((line) => line.part === part);
const overflowIn = (content) =>
  problemsIn({ '/a.pack.yaml': `game: space-borne\n${content}` }).filter(({ code }) => code === 'text-overflow');

test.each([...fontFiles()].map(([path, text]) => ({ path, text })))(
  '$path is fresh (run `npm run generate`)',
  ({ path, text }) => expect(readFileSync(path, 'utf8')).toBe(text),
);

test.each(['Repair 2 shields', 'Ångström źdźbło Đường', 'Επισκευή ασπίδας', 'Почините щит'])(
  'the font has every letter of "%s", and the width is its own',
  (text) => {
    const font = create(readFileSync('node_modules/source-sans/TTF/SourceSans3-Regular.ttf'));
    const glyphs = font.glyphsForString(text);
    expect(glyphs.filter(({ id }) => id === 0)).toEqual([]);
    const advance = glyphs.reduce((total, { advanceWidth }) => total + advanceWidth, 0);
    expect(widthOf(text, 'regular')).toBeCloseTo(advance / font.unitsPerEm, 6);
  },
);

test('a line may break after a hyphen, but not in a number or at a no-break space', () => {
  expect(wordsOf('semi-coop -1 1/2 1-5: 2\u00a0shields', 'regular').map(({ text }) => text)).toEqual([
    'semi-',
    'coop',
    '-1',
    '1/2',
    '1-5:',
    '2\u00a0shields',
  ]);
});

test('a number stays on the line of its noun', () => {
  const rows = wrap(wordsOf('It repairs 1 shield.', 'regular'), widthOf('It repairs 1 sh', 'regular'));
  expect(rows.map(({ words }) => textOf(words))).toEqual(['It repairs', '1 shield.']);
  const skills = wrap(wordsOf('Fight 2, Tech 1\nPilot', 'regular'), widthOf('Fight 2, Tech ', 'regular'));
  expect(skills.map(({ words }) => textOf(words))).toEqual(['Fight 2,', 'Tech 1', 'Pilot']);
});

test('splitting into words loses nothing', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'ab1 -–/.,盾。の') }), (text) => {
      expect(textOf(wordsOf(text, 'regular'))).toBe(text.trim().replace(/ +/g, ' '));
    }),
  );
});

test('a written line break is kept', () => {
  expect(linesOf({ text: 'One.\nTwo.' }, 'text').map(({ text }) => text)).toEqual(['One.', 'Two.']);
});

test('longer text is set smaller, down to 7 pt, and then cut with an ellipsis', () => {
  const points = (times) => (linesOf({ text: SENTENCE.repeat(times) }, 'text')[0].size * 72) / 25.4;
  expect(points(1)).toBeCloseTo(15);
  expect(points(8)).toBeLessThan(points(4));
  expect(points(60)).toBeCloseTo(7);
  expect(linesOf({ text: SENTENCE.repeat(60) }, 'text').at(-1).text).toMatch(/…$/);
});

test('nothing is drawn off the card or over the art, and words are lost exactly when overflow is reported', () => {
  const word = fc.string({ unit: fc.constantFrom(...'iWméЖ-'), minLength: 1, maxLength: 45, size: 'small' });
  const words = (maxLength) =>
    fc
      .array(fc.oneof({ weight: 60, arbitrary: word }, fc.constant('W'.repeat(30))), { maxLength, size: 'max' })
      .map((all) => all.join(' '));
  const face = fc.record({ name: words(12), text: words(150), flavor: words(20), deck: words(3) });
  fc.assert(
    fc.property(face, fc.constantFrom(POKER, STICKER), (each, format) => {
      const { lines, art } = layOut(each, format);
      for (const { x, y, width, size, part } of lines) {
        expect(x >= 3.49 && x + width <= format.width - 3.49 && y <= format.height - 2).toBe(true);
        expect(part === 'name' ? y < art.y : y - size * 0.8 > art.y + art.height).toBe(true);
      }
      const letters = (texts) => texts.join('').replaceAll(' ', '');
      const whole = letters(lines.map(({ text }) => text)) === letters([each.name, each.text, each.flavor, each.deck]);
      expect(overflowsOn(each, format).length === 0).toBe(whole);
    }),
    { numRuns: 300 },
  );
});

test('overflow is a warning on the words that are cut off', () => {
  const [problem, ...rest] = overflowIn(`cards:\n  a: { deck: bonus, text: ${SENTENCE.repeat(40)}The end. }`);
  expect(rest).toEqual([]);
  expect(problem.message).toMatch(/^The text does not fit on the card, even at 7 pt/);
  expect(problem.on).toMatch(/shield\. The end\.$/);
  expect(problem.message).toContain(`about ${problem.on.length} characters`);
});

test('a long name, an unbreakable word, a long id and a long sticker overflow too', () => {
  const word = 'W'.repeat(40);
  const id = Array(60).fill('long').join('-');
  const found = overflowIn(`cards:
  a: { deck: bonus, name: ${SENTENCE.repeat(8)} }
  b: { deck: bonus, flavor: Say ${word} twice. }
  ${id}: { deck: bonus }
stickers:
  c: { text: ${SENTENCE.repeat(20)} }`);
  expect(found.map(({ line, message }) => [line, message.slice(0, 36)])).toEqual([
    [3, 'The name does not fit on the card, e'],
    [4, `\`${word}`.slice(0, 36)],
    [5, 'The name does not fit on the card, e'],
    [7, 'The text does not fit on the sticker'],
  ]);
  expect(found[1].on).toBe(word);
});

test("a deck's long name is one warning, however many cards bear it", () => {
  const found = overflowIn(
    `decks: { own: { name: ${SENTENCE.repeat(4)} } }\ncards: { a: { deck: own }, b: { deck: own } }`,
  );
  expect(found.map(({ line }) => line)).toEqual([2]);
});

test('overflow is found beside cards that have errors', () => {
  const found = overflowIn(`cards:
  a: { deck: nowhere, text: [1], name: {} }
  b: 7
  c: { deck: bonus, text: ${SENTENCE.repeat(40)} }`);
  expect(found.map(({ line }) => line)).toEqual([5]);
});
