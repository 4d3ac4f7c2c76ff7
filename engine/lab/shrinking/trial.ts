// Tries lines of play against one fault.

import { range } from '../../core/data';
import { MOST_MOVES_A_TURN } from '../../core/endless';
import { perform, type ScriptStep } from '../../core/script';
import type { EffectScenario } from '../../effects/vocabulary';
import { type Fault, type PlayedOut, playOut } from '../bots/play-out';
import { faultKey } from '../counting/count';
import { smallest } from './minimise';

/** Counted in moves, not seconds, so that every machine ends with the same playtest. */
const BUDGET = 100_000;
/** Setting a table up, or running an effect to its limit, costs as much as many moves. */
const MOVES_A_TRY = 150;
/** Moves enough to show a turn going round in circles. */
const SHOWN = 6;
/** The moves of a turn that may come before it starts to. */
const MOST_LEAD_IN = 40;

interface Tried extends PlayedOut {
  /** The steps of the line that were carried through, and the turn that they led to. */
  taken: number;
  turn: number;
  /** What the bots then played. */
  after: ScriptStep[];
  alike: boolean;
}

export class Trial {
  /** No step throws it: the game is stuck or goes round in circles, which only shows when the bots play on. */
  readonly silent: boolean;
  private spent = 0;

  /** `played` is the game that met the fault whose key is `key`. */
  constructor(
    readonly scenario: EffectScenario,
    readonly seed: number,
    private readonly bot: string,
    private readonly key: string,
    played: ScriptStep[],
  ) {
    const { taken, table } = this.attempt(played, false);
    this.silent = table !== undefined && taken === played.length;
  }

  get exhausted(): boolean {
    return this.spent > BUDGET;
  }

  private attempt(line: ScriptStep[], playOn: boolean): Tried {
    const after: ScriptStep[] = [];
    let [taken, turn] = [0, 0];
    const played = playOut(this.scenario, this.seed, this.bot, {
      steps: after,
      opened(table): void {
        for (; taken < line.length; taken++) perform(table, line[taken] as ScriptStep);
        turn = table.state.turnNumber;
        if (!playOn) throw new Error('The line is over.');
      },
    });
    this.spent += MOVES_A_TRY + taken + played.decisions;
    const alike = played.fault !== undefined && faultKey(played.fault, this.scenario.players) === this.key;
    return { ...played, taken, turn, after, alike };
  }

  /** Whether the fault comes with the last step or, if it is silent, in the position after it. */
  fails(line: ScriptStep[]): boolean {
    if (this.exhausted) return false;
    const { alike, taken, after, table, turn } = this.attempt(line, this.silent);
    if (!alike || !this.silent) return alike && taken === line.length - 1;
    const circles = after.length >= MOST_MOVES_A_TURN && table?.state.turnNumber === turn;
    return taken === line.length && (after.length === 0 || circles);
  }

  /** The line with the moves by which the bots go on to meet the fault, if they do. */
  playOn(line: ScriptStep[]): ScriptStep[] | undefined {
    const { alike, taken, after } = this.attempt(line, true);
    return alike && taken === line.length ? [...line, ...after] : undefined;
  }

  /** The fault as this line meets it, and the closing steps that make a silent one fail a playtest. */
  showing(line: ScriptStep[]): { message?: string; closing: ScriptStep[] } {
    const { after, fault, turn } = this.attempt(line, this.silent);
    if (!this.silent || !fault) return { message: fault?.message, closing: [] };
    const { message } = fault;
    const note = `${message} Once that is mended, end this playtest with steps that fit.`;
    const marked = [...after.slice(0, SHOWN), { note }, { expect: { 'turn-number': turn + 1 } }];
    return { message, closing: this.intoCircles(line, after, fault) ?? marked };
  }

  /** The moves that lead to questions without end. Unlike the answers to those, they still fit once the content is mended. */
  private intoCircles(line: ScriptStep[], after: ScriptStep[], { source }: Fault): ScriptStep[] | undefined {
    const closed = (moves: ScriptStep[]): ScriptStep[] => [...moves, 'decline-all'];
    const circles = (moves: ScriptStep[]): boolean => {
      const { taken, fault, alike } = this.attempt([...line, ...closed(moves)], false);
      // A harmless question may also go on for ever, if it always gets its first answer.
      const there = source !== undefined && fault?.source?.file === source.file && fault.source.start === source.start;
      return taken === line.length + moves.length && (alike || there);
    };
    const leadIn = range(Math.min(after.length, MOST_LEAD_IN))
      .map((moves) => after.slice(0, moves))
      .find(circles);
    return leadIn && closed(smallest(leadIn, circles));
  }
}
