import { sure } from './data';
import type { GameEvent } from './events';
import type { Scenario, State } from './game';
import { perform, type ScriptStep } from './script';
import { PlayError } from './source';
import { copyOf, openTable, tableAt } from './table';

/** The game after set-up or after one step. Nothing changes a position once it is reached. */
export interface Position {
  state: State;
  events: GameEvent[];
}

/** A line of play: its steps, and the position after each as far as they fit. */
export interface Playthrough {
  steps: ScriptStep[];
  /** The first is the position after set-up. */
  positions: Position[];
  /** Why the step after the last position cannot be taken. */
  stuck?: PlayError;
}

/** Takes a step on a copy, so a step that fails leaves no trace. Also gives the step as a save holds it. */
export function advance(
  scenario: Scenario,
  from: Position,
  step: ScriptStep,
  animated: boolean,
): [Position, ScriptStep] | PlayError {
  const events: GameEvent[] = [];
  const table = Object.assign(copyOf(tableAt(scenario, from.state)), { events, animated });
  try {
    const recorded = perform(table, step);
    return [{ state: table.state, events }, recorded];
  } catch (error) {
    if (error instanceof PlayError) return error;
    throw error;
  }
}

/** Plays steps from set-up, or on from the `known` positions, until one does not fit. */
export function replay(scenario: Scenario, steps: ScriptStep[], known: Position[] = []): Playthrough {
  const events: GameEvent[] = [];
  const positions = known.length > 0 ? [...known] : [{ state: openTable(scenario, events).state, events }];
  for (const step of steps.slice(positions.length - 1)) {
    const next = advance(scenario, sure(positions.at(-1), 'a position'), step, false);
    if (next instanceof PlayError) return { steps, positions, stuck: next };
    positions.push(next[0]);
  }
  return { steps, positions };
}
