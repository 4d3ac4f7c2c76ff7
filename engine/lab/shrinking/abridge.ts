// Some of a game's moves, with `set` steps in place of those left out.
import { factsBetween } from '../../content/editing/saves';
import { clone, isMapping, type Mapping } from '../../core/data';
import type { Scenario, State, Table } from '../../core/game';
import { advance, type Position } from '../../core/playthrough';
import { moveIn, perform, type ScriptStep, stepFor } from '../../core/script';
import { PlayError } from '../../core/source';
import { openTable, tableAt } from '../../core/table';

/** A recorded move says how it came out, which may differ from a position that facts only come close to. */
function loosened(step: ScriptStep): ScriptStep[] {
  const move = moveIn(step);
  if (!isMapping(move.arg)) return [];
  const entries = Object.entries(move.arg);
  return entries.map((_, index) => stepFor({ ...move, arg: Object.fromEntries(entries.toSpliced(-1 - index, 1)) }));
}

export class Abridger {
  /** The position before each step, and after the last unless it fails. */
  private readonly states: State[] = [];

  constructor(
    private readonly scenario: Scenario,
    seed: number,
    private readonly steps: ScriptStep[],
  ) {
    try {
      const table = openTable(scenario, undefined, seed);
      this.states.push(clone(table.state));
      for (const step of steps) {
        perform(table, step);
        this.states.push(clone(table.state));
      }
    } catch {
      // The last step, or set-up, is the one that fails.
    }
  }

  private tableIn(state: State): Table {
    return tableAt(this.scenario, clone(state));
  }

  private take(from: Position, step: ScriptStep): [Position, ScriptStep] | undefined {
    for (const attempt of [step, ...loosened(step)]) {
      const next = advance(this.scenario, from, attempt, false);
      if (!(next instanceof PlayError)) return next;
      if (next.details.code !== 'diverged') break;
    }
    return undefined;
  }

  /** The line that keeps the steps at these indexes, and ends where the game did. Undefined if they do not fit. */
  lineOf(kept: number[]): ScriptStep[] | undefined {
    const last = this.states.length - 1;
    const line: ScriptStep[] = [];
    let position: Position = { state: this.states[0] as State, events: [] };
    let reached = 0;
    try {
      for (const index of [...kept, last]) {
        const set: Mapping =
          index > reached ? factsBetween(this.tableIn(position.state), this.tableIn(this.states[index] as State)) : {};
        const bridge = Object.keys(set).length > 0 ? [{ set }] : [];
        if (index === last) return [...line, ...bridge, ...this.steps.slice(last)];
        for (const step of [...bridge, this.steps[index] as ScriptStep]) {
          const next = this.take(position, step);
          if (!next) return undefined;
          [position] = next;
          line.push(next[1]);
        }
        reached = index + 1;
      }
    } catch {
      // A fact that cannot be set from here, or a move that makes no sense without a part of it.
    }
    return undefined;
  }

  /** The indexes of the steps that may be left out. */
  get optional(): number[] {
    return [...this.states.keys()].slice(0, -1);
  }
}
