import { expect, test } from 'vitest';
import { edgeInPoints } from '../../../webview/lab/figures';

test('the end of an interval is not rounded to 0', () => {
  expect([0.23, 0.004, -0.0002, 0].map(edgeInPoints)).toEqual(['+23', '+0.4', '−0.02', '0']);
});
