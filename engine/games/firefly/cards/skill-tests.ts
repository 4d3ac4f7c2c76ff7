// A card's test: bribes, the roll, and the result that its total brings.
import { range } from '../../../core/data';
import { count, idOf } from '../../../core/fact-types';
import type { Decision, StepRules } from '../../../core/game';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import type { Happening } from '../../../effects/scope';
import type { Moment, Moments } from '../../../effects/vocabulary';
import type { Result, Test } from '../content';
import { changeMoney } from '../ship/hold';
import { bonusesFor, pointsOf, skillRoll } from '../ship/skills';
import { DOING, type Doing, doing, dollars, type FireflyTable, type Roll, report, rule, shipOf } from '../state';
import { isAttemptOver } from '../work/attempts';
import { follow, type Testing, testAt } from './branches';
import { show } from './dice';
import { describeBand, testName } from './faces';
import { OUTCOME_NAMES } from './restated';

/** The most points that one test can be asked about. */
export const MOST_BRIBES = 30;

function resultFor({ results }: Test, total: number): Result | undefined {
  return results.findLast(({ from = -Infinity }) => total >= from);
}

interface Rolled extends Doing {
  skill: string;
  total: number;
  title: string;
  branch: number;
  /** The total before any ability changed it. */
  rolled: number;
}

function roll(table: FireflyTable, { player, title, branch }: Testing, bribes: number): void {
  const test = testAt(table, { branch });
  const bonuses = bonusesFor(table, player, test.skill, test.kosherized);
  const rolled = skillRoll(
    table,
    player,
    test.skill,
    bribes > 0 ? [...bonuses, { name: 'bribes', points: bribes }] : bonuses,
  );
  const { total, dice } = rolled;
  const ruleId = dice.length > 1 ? 'FF-TEST-2' : test.kosherized ? 'FF-TEST-3' : 'FF-TEST-1';
  show(table, player, ruleId, { ...rolled, purpose: testName(test), result: resultInWords(test, total) });
  happen<Rolled>(table, 'test', { ...doing(table, player), skill: test.skill, total, rolled: total, title, branch });
}

function resultInWords(test: Test, total: number): string {
  const result = resultFor(test, total);
  if (!result) return 'nothing happens';
  return [describeBand(test, result), result.outcome && OUTCOME_NAMES[result.outcome]].filter(Boolean).join(', ');
}

/** An interrupt may have rolled for something else since. */
function rollOf(table: FireflyTable, player: string, test: Test): Roll | undefined {
  return table.state.rolls.findLast(({ roller, skill }) => roller === titled(player) && skill === test.skill);
}

/** Rolls the dice of the test that is being interrupted again. Its points and bribes still count. */
export function reroll(table: FireflyTable, happening: Happening | undefined): void {
  if (happening?.moment !== 'test') return;
  const data = happening.data as unknown as Rolled;
  const test = testAt(table, data);
  const rolled = skillRoll(table, data.player, test.skill, rollOf(table, data.player, test)?.bonuses);
  const result = resultInWords(test, rolled.total);
  show(table, data.player, 'FF-TEST-1', { ...rolled, purpose: `${testName(test)} again`, result });
  Object.assign(data, { total: data.total - data.rolled + rolled.total, rolled: rolled.total });
}

const testing: Moment<FireflyTable, Rolled> = {
  description: "The die is down in a card's test. An interrupt can change the total, or `reroll`.",
  data: { ...DOING, skill: idOf('skill'), total: count(1000, -1000) },
  reads: (_, { player, skill, total }) => `${titled(player)} has ${total} in a test of ${skill}.`,
  apply(table, { player, total, rolled, title, branch }): void {
    const test = testAt(table, { branch });
    const shown = rollOf(table, player, test);
    if (shown && total !== rolled) {
      const bonuses = [...shown.bonuses, { name: 'abilities', points: total - rolled }];
      Object.assign(shown, { bonuses, total, result: resultInWords(test, total) });
    }
    const result = resultFor(test, total);
    if (result) follow(table, player, title, result);
  },
};

export const testMoments: Moments<FireflyTable> = { test: testing };

export const testSteps: StepRules<FireflyTable, Testing> = {
  test: {
    decision(table, step): Decision | undefined {
      const { player, title } = step;
      const test = testAt(table, step);
      if (!test.bribes || isAttemptOver(table, player)) return undefined;
      const price = rule(table, 'bribe-price', player);
      // More than makes the best result certain for a crew with no points would be money thrown away.
      const handicap = Math.max(0, -pointsOf(table, player, test.skill));
      const useful = Math.min(MOST_BRIBES, (test.results.at(-1)?.from ?? 1) - 1 + handicap);
      const points = range(Math.min(useful, Math.floor(shipOf(table, player).money / price)));
      return {
        id: 'bribe',
        players: [player],
        rule: 'FF-TEST-4',
        answers: points.map((each) => String(each + 1)),
        label: (each) => `+${each} for ${dollars(Number(each) * price)}`,
        decline: 'No bribe',
        prompt: () => `${title}: buy how many points before the roll?`,
      };
    },
    answer(table, step, points = '0'): void {
      const paid = changeMoney(shipOf(table, step.player), -Number(points) * rule(table, 'bribe-price', step.player));
      if (paid > 0) report(table, 'bribe', 'FF-TEST-4', step.player, () => `pays ${dollars(paid)} in bribes.`);
      roll(table, step, Number(points));
    },
    run(table, step): void {
      if (!isAttemptOver(table, step.player)) roll(table, step, 0);
    },
  },
};
