import { expect, test } from 'vitest';
import { NEAR, PAST, runOn } from '../stress/limits';

test.each(Object.entries(PAST))(
  'under a heap of 512 MB, %s is refused in words that name the limit',
  (_, [words, make]) => {
    const { status, answer, stderr } = runOn(make());
    expect([status, stderr]).toEqual([1, '']);
    const message = expect.stringContaining(words);
    // A limit that is passed in play fails its playtest.
    if (answer.results) expect(answer.results).toMatchObject([{ ok: false, message }]);
    else expect(answer.problems).toMatchObject([{ code: 'limit', message }]);
  },
);

// Each of these is enough to fill the heap, if it is read carelessly.
test.each([
  ['a folder of 4 packs, each of 999,000 numbers', []],
  ['499,000 stray brackets', [{ code: 'syntax', line: 2 }]],
  ['499,000 stray commas', [{ code: 'syntax', line: 2 }]],
  ['a card of 700,000 steps', [{ code: 'text-unverified', line: 2 }]],
])('under a heap of 512 MB, %s gets an answer', (name, problems) => {
  expect(runOn(NEAR[name]()).answer?.problems).toMatchObject(problems);
});
