import { expect, test } from 'vitest';
import { spliced } from '../../../../engine/content/editing/edits';
import { paint } from '../../../../engine/content/editing/painting';
import { brushesOf } from '../../../../engine/games/smugglers/paint';
import { filesOf, scenarioOf } from '../../../support/files';

const PATH = '/a.scenario.yaml';
const BLANK = 'game: smugglers # mine\n';

function stroke(text, brush, ...squares) {
  const { splice, said } = paint(filesOf({ [PATH]: text }), { path: PATH }, { brush, squares });
  const after = spliced(text, splice);
  return { text: after, said, ...scenarioOf(after) };
}

test('a tile is laid on every sector of a stroke, and the file keeps its comments', () => {
  const { laid, text, said } = stroke(BLANK, 'tile:nebula', 'A-037', 'B-037', 'E-046');
  expect(['A-037', 'B-037', 'E-046'].map((at) => laid.get(at).id)).toEqual(['nebula', 'nebula', 'nebula']);
  expect(text).toContain('# mine');
  expect(said).toBe('Nebula is on A-037, B-037 and E-046, in place of Black Hole.');
});

test('a numbered wormhole moves to the end of the stroke', () => {
  const { laid, wormholes } = stroke(BLANK, 'tile:wormhole-2', 'A-037', 'B-037');
  expect([wormholes.get(2), laid.has('L-038'), laid.has('A-037')]).toEqual(['B-037', false, false]);
});

test('a planet moves, and swaps with one that is in its way', () => {
  expect(stroke(BLANK, 'planet:arden', 'B-040').planets.get('arden').at).toBe('B-040');
  const { planets } = stroke(BLANK, 'planet:arden', 'H-044');
  expect([planets.get('arden').at, planets.get('belos').at]).toEqual(['H-044', 'F-041']);
});

test('the eraser clears what the base pack laid, and what it takes can be painted back', () => {
  const { text, laid, sites } = stroke(BLANK, 'erase', 'D-042', 'F-041', 'A-037');
  expect([laid.has('D-042'), sites.has('F-041')]).toEqual([false, false]);
  expect(stroke(text, 'planet:arden', 'F-041').planets.get('arden').at).toBe('F-041');
});

test('erasing what was painted leaves the file as it was', () => {
  expect(stroke(stroke(BLANK, 'tile:nebula', 'A-037').text, 'erase', 'A-037').text).toBe(BLANK);
});

test('the start moves', () => {
  expect(stroke(BLANK, 'start', 'C-038').start).toBe('C-038');
});

test('every brush leaves a scenario that loads, on an empty sector or a full one', () => {
  for (const { id } of brushesOf(scenarioOf(BLANK))) {
    for (const at of ['A-037', 'B-038', 'M-043']) expect(stroke(BLANK, id, at).said).toBeTruthy();
  }
});

test('an unknown brush, or a stroke off the board, is refused', () => {
  expect(() => stroke(BLANK, 'tile:nebla', 'A-037')).toThrow(/tile:nebula/);
  expect(() => stroke(BLANK, 'start', 'Z-001')).toThrow('That is not on the board.');
});
