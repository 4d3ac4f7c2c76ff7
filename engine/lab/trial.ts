// Tries lines of play against one fault.
import { factsBetween } from '../content/saves';
import type { Mapping } from '../core/data';
import { perform, type ScriptStep } from '../core/script';
import { openTable } from '../core/table';
import type { EffectScenario } from '../effects/vocabulary';
import { faultKey } from './count';
import { MOST_MOVES_A_TURN, type PlayedOut, playOut } from './play-out';

/** Counted in moves, not seconds, so that every machine ends with the same playtest. */
const BUDGET = 60_000;
/** Setting a table up, or running an effect to its limit, costs as much as many moves. */
const MOVES_A_TRY = 150;

interface Tried extends PlayedOut {
  /** The steps of the line that were carried through, and the turn that they led to. */
  taken: number;
  turn: number;
  /** What the bots then played. */
  after: ScriptStep[];
  alike: boolean;
}

export class Trial {
  private spent = 0;

  constructor(
    private readonly scenario: EffectScenario,
    private readonly seed: number,
    private readonly bot: string,
    private readonly key: string,
  ) {}

  /** Takes the steps, and lets the bots play on from there. */
  private attempt(line: ScriptStep[]): Tried {
    const after: ScriptStep[] = [];
    let [taken, turn] = [0, 0];
    const played = playOut(this.scenario, this.seed, this.bot, {
      steps: after,
      opened(table): void {
        for (; taken < line.length; taken++) perform(table, line[taken] as ScriptStep);
        turn = table.state.turnNumber;
      },
    });
    this.spent += MOVES_A_TRY + taken + played.decisions;
    const alike = played.fault !== undefined && faultKey(played.fault, this.scenario.players) === this.key;
    return { ...played, taken, turn, after, alike };
  }

  /** Whether the fault comes with the last step; or, if it is one that no step throws, in the position after it. */
  fails(line: ScriptStep[]): boolean {
    if (this.spent > BUDGET) return false;
    const { alike, taken, after, table, turn } = this.attempt(line);
    if (!alike || taken < line.length) return alike && taken === line.length - 1;
    return after.length === 0 || (after.length >= MOST_MOVES_A_TURN && table?.state.turnNumber === turn);
  }

  /** The line with the moves by which the bots go on to meet the fault, if they do. */
  playOn(line: ScriptStep[]): ScriptStep[] | undefined {
    const { alike, taken, after } = this.attempt(line);
    return alike && taken === line.length ? [...line, ...after] : undefined;
  }

  /** The facts that turn the opening position into the one after these steps, unless they fail. */
  factsAfter(line: ScriptStep[]): Mapping | undefined {
    try {
      const table = openTable(this.scenario, undefined, this.seed);
      for (const step of line) perform(table, step);
      return factsBetween(openTable(this.scenario, undefined, this.seed), table);
    } catch {
      return undefined;
    }
  }

  /** A game that is stuck, or goes round in circles, throws nothing. These closing steps make its playtest fail. */
  showing(line: ScriptStep[], moves: number): ScriptStep[] {
    const { taken, after, fault, table, turn } = this.attempt(line);
    if (taken < line.length || !fault || !table) return [];
    return [...after.slice(0, moves), { note: fault.message }, { expect: { 'turn-number': turn + 1 } }];
  }
}
