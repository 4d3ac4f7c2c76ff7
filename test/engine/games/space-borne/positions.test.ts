// Positions share parts of their state, so a rule that changed one in place would rewrite the past.
import { expect, test } from 'vitest';
import { loadPlaytests } from '../../../../engine/content/load-playtests';
import { clone } from '../../../../engine/core/data';
import { advance } from '../../../../engine/core/playthrough';
import { perform } from '../../../../engine/core/script';
import { openTable } from '../../../../engine/core/table';
import { playOut } from '../../../../engine/lab/bots/play-out';
import { filesIn, readFromDisk } from '../../../../node/disk';
import { bundled } from '../../../support/files';

const FOLDERS = ['scenarios/space-borne', 'scenarios/leviathan-wake'];

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

/** Each step is taken from a frozen position, and on one table that is never copied. They must end alike. */
function expectPastKept(scenario, steps, seed) {
  const table = openTable(scenario, [], seed);
  let position = { state: clone(table.state), events: [] };
  for (const step of steps) {
    freeze(position.state);
    [position] = advance(scenario, position, step, false);
    perform(table, step);
  }
  expect(position.state).toEqual(table.state);
}

test('no step of a bundled playtest changes the position before it', () => {
  const playtests = filesIn(FOLDERS, ['playtest']).flatMap((path) => loadPlaytests(readFromDisk, path).playtests);
  expect(playtests.length).toBeGreaterThan(600);
  for (const { load, steps } of playtests) expectPastKept(load().scenario, steps);
});

test.each(filesIn(FOLDERS, ['scenario']))('no move of a bot in %s changes the position before it', (path) => {
  const scenario = bundled(path);
  for (const [seed, skill] of ['average', 'average', 'random', 'random'].entries()) {
    const steps = [];
    expect(playOut(scenario, seed, skill, { steps }).fault).toBeUndefined();
    expectPastKept(scenario, steps, seed);
  }
});
