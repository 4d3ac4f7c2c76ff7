import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clone } from '../../../../engine/core/data';
import { makeMove, refusalOf } from '../../../../engine/core/moves';
import { tableAt } from '../../../../engine/core/table';
import { mapRange, moveRange, pathTo } from '../../../../engine/games/sector-survey/ranges';
import { position } from './tables';

const fighterOf = ({ state }) => state.figures.find(({ owner, kind }) => owner === 'red' && kind === 'fighter');
const small = position({}, { board: { columns: 6, rows: 6, entries: { a6: 'second' } } });
const { squares } = small.scenario.grid;
const touch = (a, b) => a !== b && Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) <= 1 && Math.abs(a[1] - b[1]) <= 1;

/** Rings of squares outward, worked out from their names alone. */
function stepsFrom(start, enemies, most) {
  const steps = { [start]: 0 };
  for (let ring = 1; ring <= most; ring++) {
    const inner = Object.keys(steps);
    for (const square of squares.filter((each) => !enemies.includes(each))) {
      if (inner.some((each) => touch(each, square))) steps[square] ??= ring;
    }
  }
  return steps;
}

test('SS-MOVE-1, SS-MOVE-3, SS-MAP-2: among any enemies, the ranges, the paths and the moves agree with a plain count', () => {
  const layouts = fc.shuffledSubarray([...squares], { minLength: 1, maxLength: 16 });
  const property = fc.property(layouts, fc.nat(5), fc.nat(5), ([start, ...enemies], move, map) => {
    const table = tableAt(small.scenario, clone(small.state));
    table.state.figures = [
      { id: 1, owner: 'red', kind: 'fighter', at: start },
      ...enemies.map((at, index) => ({ id: index + 2, owner: 'blue', kind: 'engineer', at })),
    ];
    table.state.fleets.red.stats.fighter = { move, map };
    const [moves, maps] = [stepsFrom(start, enemies, move), stepsFrom(start, enemies, map)];
    const range = moveRange(table, fighterOf(table));
    expect(Object.fromEntries(range)).toEqual(moves);
    expect(Object.fromEntries(mapRange(table, fighterOf(table)))).toEqual(maps);
    const allowed = (name) => squares.filter((arg) => !refusalOf(table, { name, arg }));
    expect(allowed('move')).toEqual(squares.filter((square) => moves[square] > 0));
    expect(allowed('map')).toEqual(squares.filter((square) => square in maps && table.scenario.spots.has(square)));
    const last = Object.keys(moves).at(-1);
    if (last === start) return;
    const path = [start, ...pathTo(table, range, last)];
    expect(path.slice(1).every((square, index) => touch(square, path[index]) && moves[square] === index + 1)).toBe(
      true,
    );
    makeMove(table, { name: 'move', arg: last });
    expect([fighterOf(table).at, table.state.now.steps]).toEqual([last, moves[last]]);
  });
  fc.assert(property, { numRuns: 100 });
});

test('of equal ways a path is the straightest, unless that crosses a token', () => {
  const pathOf = (at, to, tokens = {}) => {
    const table = position({ 'red.fighter': [at] }, { tokens: { buoy: {} }, board: { tokens } });
    return pathTo(table, moveRange(table, fighterOf(table)), to);
  };
  expect(pathOf('e5', 'e8')).toEqual(['e6', 'e7', 'e8']);
  expect(pathOf('e5', 'h5')).toEqual(['f5', 'g5', 'h5']);
  expect(pathOf('waiting', 'f3')).toEqual(['f1', 'f2', 'f3']);
  expect(pathOf('a5', 'a7', { a6: 'buoy' })).toEqual(['b6', 'a7']);
  expect(pathOf('waiting', 'c2', { d1: 'buoy' })).toEqual(['d1', 'c2']);
});
