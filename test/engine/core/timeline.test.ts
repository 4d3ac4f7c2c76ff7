import { expect, test } from 'vitest';
import { savedGame, Timeline } from '../../../engine/core/timeline';
import { scenarioOf } from '../../support/files';

const table = (more = {}) => scenarioOf({ players: 2, given: { turn: 'red', pirates: {} }, ...more });
const after = (...steps) => steps.reduce((timeline, step) => timeline.take(step), new Timeline(table()));
const lines = ({ saved }) => saved.branches.map(({ steps }) => steps.join(' '));

test('undo and redo return to the same positions', () => {
  const end = after('repair', 'reload');
  expect(end.seek(1).position.state).toEqual(after('repair').position.state);
  expect(end.seek(0).seek(2).position).toBe(end.position);
});

test('stepping by turn stops at the start of each turn', () => {
  const end = after('repair', 'end-turn', 'repair', 'reload', 'end-turn', 'repair');
  expect(
    [end.seekTurn(-1), end.seekTurn(-1).seekTurn(-1), end.seek(2).seekTurn(-1), end.seek(0).seekTurn(1)].map(
      ({ at }) => at,
    ),
  ).toEqual([5, 2, 0, 2]);
});

test('a new step in the past starts a branch, but one undone move is just replaced', () => {
  const end = after('repair', 'reload', 'refuel');
  expect(lines(end.seek(1).take('end-turn'))).toEqual(['repair reload refuel', 'repair end-turn']);
  expect(lines(end.seek(2).take('end-turn'))).toEqual(['repair reload end-turn']);
  expect(lines(end.rename('Keep').seek(2).take('end-turn'))).toHaveLength(2);
  expect(lines(end.seek(1).take('reload'))).toEqual(['repair reload refuel']);
});

test('after an edit the game stops at the step that no longer fits, keeps the rest, and comes back', () => {
  const { saved } = after('repair', 'reload', 'refuel', 'end-turn');
  const stuck = new Timeline(table({ rules: { actions: 2 } }), JSON.parse(JSON.stringify(saved)));
  expect([stuck.at, stuck.line.stuck.message, stuck.line.steps.length]).toEqual([2, 'No actions are left.', 4]);
  expect(new Timeline(table(), stuck.saved).at).toBe(4);
  expect(stuck.splice(1).taken).toEqual(['repair', 'reload', 'end-turn']);
});

test('a flick is recorded with its rest, and a replay that rests elsewhere says so', () => {
  const { saved } = after({ flick: { velocity: [0, 700] } });
  expect(saved.branches[0].steps[0].flick).toEqual({
    velocity: [0, 700],
    seconds: 5,
    rest: [expect.any(Number), expect.any(Number)],
  });
  expect(new Timeline(table({ rules: { friction: 0.3 } }), saved).line.stuck.message).toMatch(
    /recorded to rest at .* now it rests at/,
  );
});

test('a note in the past keeps what follows, and the place', () => {
  const noted = after('repair', 'reload').seek(1).splice(0, { note: 'Odd' });
  expect([noted.line.steps, noted.at]).toEqual([['repair', { note: 'Odd' }, 'reload'], 2]);
});

test('an event names its rule, and the YAML that caused it', () => {
  const scenario = scenarioOf({
    galaxy: { fill: 'open', tiles: { 401: 'red-planet', 201: 'large-asteroids' } },
    given: { turn: 'red' },
  });
  const damage = new Timeline(scenario)
    .take({ flick: { to: 201 } })
    .position.events.find(({ type }) => type === 'damage');
  expect(damage).toMatchObject({
    rule: 'SB-TILE-2',
    via: 'Large Asteroids',
    places: [201],
    source: { file: 'orrery:space-borne/base.pack.yaml' },
  });
  expect(damage.source.end - damage.source.start).toBe('{ damage: 2 }'.length);
});

test('a step that no longer fits is kept even if it is the last', () => {
  const stuck = new Timeline(table({ rules: { actions: 1 } }), after('repair', 'reload').saved);
  expect(lines(stuck.take('end-turn'))).toEqual(['repair reload', 'repair end-turn']);
});

test("playing on from a playtest leaves the playtest's own line alone", () => {
  expect(lines(new Timeline(table(), savedGame(['repair'])).take('reload').take('refuel'))).toEqual([
    'repair',
    'repair reload refuel',
  ]);
});
