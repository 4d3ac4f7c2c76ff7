// A game with its branches and a place in it: what a playtester rewinds, forks and keeps.
import { clamp, sure } from './data';
import type { Scenario, Table } from './game';
import { advance, type Playthrough, type Position, replay } from './playthrough';
import type { ScriptStep } from './script';
import { PlayError } from './source';
import { tableAt } from './table';

export interface Branch {
  name: string;
  steps: ScriptStep[];
  /** The playtester named it, so an undo never rewrites it. */
  kept?: boolean;
  /** Its steps come from a file, so any change to them goes in a new branch. */
  written?: boolean;
}

/** Only steps, never state, so it replays under edited content. */
export interface SavedGame {
  branches: Branch[];
  current: number;
  /** How many steps have been taken. It may lie past a step that no longer fits. */
  place: number;
}

/** A new game, or the one that a playtest writes. */
export function savedGame(written?: ScriptStep[]): SavedGame {
  const branch = written ? { name: 'As written', steps: written, written: true } : { name: 'Main line', steps: [] };
  return { branches: [branch], current: 0, place: branch.steps.length };
}

/** Immutable: each change gives a new timeline. */
export class Timeline {
  readonly at: number;

  constructor(
    readonly scenario: Scenario,
    readonly saved: SavedGame = savedGame(),
    readonly line: Playthrough = replay(scenario, sure(saved.branches[saved.current], 'a branch').steps),
  ) {
    this.at = clamp(saved.place, 0, this.end);
  }

  /** The last place that can be reached. */
  get end(): number {
    return this.line.positions.length - 1;
  }

  get position(): Position {
    return sure(this.line.positions[this.at], 'the position');
  }

  /** For reading only: steps go through `take`. */
  get table(): Table {
    return tableAt(this.scenario, this.position.state);
  }

  get branch(): Branch {
    return sure(this.saved.branches[this.saved.current], 'a branch');
  }

  get taken(): ScriptStep[] {
    return this.line.steps.slice(0, this.at);
  }

  /** The step that comes next, if it is the one at which the line is stuck. */
  get failing(): ScriptStep | undefined {
    return this.line.stuck && this.at >= this.end ? this.line.steps[this.end] : undefined;
  }

  /** A new step in the past starts a branch, unless it only replaces one undone move. */
  take(step: ScriptStep): Timeline | PlayError {
    const next = advance(this.scenario, this.position, step, true);
    if (next instanceof PlayError) return next;
    const [position, recorded] = next;
    const { steps, positions } = this.line;
    if (this.at < this.end && JSON.stringify(steps[this.at]) === JSON.stringify(recorded)) {
      return new Timeline(
        this.scenario,
        { ...this.saved, place: this.at + 1 },
        { ...this.line, positions: positions.with(this.at + 1, position) },
      );
    }
    const line = { steps: [...this.taken, recorded], positions: [...positions.slice(0, this.at + 1), position] };
    const ahead = steps.length - this.at;
    return ahead > (this.branch.kept || this.line.stuck ? 0 : 1)
      ? this.branchOff(line, this.freeName(), false)
      : this.rewrite(line, this.at + 1);
  }

  seek(place: number): Timeline {
    return new Timeline(this.scenario, { ...this.saved, place: clamp(place, 0, this.end) }, this.line);
  }

  /** To the start of this turn or, if already there, of the one before; or on to the next. */
  seekTurn(direction: -1 | 1): Timeline {
    const turnAt = (place: number): number | undefined => this.line.positions[place]?.state.turnNumber;
    let place = this.at + direction;
    while (place > 0 && place < this.end && turnAt(place) === turnAt(place - 1)) place += direction;
    return this.seek(place);
  }

  /** Puts steps in at this place and takes others out, keeping what follows: for a note, or a step that no longer fits. */
  splice(removed: number, ...added: ScriptStep[]): Timeline {
    const steps = this.line.steps.toSpliced(this.at, removed, ...added);
    const place = Math.max(this.at, this.saved.place - removed) + added.length;
    return this.rewrite(replay(this.scenario, steps, this.line.positions.slice(0, this.at + 1)), place);
  }

  /** Starts a branch from this place. */
  fork(name: string = this.freeName()): Timeline {
    return this.branchOff({ steps: this.taken, positions: this.line.positions.slice(0, this.at + 1) }, name, true);
  }

  switchTo(current: number): Timeline {
    return new Timeline(this.scenario, {
      ...this.saved,
      current,
      place: this.saved.branches[current]?.steps.length ?? 0,
    });
  }

  rename(name: string): Timeline {
    const branches = this.saved.branches.with(this.saved.current, { ...this.branch, name, kept: true });
    return new Timeline(this.scenario, { ...this.saved, branches }, this.line);
  }

  removeBranch(): Timeline {
    const branches = this.saved.branches.toSpliced(this.saved.current, 1);
    const current = Math.max(0, this.saved.current - 1);
    return new Timeline(
      this.scenario,
      branches.length > 0 ? { branches, current, place: branches[current]?.steps.length ?? 0 } : savedGame(),
    );
  }

  private rewrite(line: Playthrough, place: number): Timeline {
    if (this.branch.written) return this.branchOff(line, this.freeName(), false).seek(place);
    const branches = this.saved.branches.with(this.saved.current, { ...this.branch, steps: line.steps });
    return new Timeline(this.scenario, { ...this.saved, branches, place }, line);
  }

  private branchOff(line: Playthrough, name: string, kept: boolean): Timeline {
    const branches = [...this.saved.branches, { name, steps: line.steps, kept }];
    return new Timeline(this.scenario, { branches, current: branches.length - 1, place: line.steps.length }, line);
  }

  private freeName(): string {
    let number = this.saved.branches.length + 1;
    while (this.saved.branches.some(({ name }) => name === `Branch ${number}`)) number++;
    return `Branch ${number}`;
  }
}
