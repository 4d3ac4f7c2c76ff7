import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { spliced } from '../../../../engine/content/editing/edits';
import { paint } from '../../../../engine/content/editing/painting';
import { brushesOf } from '../../../../engine/games/sector-survey/paint';
import { filesOf, scenarioOf } from '../../../support/files';
import { NEBULA } from './tables';

const PATH = '/a.scenario.yaml';
const PLAIN = '# Mine.\ngame: sector-survey\n';
const DARK = `${PLAIN}packs: [${NEBULA}]\n`;

function stroke(text, brush, ...squares) {
  const { splice, said } = paint(filesOf({ [PATH]: text }), { path: PATH }, { brush, squares });
  return { text: spliced(text, splice), said };
}

test('a stroke writes only the squares that change, and keeps the rest of the file', () => {
  const { text, said } = stroke(PLAIN, 'spot', 'a2', 'b2', 'c2', 'a2');
  expect(parse(text).board).toEqual({ spots: { a2: 'random', c2: 'random' } });
  expect(text.startsWith(PLAIN)).toBe(true);
  expect(said).toBe('Resource spot: a2 and c2.');
});

test('every brush leaves a scenario that loads with its mark on the square', () => {
  const brushes = brushesOf(scenarioOf(DARK)).filter(({ layer }) => layer);
  expect(brushes).toHaveLength(16);
  for (const { id, layer, value } of brushes) {
    const { spots, terrain, entries } = scenarioOf(stroke(DARK, id, 'a1').text);
    const side = Object.keys(entries).find((each) => entries[each].includes('a1'));
    expect({ spots: spots.get('a1'), tokens: terrain.get('a1'), entries: side }).toEqual({ [layer]: value });
  }
});

test("the eraser writes null over a pack's square, and takes the file's own square out", () => {
  const erased = stroke(DARK, 'erase', 'b2', 'd1', 'c6', 'a1');
  expect(parse(erased.text).board).toEqual({ spots: { b2: null }, entries: { d1: null }, tokens: { c6: null } });
  expect(erased.said).toBe('Erased b2, d1 and c6.');
  expect(stroke(stroke(PLAIN, 'resource:helium', 'a1').text, 'erase', 'a1').text).toBe(PLAIN);
});

test('an erased square can be painted back', () => {
  expect(scenarioOf(stroke(stroke(PLAIN, 'erase', 'b2').text, 'spot', 'b2').text).spots.get('b2')).toBe('random');
});

test('an entry changes sides', () => {
  const { entries } = scenarioOf(stroke(PLAIN, 'entry:second', 'd1').text);
  expect([entries.first.includes('d1'), entries.second.includes('d1')]).toEqual([false, true]);
});

test("a token's supply grows only when the board needs more", () => {
  expect(parse(stroke(DARK, 'token:rubble', 'a1', 'a2').text).tokens).toBeUndefined();
  expect(parse(stroke(DARK, 'token:wormhole', 'a1', 'a6', 'c6').text).tokens).toEqual({ wormhole: { supply: 4 } });
});

test.each([
  ['erase', ['a1'], 'There is nothing to erase on a1.'],
  ['spot', ['b2'], 'That is on b2 already.'],
  ['spot', ['z26'], 'That is not on the board.'],
  ['token:rubble', ['a1'], 'Unknown brush `token:rubble`.'],
  ['erase', ['d1', 'e1', 'f1', 'g1', 'h1'], "The first player's ships have nowhere to enter."],
])('%s on %s is refused', (brush, squares, why) => {
  expect(() => stroke(PLAIN, brush, ...squares)).toThrow(why);
});
