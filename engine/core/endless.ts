// What to say of an effect or a turn that never ends.
import type { Decision, Table } from './game';
import { LIMITS } from './limits';
import { type Cause, PlayError } from './source';
import { joined } from './words';

/** No real turn comes near this, so one that passes it is going round in circles. */
export const MOST_MOVES_A_TURN = 1000;
/** A piece with this many steps waiting is part of a circle, and did not just start it. */
const PILED_UP = 20;
const MOST_NAMED = 4;

/** The pieces whose steps have piled up, in the order written. The one that runs last may only be answering them. */
function circling({ state, scenario }: Table, last: number | undefined): Cause[] {
  const waiting = new Map<number, number>();
  for (const { kind, cause } of state.stack) {
    // A trigger that has yet to start is a bystander's, which each lap leaves waiting.
    if (cause !== undefined && kind !== 'trigger') waiting.set(cause, (waiting.get(cause) ?? 0) + 1);
  }
  const piled = [...waiting].flatMap(([cause, steps]) => (steps >= PILED_UP ? cause : [])).sort((a, b) => a - b);
  const causes = (piled.length > 0 ? piled : [last]).flatMap((each) =>
    each === undefined ? [] : (scenario.cause(each) ?? []),
  );
  return causes.filter(({ name }, at) => causes.findIndex((each) => each.name === name) === at).slice(0, MOST_NAMED);
}

function wayOutOf(causes: Cause[]): string {
  const circle = causes.length > 1 ? 'They may be setting each other off' : 'It may be setting itself off';
  return `${circle}: give an ability \`uses\`, or add an \`if\` that the effect makes false.`;
}

export function endlessLoop(table: Table): PlayError {
  const causes = circling(table, table.cause);
  const who = joined(causes.map(({ name }) => name)) || 'An effect';
  const limit = LIMITS.effectSteps.toLocaleString('en');
  return new PlayError(
    `${who} ${causes.length > 1 ? 'do not stop: they' : 'does not stop: it'} passed the limit of ${limit} effect steps a move. ${wayOutOf(causes)}`,
    { code: 'limit', source: causes[0]?.source },
  );
}

export function endlessTurn(table: Table, pending: Decision | undefined): PlayError {
  const causes = circling(table, table.state.stack.at(-1)?.cause);
  const asking = `After ${MOST_MOVES_A_TURN.toLocaleString('en')} moves the game still asks: ${pending?.prompt()}`;
  const who = `${joined(causes.map(({ name }) => name))} ${causes.length > 1 ? 'keep' : 'keeps'}`;
  return new PlayError(
    causes.length > 0 ? `${who} a turn from ending. ${wayOutOf(causes)} ${asking}` : `A turn does not end. ${asking}`,
    { code: 'limit', source: causes[0]?.source },
  );
}
