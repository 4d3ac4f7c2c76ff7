// One whole game, with a bot in every seat.
import { sure } from '../../core/data';
import { endlessTurn, MOST_MOVES_A_TURN } from '../../core/endless';
import type { Decision, Witness } from '../../core/game';
import { type Move, makeMove, playOn } from '../../core/moves';
import { pendingDecision } from '../../core/run';
import { type ScriptStep, stepFor } from '../../core/script';
import { PlayError, type Span } from '../../core/source';
import { openTable } from '../../core/table';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { asMade } from './bot';
import { botFor, skillAt } from './bots';

/** Why a game could not be played to its end. */
export interface Fault {
  /** A `loop` never ends, an `error` stops a move, and a game that is `stuck` has no legal move. */
  kind: 'loop' | 'error' | 'stuck';
  message: string;
  source?: Span;
}

export interface PlayedOut {
  /** Missing if set-up failed. After a fault, it may be in the middle of a move. */
  table?: EffectTable;
  decisions: number;
  fault?: Fault;
}

interface Watching {
  witness?: Witness;
  /** Called once set-up has reached the first decision. */
  opened?(table: EffectTable): void;
  /** Gathers each move as a save holds it. A move that fails is the last. */
  steps?: ScriptStep[];
}

function faultOf(thrown: unknown): Fault {
  if (!(thrown instanceof PlayError)) return { kind: 'error', message: `Orrery failed: ${thrown}` };
  const { code, source } = thrown.details;
  return { kind: code === 'limit' ? 'loop' : code === 'refused' ? 'stuck' : 'error', message: thrown.message, source };
}

function playRecorded(table: EffectTable, move: Move, decision: Decision, steps: ScriptStep[]): Decision | undefined {
  steps.push(stepFor(move));
  steps.splice(-1, 1, stepFor(makeMove(table, move, decision)));
  return pendingDecision(table);
}

/** The same scenario, seed and skill always give the same game. */
export function playOut(scenario: EffectScenario, seed: number, skill: string, watching: Watching = {}): PlayedOut {
  const { witness, opened, steps } = watching;
  const played: PlayedOut = { decisions: 0 };
  try {
    // A bot sets up a table of its own to study, which can fail as the game's can.
    const bots = scenario.players.map((player, seat) => botFor(scenario, player, skillAt(skill, seat), seed));
    const table = openTable(scenario, undefined, seed, witness) as EffectTable;
    played.table = table;
    opened?.(table);
    let [turn, turnBegan] = [0, 0];
    for (let decision = pendingDecision(table); decision; played.decisions++) {
      if (table.state.turnNumber !== turn) [turn, turnBegan] = [table.state.turnNumber, played.decisions];
      if (played.decisions - turnBegan >= MOST_MOVES_A_TURN) throw endlessTurn(table, decision);
      const bot = sure(bots[scenario.players.indexOf(decision.players[0] ?? '')], 'a bot');
      const move = asMade(bot, table, bot.choose(table, decision));
      decision = steps ? playRecorded(table, move, decision, steps) : playOn(table, move, decision);
    }
    if (table.state.outcome === 'playing')
      played.fault = { kind: 'stuck', message: 'Nobody has a move, and the game has not ended.' };
  } catch (thrown) {
    played.fault = faultOf(thrown);
  }
  return played;
}
