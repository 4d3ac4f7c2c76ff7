// The steps of a playtest. A saved game is a list of the same steps.
import { isMapping, type Json, type Mapping } from './data';
import { tell, tellOfFact } from './events';
import { sameValue } from './fact-types';
import { requireFact, setFact } from './facts';
import type { Table } from './game';
import { type Move, makeMove, refusalOf } from './moves';
import { run } from './run';
import { PlayError } from './source';
import { quoted, titled, unknown } from './words';

/** A bare move, or a mapping with one of: a move, `set`, `expect`, `refuse`, `note`. */
export type ScriptStep = string | Mapping;

const BESIDE_A_MOVE = ['by', 'question', 'because', 'card', 'notes'];

export function actionsIn(step: Mapping): string[] {
  return Object.keys(step).filter((key) => !BESIDE_A_MOVE.includes(key) && !key.startsWith('x-'));
}

export function moveIn(step: ScriptStep): Move {
  if (typeof step === 'string') return { name: step, arg: true };
  const [name = ''] = actionsIn(step);
  return { name, arg: step[name] ?? true, by: step.by as string, question: step.question as string };
}

export function stepFor({ name, arg, by, question }: Move): ScriptStep {
  if (arg === true && !by && !question) return name;
  return { [name]: arg, ...(by && { by }), ...(question && { question }) };
}

/** A value on one line, as one would write it in a playtest. */
export function written(value: Json): string {
  return writtenWith('', value);
}

/** `padding` goes inside each pair of braces. */
export function writtenWith(padding: string, value: Json): string {
  if (Array.isArray(value)) return `[${value.map((item) => writtenWith(padding, item)).join(', ')}]`;
  if (!isMapping(value)) return String(value);
  const pairs = Object.entries(value).map(([key, item]) => `${key}: ${writtenWith(padding, item)}`);
  return `{${padding}${pairs.join(', ')}${padding}}`;
}

/** Carries a step out, or throws a PlayError. Returns the step as a save should hold it. */
export function perform(table: Table, step: ScriptStep): ScriptStep {
  const move = moveIn(step);
  switch (move.name) {
    case 'set':
      for (const [fact, value] of Object.entries(move.arg as Mapping)) {
        setFact(table, fact, value);
        const { type } = requireFact(table.scenario, fact);
        tellOfFact(table, { type: 'set' }, fact, type, `Set ${fact} to ${written(value)}.`, `Set ${fact}.`);
      }
      run(table, false);
      return step;
    case 'expect':
      expectFacts(table, move.arg as Mapping);
      return step;
    case 'refuse':
      expectRefusal(
        table,
        { by: move.by, ...withoutBlanks(moveIn(move.arg as ScriptStep)) },
        (step as Mapping).because,
      );
      return step;
    case 'note': {
      const { card } = step as Mapping;
      tell(table, { type: 'note' }, () => (card ? `${titled(String(card))}: ` : '') + String(move.arg));
      return step;
    }
    default:
      return stepFor(makeMove(table, move));
  }
}

function withoutBlanks({ by, ...move }: Move): Move {
  return by ? { ...move, by } : move;
}

function expectFacts(table: Table, expected: Mapping): void {
  const wrong = Object.entries(expected).flatMap(([name, value]) => {
    const fact = requireFact(table.scenario, name);
    const actual = fact.get(table);
    return sameValue(table, fact.type, actual, value)
      ? []
      : [{ name, expected: written(value), actual: written(actual) }];
  });
  if (wrong.length === 0) return;
  const lines = (side: 'expected' | 'actual'): string => wrong.map((fact) => `${fact.name}: ${fact[side]}`).join('\n');
  const sentences = wrong.map((fact) => `${fact.name} to be ${fact.expected}, but it is ${fact.actual}`);
  throw new PlayError(`Expected ${sentences.join('; and ')}.`, {
    difference: { expected: lines('expected'), actual: lines('actual') },
  });
}

/** A mistyped answer is refused too, and must not make a `refuse` pass. */
function requireKnownAnswer(table: Table, answer: string): void {
  const known = ['yes', 'true', ...[...table.scenario.names.ids.values()].flatMap((ids) => [...ids])];
  if (!known.includes(answer.replace(/-\d+$/, '')) && !known.includes(answer))
    throw new PlayError(unknown('answer', answer, known));
}

function expectRefusal(table: Table, move: Move, because: Json | undefined): void {
  const refusal = refusalOf(table, move);
  if (refusal && move.name === 'choose') requireKnownAnswer(table, String(move.arg));
  if (!refusal) {
    throw new PlayError(`Expected ${quoted(written(stepFor(move)))} to be refused, but the rules allow it.`);
  }
  if (because !== undefined && refusal.rule !== because) {
    throw new PlayError(
      `Expected a refusal under ${because}, but it came under ${refusal.rule ?? 'no rule'}: ${refusal.why}`,
    );
  }
}
