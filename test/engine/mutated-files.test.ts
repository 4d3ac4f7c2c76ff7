import { expect, test } from 'vitest';
import { range } from '../../engine/core/data';
import { KINDS, kindAt, tryInput } from '../stress/inputs';

// `npm run stress -- --only NUMBER --keep FOLDER` saves the input that a failure names.
test.each(Object.keys(KINDS))('a mutated %s is taken, or refused in plain words', async (kind) => {
  const numbers = range(5000).filter((number) => kindAt(1, number) === kind);
  const outcomes = [];
  for (const number of numbers.slice(0, 30)) {
    outcomes.push(await tryInput(1, number).catch((thrown) => `Input ${number}: ${thrown.stack}`));
  }
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});
