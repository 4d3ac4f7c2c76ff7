// Following a card: its effect, its options, its test and its outcome.

import { own, range, sure } from '../../core/data';
import { count, idOf } from '../../core/fact-types';
import type { Decision, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { titled } from '../../core/words';
import { whyUnmet } from '../../effects/abilities';
import { pay, whyUnaffordable } from '../../effects/costs';
import { describeCost } from '../../effects/english';
import { happen } from '../../effects/moments';
import { runEffect } from '../../effects/runner';
import type { Happening } from '../../effects/scope';
import type { Moment, Moments } from '../../effects/vocabulary';
import { endAttempt, isAttemptOver } from './attempts';
import type { Branch, Option, Outcome, Result, Test } from './content';
import { show } from './dice';
import { failCard } from './encounters';
import { describeBand, describeOption, optionName, testName } from './faces';
import { evade, fullStop } from './flying';
import { changeMoney } from './hold';
import { OUTCOME_NAMES } from './restated';
import { bonusesFor, describeNeeds, pointsOf, skillRoll, unmet } from './skills';
import {
  attemptBy,
  DOING,
  type Doing,
  doing,
  dollars,
  type FireflyTable,
  type Roll,
  report,
  rule,
  shipOf,
} from './state';

/** The most points that one test can be asked about. */
export const MOST_BRIBES = 30;

/** A place in a card. `title` names the card in questions. */
interface Following extends Step {
  player: string;
  title: string;
  branch: number;
}
export type Options = Following & { kind: 'options' };
export type Testing = Following & { kind: 'test' };
type Ending = Following & { kind: 'outcome' };

export function optionsAt({ scenario }: FireflyTable, { branch }: Options): Record<string, Option> {
  return (scenario.branches[branch] as Branch).options ?? {};
}

export function testAt({ scenario }: FireflyTable, { branch }: Pick<Following, 'branch'>): Test {
  return scenario.branches[branch] as Test;
}

function numberOf({ scenario }: FireflyTable, part: Branch | Test): number {
  return sure(scenario.branchNumbers.get(part), 'a part of a card');
}

export function takeTest(table: FireflyTable, player: string, title: string, test: Test | undefined): void {
  if (test) schedule<Testing>(table, { kind: 'test', player, title, branch: numberOf(table, test) });
}

export function follow(table: FireflyTable, player: string, title: string, part: Branch): void {
  const branch = numberOf(table, part);
  runEffect(table, part.effect, { you: player });
  if (part.options) schedule<Options>(table, { kind: 'options', player, title, branch });
  takeTest(table, player, title, part.test);
  if (part.outcome) schedule<Ending>(table, { kind: 'outcome', player, title, branch });
}

/** Why an option cannot be taken (FF-WORK-9). */
export function whyNotOption(table: FireflyTable, you: string, option: Option): string | undefined {
  const lacking = unmet(table, you, option.needs);
  if (lacking) return `It needs ${describeNeeds(lacking)}.`;
  return whyUnmet(table, { you }, option) ?? whyUnaffordable(table, { you }, option.cost);
}

function resultFor({ results }: Test, total: number): Result | undefined {
  return results.findLast(({ from = -Infinity }) => total >= from);
}

function conclude(table: FireflyTable, player: string, outcome: Outcome): void {
  if (outcome === 'full-stop') fullStop(table, player, 'FF-FLY-4');
  else if (outcome === 'evade') evade(table, player);
  else if (outcome === 'botched' || outcome === 'warrant') {
    failCard(table, player);
    endAttempt(table, player, outcome);
  }
}

function optionRule(table: FireflyTable, player: string): string {
  return attemptBy(table, player) ? 'FF-WORK-9' : 'FF-FLY-3';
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

export const branchMoments: Moments<FireflyTable> = {
  test: testing,
  salvage: { description: 'A Salvage Op: such an option is taken, or such a job is completed.', data: DOING },
};

/** A lone open option is taken unasked, so the log must say why there was no other. */
function tellOfClosed(table: FireflyTable, step: Options): void {
  if (!table.events) return;
  const { player } = step;
  for (const [id, option] of Object.entries(optionsAt(table, step))) {
    const why = whyNotOption(table, player, option);
    if (why)
      report(
        table,
        'option',
        optionRule(table, player),
        player,
        () => `cannot choose ${optionName(id, option)}. ${why}`,
      );
  }
}

export const branchSteps: StepRules<FireflyTable, Options | Testing | Ending> = {
  options: {
    decision(table, step): Decision | undefined {
      const { player, title } = step;
      if (isAttemptOver(table, player)) return undefined;
      const options = optionsAt(table, step);
      return {
        id: 'option',
        players: [player],
        rule: optionRule(table, player),
        about: 'option',
        answers: Object.keys(options).filter((id) => !whyNotOption(table, player, options[id] as Option)),
        label: (id) => describeOption(id, own(options, id) ?? {}, table.scenario),
        prompt: () => `${title}: choose an option.`,
      };
    },
    answer(table, step, id = ''): void {
      const { player, title } = step;
      const option = sure(own(optionsAt(table, step), id), 'an option');
      tellOfClosed(table, step);
      report(
        table,
        'option',
        optionRule(table, player),
        player,
        () =>
          `chooses ${optionName(id, option)}${option.cost ? `, and pays ${describeCost(option.cost, table.scenario)}` : ''}.`,
      );
      pay(table, { you: player }, option.cost);
      if (option.salvage) happen(table, 'salvage', doing(table, player));
      follow(table, player, title, option);
    },
    run(table, step): void {
      const { player, title } = step;
      if (isAttemptOver(table, player)) return;
      tellOfClosed(table, step);
      report(table, 'option', optionRule(table, player), player, () => `can take no option of ${title}.`);
      conclude(table, player, attemptBy(table, player) ? 'botched' : 'full-stop');
    },
  },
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
  outcome: {
    run: (table, { player, branch }) =>
      conclude(table, player, sure((table.scenario.branches[branch] as Branch).outcome, 'an outcome')),
  },
};
