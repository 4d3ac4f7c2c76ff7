// The one loop that runs a game until someone must decide.
import { sure } from './data';
import { endlessLoop } from './endless';
import { tell } from './events';
import type { Decision, Outcome, Step, StepRule, Table } from './game';
import { LIMITS } from './limits';
import { chance } from './random';
import { PlayError } from './source';

/** One effect step can set off many of the game's own, such as a draw for each card. */
const STEPS_PER_EFFECT_STEP = 50;

/** Steps run in the order scheduled, before anything that was already waiting. */
export function schedule<S extends Step>(table: Table, step: S): void {
  if (table.cause !== undefined && step.cause === undefined) step.cause = table.cause;
  if (table.scheduled.push(step) + table.state.stack.length > 10 * LIMITS.effectSteps) throw endlessLoop(table);
}

/** Forgets waiting work that no longer makes sense. */
export function dropSteps(table: Table, unwanted: (step: Step) => boolean = () => true): void {
  table.state.stack = table.state.stack.filter((step) => !unwanted(step));
  table.scheduled = table.scheduled.filter((step) => !unwanted(step));
}

/** The innermost waiting step of a kind. */
export function waiting<S extends Step>(table: Table, kind: S['kind']): S | undefined {
  const { stack } = table.state;
  for (let at = stack.length - 1; at >= 0; at--) if (stack[at]?.kind === kind) return stack[at] as S;
  return undefined;
}

export function topStep({ state: { stack } }: Table): Step | undefined {
  return stack.length === 0 ? undefined : stack[stack.length - 1];
}

function ruleOf(table: Table, step: Step): StepRule {
  return sure(table.scenario.game.steps[step.kind], 'a step');
}

export function pendingDecision(table: Table): Decision | undefined {
  const step = topStep(table);
  return step && ruleOf(table, step).decision?.(table, step);
}

export function answerDecision(table: Table, player: string, answer: string | undefined): void {
  const step = sure(table.state.stack.pop(), 'the question');
  table.cause = step.cause;
  ruleOf(table, step).answer?.(table, step, answer, player);
}

/** Runs on to the next decision, and gives it. `watching` is off if what came before should trigger nothing. */
export function run(table: Table, watching: boolean = true): Decision | undefined {
  let changed = watching;
  let pending: Decision | undefined;
  table.spent ??= { effectSteps: 0, looks: 0 };
  for (let steps = 0; ; steps++) {
    if (steps > LIMITS.effectSteps * STEPS_PER_EFFECT_STEP) throw endlessLoop(table);
    if (changed) table.scenario.game.watch?.(table);
    const { stack } = table.state;
    while (table.scheduled.length > 0) stack[stack.length] = table.scheduled.pop() as Step;
    const step = topStep(table);
    if (!step) break;
    const rule = ruleOf(table, step);
    const decision = rule.decision?.(table, step);
    if (!decision || decision.answers?.length === 0) {
      stack.pop();
      table.cause = step.cause;
      rule.run?.(table, step);
    } else if (decision.answers?.length === 1 && !decision.decline) {
      answerDecision(table, sure(decision.players[0], 'who decides'), decision.answers[0]);
    } else {
      pending = decision;
      break;
    }
    changed = true;
  }
  table.cause = undefined;
  table.spent = undefined;
  return pending;
}

export function countEffectStep(table: Table): void {
  if (table.spent && ++table.spent.effectSteps > LIMITS.effectSteps) throw endlessLoop(table);
}

/** Ends the game and drops all unfinished work. */
export function finish(table: Table, outcome: Outcome, reason: string, winners: string[]): void {
  Object.assign(table.state, { outcome, reason, winners });
  dropSteps(table);
}

/** How many times this random stream has been used, counting this time. */
export function nextDraw(table: Table, stream: string): number {
  const drawn = (table.state.streams[stream] ?? 0) + 1;
  table.state.streams[stream] = drawn;
  return drawn;
}

/** A die with a `stream` of its own is not changed by other rolls, and the caller tells of it. */
export function rollDie(table: Table, sides: number, stream?: string): number {
  const queued = table.state.dice.shift();
  if (queued !== undefined && queued > sides) {
    throw new PlayError(`The queued roll ${queued} is not on a die with ${sides} sides. Change \`dice\`.`);
  }
  const die = stream ?? `die:${sides}`;
  const rolled = queued ?? 1 + Math.floor(chance(table.state.seed, die, nextDraw(table, die)) * sides);
  if (stream === undefined) tell(table, { type: 'roll' }, () => `A die with ${sides} sides shows ${rolled}.`);
  return rolled;
}

/** Every player, starting with this one. */
export function inTurnOrder(table: Table, first: string = table.state.turn): string[] {
  const { players } = table.scenario;
  const seat = Math.max(0, players.indexOf(first));
  return players.map((_, at) => players[(seat + at) % players.length] as string);
}
