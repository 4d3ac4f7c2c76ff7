// What every game does as the turn passes.
import { tell } from '../core/events';
import { topStep } from '../core/run';
import { titled } from '../core/words';
import { happen } from './moments';
import type { EffectTable } from './vocabulary';

/** Counts another turn. A new round also gives back the abilities that are used by the round. */
export function countTurn({ state }: EffectTable, newRound: boolean): void {
  state.turnNumber += 1;
  if (!newRound) return;
  state.round += 1;
  state.uses.round = [];
}

/** Logs whose turn it is, and lets content react to its start. */
export function startTurn(table: EffectTable, newRound: boolean, rule?: string): void {
  const { turn: player, turnNumber } = table.state;
  tell(table, { type: 'turn', rule, player }, () => `Turn ${turnNumber}: ${titled(player)}`);
  if (newRound) happen(table, 'round-start', {});
  happen(table, 'turn-start', { player });
}

/** The player whose turn it is, while the game waits at its `turn` step and asks nothing else. */
export function playerToAct(table: EffectTable): string | undefined {
  return topStep(table)?.kind === 'turn' ? table.state.turn : undefined;
}
