import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { spliced } from '../../../../engine/content/editing/edits';
import { paint } from '../../../../engine/content/editing/painting';
import { brushesOf } from '../../../../engine/games/space-mercenaries/paint';
import { filesOf, scenarioOf } from '../../../support/files';
import { SCRAPYARD } from './tables';

const PATH = '/a.scenario.yaml';
const DUEL = '# Mine.\ngame: space-mercenaries\nplayers: 2\n';
const YARD = `${DUEL}packs: [${SCRAPYARD}]\n`;

function painted(text, brush, ...squares) {
  return spliced(text, paint(filesOf({ [PATH]: text }), { path: PATH }, { brush, squares }).splice);
}

test('asteroids skip the squares that cannot take one, and the eraser undoes them', () => {
  const text = painted(DUEL, 'asteroid', 'a1', 'b2', 'f6', 'c2');
  expect(parse(text).board).toEqual({ asteroids: { b2: true, c2: true } });
  expect(painted(text, 'erase', 'b2', 'c2')).toBe(DUEL);
});

test("the eraser writes null over a pack's tile", () => {
  expect(parse(painted(YARD, 'erase', 'c3')).board).toEqual({ tiles: { c3: null } });
});

test('a portal moves, clears an asteroid, and changes places with another portal', () => {
  const { arena } = scenarioOf(painted(painted(DUEL, 'asteroid', 'b2'), 'portal-1', 'c3', 'b2'));
  expect([Object.fromEntries(arena.portals), arena.text.asteroids ?? {}]).toEqual([{ b2: 1, e5: 2 }, {}]);
  expect(Object.fromEntries(scenarioOf(painted(DUEL, 'portal-1', 'e5')).arena.portals)).toEqual({ a1: 2, e5: 1 });
});

test('zones open and close squares', () => {
  expect(scenarioOf(painted(DUEL, 'zone-white', 'f1')).arena.inPlay.has('f1')).toBe(true);
  const { arena } = scenarioOf(painted(painted(DUEL, 'asteroid', 'b2'), 'zone-void', 'a1', 'b2'));
  expect([arena.inPlay.has('a1'), arena.inPlay.has('b2'), arena.text.asteroids ?? {}]).toEqual([true, false, {}]);
});

test('every brush changes the file into one that loads', () => {
  const brushes = brushesOf(scenarioOf(YARD));
  expect(brushes).toHaveLength(8);
  for (const { id } of brushes) {
    const text = painted(YARD, id, { erase: 'c3', 'zone-white': 'f1' }[id] ?? 'b2');
    expect(scenarioOf(text).arena.text).not.toEqual(scenarioOf(YARD).arena.text);
  }
});

test.each([
  ['asteroid', 'a1', 'on which no ship starts'],
  ['erase', 'b2', 'no asteroid or tile to erase'],
  ['portal-1', 'f6', 'Paint it white first'],
  ['zone-grey', 'e5', 'Move its portal first'],
  ['asteroid', 'z9', 'not on the board'],
])('%s on %s is refused with a way out', (brush, square, message) => {
  expect(() => painted(DUEL, brush, square)).toThrow(message);
});
