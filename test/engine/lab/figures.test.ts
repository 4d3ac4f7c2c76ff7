import { expect, test } from 'vitest';
import { differenceInWords } from '../../../engine/lab/figures';
import { edgeInPoints, points } from '../../../webview/lab/figures';

test('the end of an interval is not rounded to 0', () => {
  expect([0.23, 0.004, -0.0002, 0].map(edgeInPoints)).toEqual(['+23', '+0.4', '−0.02', '0']);
});

test('a verdict and a table round a difference alike, from either side', () => {
  expect(differenceInWords({ value: -0.0025, low: -0.0004, high: 0.0025 })).toBe('-0.3 points (0.0 to +0.3)');
  expect([points(-0.0025), points(0.0025)]).toEqual(['−0.3', '+0.3']);
});
