import { expect, test } from 'vitest';
import { mean, range } from '../../../../engine/core/data';
import { playOut } from '../../../../engine/lab/bots/play-out';
import { wilson } from '../../../../engine/lab/findings/statistics';
import { bundled } from '../../../support/files';

function winRate(name, skill, games) {
  const scenario = bundled(`orrery:space-borne/${name}.scenario.yaml`);
  const outcomes = range(games).map((seed) => playOut(scenario, seed, skill).table.state.outcome);
  expect(outcomes).not.toContain('playing');
  return wilson(outcomes.filter((outcome) => outcome === 'won').length, games);
}

test('harder modes and worse hands win less often, and Intermediate is in the balance', () => {
  const usual = winRate('standard', 'average', 150);
  expect(usual.low).toBeGreaterThan(0.25);
  expect(usual.high).toBeLessThan(0.75);
  expect(winRate('rookie', 'average', 50).low).toBeGreaterThan(usual.high);
  expect(winRate('pro', 'average', 50).high).toBeLessThan(usual.low);
  expect(winRate('standard', 'expert', 50).low).toBeGreaterThan(usual.high);
  expect(winRate('standard', 'novice', 50).high).toBeLessThan(usual.low);
});

// A bot that aims badly still wins Rookie, so only the length shows it.
test('bots do not dawdle over a game that they are sure to win', () => {
  const scenario = bundled('orrery:space-borne/rookie.scenario.yaml');
  const turns = range(150).map((seed) => playOut(scenario, seed, 'average').table.state.turnNumber);
  expect(mean(turns)).toBeLessThan(27);
});
