// Runs an effect one step at a time, pausing wherever a verb has a question.
import { isMapping, type Mapping, own, sure } from '../core/data';
import type { Decision, Step, StepRules } from '../core/game';
import { countEffectStep, schedule } from '../core/run';
import { PlayError } from '../core/source';
import { titled } from '../core/words';
import { playersIn } from './evaluate';
import type { Effect, EffectStep } from './language';
import { binding } from './scope';
import type { Call, EffectTable, Flow, Phrasing, Reason, Scope, Verb } from './vocabulary';

export interface EffectFrame extends Step {
  kind: 'effect';
  /** The step to run next. */
  cause: number;
  scope: Scope;
  memo?: number;
}

export function runEffect(table: EffectTable, effect: Effect | undefined, scope: Scope): void {
  const cause = table.scenario.program.firstOf(effect);
  if (cause !== undefined) schedule<EffectFrame>(table, { kind: 'effect', cause, scope });
}

export interface ParsedStep {
  name: string;
  verb: Verb<EffectTable, unknown>;
  arg: unknown;
  step: Mapping;
  /** It says `who: chosen`. */
  chooses: boolean;
}

export function parseStep({ vocabulary }: Phrasing, written: EffectStep): ParsedStep {
  const step = typeof written === 'string' ? { [written]: true } : written;
  const name = sure(
    Object.keys(step).find((key) => own(vocabulary.verbs, key)),
    'a verb',
  );
  const value = step[name];
  const spelled = typeof value === 'number' ? { amount: value } : value;
  const chooses = isMapping(value) && value.who === 'chosen';
  return { name, verb: sure(vocabulary.verbs[name], 'a verb'), arg: value === true ? {} : spelled, step, chooses };
}

function stepAt({ scenario }: EffectTable, cause: number): ParsedStep {
  const line = scenario.program.line(cause);
  line.parsed ??= parseStep(scenario, line.list[line.index] as EffectStep);
  return line.parsed;
}

function callOf(
  table: EffectTable,
  { arg, step }: ParsedStep,
  scope: Scope,
  memo: number = 0,
): Call<EffectTable, unknown> {
  return { table, arg, step, scope, memo };
}

/** Why an effect would do nothing at all, if its first step can tell. */
export function whyUseless(table: EffectTable, effect: Effect | undefined, scope: Scope): string | undefined {
  const why = uselessness(table, effect, scope);
  return typeof why === 'function' ? why() : why;
}

export function isUseless(table: EffectTable, effect: Effect | undefined, scope: Scope): boolean {
  return uselessness(table, effect, scope) !== undefined;
}

function uselessness(table: EffectTable, effect: Effect | undefined, scope: Scope): Reason | undefined {
  const cause = table.scenario.program.firstOf(effect);
  if (cause === undefined) return undefined;
  const parsed = stepAt(table, cause);
  return parsed.verb.useless?.(callOf(table, parsed, scope));
}

/** `who: chosen` asks once, and the answer holds for the rest of the list. */
function needsChoice({ chooses }: ParsedStep, { picked }: Scope): boolean {
  return chooses && own(picked, 'chosen') === undefined;
}

function carryOn(frame: EffectFrame, call: Call<EffectTable, unknown>, act: () => Flow): void {
  const { table } = call;
  countEffectStep(table);
  const { outcome } = table.state;
  let flow: Flow;
  try {
    flow = act();
  } catch (error) {
    if (!(error instanceof PlayError) || error.details.source) throw error;
    const { name, source } = table.scenario.program.cause(frame.cause);
    throw new PlayError(`${name}: ${error.message}`, { ...error.details, source });
  }
  if (flow === 'stop' || table.state.outcome !== outcome) return;
  const { list, index } = table.scenario.program.line(frame.cause);
  const { scope, memo } = call;
  if (flow === 'again') schedule<EffectFrame>(table, { kind: 'effect', cause: frame.cause, scope, memo });
  else if (index + 1 < list.length) schedule<EffectFrame>(table, { kind: 'effect', cause: frame.cause + 1, scope });
}

export const effectSteps: StepRules<EffectTable, EffectFrame> = {
  effect: {
    decision(table, frame): Decision | undefined {
      const parsed = stepAt(table, frame.cause);
      const { verb } = parsed;
      if ((!verb.ask && !parsed.chooses) || frame.scope.departed) return undefined;
      const call = callOf(table, parsed, frame.scope, frame.memo);
      const question: ReturnType<NonNullable<Verb['ask']>> = needsChoice(parsed, frame.scope)
        ? {
            id: 'who',
            about: 'player',
            answers: playersIn(table, frame.scope, 'each-player'),
            label: titled,
            prompt: () =>
              `Who should ${verb.reads({ ...(call.arg as Mapping), who: 'you' }, table.scenario, call.step)}?`,
          }
        : verb.ask?.(call);
      if (!question) return undefined;
      const { name, rule } = table.scenario.program.title(frame.cause);
      const prompt = (): string => `${name}: ${question.prompt()}`;
      const { id, answers, about, label, decline } = question;
      return { id, players: [frame.scope.you], prompt, rule: question.rule ?? rule, answers, about, label, decline };
    },
    answer(table, frame, answer): void {
      const parsed = stepAt(table, frame.cause);
      const call = callOf(table, parsed, frame.scope, frame.memo);
      carryOn(frame, call, () => {
        if (!needsChoice(parsed, frame.scope)) return parsed.verb.answer?.(call, answer);
        call.scope = binding(call.scope, 'chosen', String(answer));
        return 'again';
      });
    },
    run(table, frame): void {
      const parsed = stepAt(table, frame.cause);
      const call = callOf(table, parsed, frame.scope, frame.memo);
      const skipped = frame.scope.departed && !parsed.verb.impersonal?.(call);
      carryOn(frame, call, () => (skipped ? undefined : parsed.verb.run?.(call)));
    },
  },
};
