import { clone, sure } from './data';
import type { GameEvent } from './events';
import type { Scenario, State, Table } from './game';
import { perform, type ScriptStep } from './script';
import { PlayError } from './source';
import { openTable, tableAt } from './table';

/** The game after set-up or after one step. Nothing changes a position once it is reached. */
export interface Position {
  state: State;
  events: GameEvent[];
  /** The step that led here. Set-up has none. */
  step?: ScriptStep;
}

/** A game as a list of steps, with the position after each. Opening one throws if set-up fails. */
export class Playthrough {
  readonly positions: Position[];
  /** Steps that were undone, or that no longer fit; the next one first. */
  ahead: ScriptStep[] = [];

  constructor(readonly scenario: Scenario) {
    const events: GameEvent[] = [];
    this.positions = [{ state: openTable(scenario, events).state, events }];
  }

  get position(): Position {
    return sure(this.positions.at(-1), 'the position');
  }

  /** For reading only: steps go through `take`. */
  get table(): Table {
    return tableAt(this.scenario, this.position.state);
  }

  get steps(): ScriptStep[] {
    return this.positions.flatMap(({ step }) => (step === undefined ? [] : [step]));
  }

  /** Takes a new step, or says why not and stays where it was. */
  take(step: ScriptStep): PlayError | undefined {
    const error = this.advance(step);
    if (!error) this.ahead = [];
    return error;
  }

  /** Takes steps until one fails. That one and the rest are kept ahead. */
  replay(steps: ScriptStep[]): PlayError | undefined {
    for (const [index, step] of steps.entries()) {
      const error = this.advance(step);
      if (!error) continue;
      this.ahead = steps.slice(index);
      return error;
    }
    this.ahead = [];
    return undefined;
  }

  undo(): void {
    const { step } = this.position;
    if (step === undefined) return;
    this.positions.pop();
    this.ahead.unshift(step);
  }

  redo(): PlayError | undefined {
    const [step] = this.ahead;
    const error = step === undefined ? undefined : this.advance(step);
    if (!error) this.ahead.shift();
    return error;
  }

  private advance(step: ScriptStep): PlayError | undefined {
    const events: GameEvent[] = [];
    const table = tableAt(this.scenario, clone(this.position.state), events);
    try {
      const recorded = perform(table, step);
      this.positions.push({ state: table.state, events, step: recorded });
      return undefined;
    } catch (error) {
      if (error instanceof PlayError) return error;
      throw error;
    }
  }
}
