// What counts as a fault: a throw that is no refusal, or a message that is garbled or has no place.
import { ok } from 'node:assert';

const INTERNAL = /its own fault|Orrery failed|Orrery lost track|\b(Type|Range|Reference)Error\b|\n\s+at .*:\d+:\d+/;
const GARBLED = /\[object Object\]|\bundefined\b|\bNaN\b|function \w+\(\)/;

export function judgeWords(message) {
  ok(typeof message === 'string' && message.trim() !== '', 'A message is empty.');
  ok(!INTERNAL.test(message), `An internal error was shown: ${message}`);
  ok(!GARBLED.test(message), `A message is garbled: ${message}`);
}

export function judgeProblems(problems) {
  for (const { message, span } of problems) {
    judgeWords(message);
    ok(span.file && span.line >= 1 && span.column >= 1, `A problem has no place: ${message}`);
  }
}

/** Nothing, if the work is refused with an error of one of these classes. */
export async function unlessRefused(refusals, work) {
  try {
    return await work();
  } catch (thrown) {
    if (!refusals.some((refusal) => thrown instanceof refusal)) throw thrown;
    judgeWords(thrown.message);
    judgeProblems(thrown.problems ?? []);
    return undefined;
  }
}
