import { expect, test } from 'vitest';
import { stream } from '../../../../engine/core/random';
import { perform } from '../../../../engine/core/script';
import { openTable } from '../../../../engine/core/table';
import { handicappedFlick, simulatedFlick } from '../../../../engine/games/space-borne/flight/hands';
import { scenarioOf } from '../../../support/files';

const scenario = scenarioOf({
  mode: 'pro',
  rules: {
    simulations: 1,
    'flick-spread': {
      novice: { angle: 6, speed: 12 },
      average: { angle: 3.5, speed: 7 },
      expert: { angle: 2, speed: 4 },
    },
  },
  galaxy: { fill: 'open', tiles: { 301: 'comet' } },
  given: { turn: 'red' },
});

/** The standard deviation of the angle in degrees, and of the speed in percent. */
function spread(steps, flick) {
  const table = openTable(scenario);
  for (const step of steps) perform(table, step);
  const random = stream(1, 'hand');
  const flicks = Array.from({ length: 5000 }, () => flick(table, random));
  const deviation = (error) => Math.sqrt(flicks.reduce((total, each) => total + error(each) ** 2, 0) / flicks.length);
  return [
    deviation(([x, y]) => (Math.atan2(y, x) * 180) / Math.PI),
    deviation(([x, y]) => Math.hypot(x, y) / 10 - 100),
  ];
}
const near = (...values) =>
  values.map((value) => expect.toSatisfy((actual) => Math.abs(actual - value) <= value * 0.04));
const by = (skill) => (table, random) => simulatedFlick(table, 'red', [1000, 0], skill, random);
const own = (table, random) => handicappedFlick(table, 'red', [1000, 0], random);
const onComet = { set: { 'red.at': 301 } };

test.each([
  ['a novice', [], by('novice'), near(6, 12)],
  ['an average hand', [], by('average'), near(3.5, 7)],
  ['an expert', [], by('expert'), near(2, 4)],
  ['a handicap', [onComet], by('expert'), near(3, 6)],
  ['SB-FLIGHT-10: a blind flick on top of a handicap', [{ set: { stage: 3 } }, onComet], by('expert'), near(7.5, 15)],
  ['SB-RULING-17: a hand steadied by a simulation', [{ simulate: { to: 0 } }], by('expert'), near(1.6, 3.2)],
  ["a player's own hand", [], own, near(0, 0)],
  ["a player's own hand under a handicap", [onComet], own, near(3.9, 7.8)],
])('the error of %s', (_, steps, flick, expected) => {
  expect(spread(steps, flick)).toEqual(expected);
});
