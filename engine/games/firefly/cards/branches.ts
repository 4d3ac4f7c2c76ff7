// Following a card: its effect, its options and its outcome. `skill-tests.ts` takes its test.

import { own, sure } from '../../../core/data';
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { whyUnmet } from '../../../effects/abilities';
import { pay, whyUnaffordable } from '../../../effects/costs';
import { describeCost } from '../../../effects/english';
import { happen } from '../../../effects/moments';
import { runEffect } from '../../../effects/runner';
import type { Moments } from '../../../effects/vocabulary';
import type { Branch, Option, Outcome, Test } from '../content';
import { evade, fullStop } from '../flight/flying';
import { describeNeeds, unmet } from '../ship/skills';
import { attemptBy, DOING, doing, type FireflyTable, report } from '../state';
import { endAttempt, isAttemptOver } from '../work/attempts';
import { failCard } from './encounters';
import { describeOption, optionName } from './faces';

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

export const branchMoments: Moments<FireflyTable> = {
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

export const branchSteps: StepRules<FireflyTable, Options | Ending> = {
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
  outcome: {
    run: (table, { player, branch }) =>
      conclude(table, player, sure((table.scenario.branches[branch] as Branch).outcome, 'an outcome')),
  },
};
