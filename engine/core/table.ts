import { clone } from './data';
import type { GameEvent } from './events';
import { setFact } from './facts';
import type { Scenario, State, Table, Witness } from './game';
import { run } from './run';
import { PlayError } from './source';

export function tableAt(scenario: Scenario, state: State, events?: GameEvent[], witness?: Witness): Table {
  return { scenario, state, scheduled: [], cause: undefined, spent: undefined, events, witness, animated: false };
}

/** A table to try moves on. It keeps no log. */
export function copyOf<T extends Table>({ scenario, state }: T): T {
  return tableAt(scenario, (scenario.game.copy ?? clone)(state)) as T;
}

/** Sets a game up and runs it to its first decision. */
export function openTable(
  scenario: Scenario,
  events?: GameEvent[],
  seed: number = scenario.seed,
  witness?: Witness,
): Table {
  const state = scenario.game.unbox(scenario, {
    seed,
    stack: [],
    turn: scenario.players[0] ?? '',
    turnNumber: 0,
    round: 0,
    outcome: 'playing',
    reason: 'none',
    winners: [],
    dice: [],
    streams: {},
  });
  const table = tableAt(scenario, state, events, witness);
  run(table, false);
  return table;
}

/** A game calls this once its set-up is done. */
export function applyGiven(table: Table): void {
  for (const { fact, value, source } of table.scenario.given) {
    try {
      setFact(table, fact, value);
    } catch (error) {
      throw error instanceof PlayError ? new PlayError(error.message, { source }) : error;
    }
  }
}

/** The table as one player may know it. */
export function viewFor(table: Table, player: string): Table {
  const view = tableAt(table.scenario, { ...clone(table.state), seed: 0, dice: [] });
  table.scenario.game.conceal(view, player);
  return view;
}
