// The story: its numbered goals, and victory.
import type { MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { inTurnOrder, schedule } from '../../../core/run';
import { titled } from '../../../core/words';
import { canAfford, pay, whyUnaffordable } from '../../../effects/costs';
import { holds } from '../../../effects/evaluate';
import { halt } from '../../../effects/goals';
import { happen } from '../../../effects/moments';
import { runEffect } from '../../../effects/runner';
import type { Moments } from '../../../effects/vocabulary';
import { whyNoAction } from '../actions';
import { takeTest } from '../cards/branches';
import { misbehave } from '../cards/encounters';
import { siteName } from '../cards/faces';
import type { StoryGoal } from '../content';
import { isAtSite } from '../flight/map';
import { DOING, doing, type FireflyTable, report, shipOf } from '../state';
import { asWorking, attempt, botchIfDeserted, isAttemptOver, whyUnready } from './attempts';

export function nextGoal(table: FireflyTable, player: string): StoryGoal | undefined {
  return table.scenario.story.goals?.[shipOf(table, player).goals];
}

function goalName(table: FireflyTable, player: string): string {
  const name = nextGoal(table, player)?.name;
  return `goal ${shipOf(table, player).goals + 1}${name ? `, ${name}` : ''}`;
}

function whyNotGoal(table: FireflyTable, you: string): Refusal | undefined {
  const goal = nextGoal(table, you);
  if (!goal) return { why: 'No goal is left.', rule: 'FF-WIN-1' };
  const why = isAtSite(table, you, goal.site)
    ? whyUnaffordable(table, { you }, goal.cost)
    : `The next goal is at ${siteName(goal.site, table.scenario)}.`;
  return (
    whyNoAction(table, 'work') ??
    (why ? { why, rule: 'FF-WIN-1' } : whyUnready(asWorking(table, you, true, 'goal'), you, [goal.needs]))
  );
}

const workGoal: MoveRule<FireflyTable> = {
  description: "Works the story's next goal.",
  during: ['turn'],
  absent: ({ scenario }) =>
    scenario.story.goals?.length ? undefined : { why: 'This story has no goals.', rule: 'FF-WIN-1' },
  closed: whyNotGoal,
  label: (table, player) => `Work ${goalName(table, player)}`,
  apply(table, player): void {
    const { misbehave: cards = 0, test } = nextGoal(table, player) ?? {};
    report(table, 'goal', 'FF-WIN-2', player, () => `works ${goalName(table, player)}.`);
    attempt(table, player, true, { of: 'goal', misbehave: cards }, () => {
      misbehave(table);
      takeTest(table, player, titled(goalName(table, player)), test);
      schedule(table, { kind: 'goal-done' });
    });
  },
};

function meetGoal(table: FireflyTable): void {
  const you = table.state.turn;
  botchIfDeserted(table, you);
  const goal = nextGoal(table, you);
  if (!goal || isAttemptOver(table, you)) return;
  if (!canAfford(table, { you }, goal.cost)) {
    report(table, 'goal', 'FF-WIN-4', you, () => `can no longer pay for ${goalName(table, you)}.`);
    return;
  }
  pay(table, { you }, goal.cost);
  report(table, 'goal', 'FF-WIN-1', you, () => `earns the token of ${goalName(table, you)}.`);
  shipOf(table, you).goals += 1;
  runEffect(table, goal.effect, { you });
  happen(table, 'goal', doing(table, you));
}

/** The first to finish wins at once (FF-RULING-19). A story with neither goals nor `victory` leaves it to a scenario's `goals`. */
export function watchStory(table: FireflyTable): void {
  const { state, scenario } = table;
  const { goals = [], victory, name } = scenario.story;
  if (state.outcome !== 'playing' || state.turnNumber === 0 || (goals.length === 0 && !victory)) return;
  const hasFinished = (you: string): boolean =>
    shipOf(table, you).goals >= goals.length && holds(table, { you }, victory);
  if (!scenario.players.some(hasFinished)) return;
  const winner = inTurnOrder(table).find(hasFinished) as string;
  halt(table, 'won', 'story-finished', 'FF-RULING-19', `${titled(winner)} finishes ${name}.`, [winner]);
}

export const storyMoves: MoveRules<FireflyTable> = { 'work-goal': workGoal };
export const storySteps: StepRules<FireflyTable, Step & { kind: 'goal-done' }> = { 'goal-done': { run: meetGoal } };
export const storyMoments: Moments<FireflyTable> = {
  goal: { description: 'A player has earned a goal token.', data: DOING },
};
