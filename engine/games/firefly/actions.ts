// The actions of a turn: each at most once.
import type { Refusal } from '../../core/game';
import { pendingDecision } from '../../core/run';
import { titled } from '../../core/words';
import { type Action, type FireflyTable, rule } from './state';

export function actionsLeft(table: FireflyTable): number {
  const { taken, extra } = table.state.now;
  return Math.max(0, rule(table, 'actions') + extra - taken.length);
}

export function whyNoAction(table: FireflyTable, action: Action): Refusal | undefined {
  if (table.state.now.taken.includes(action)) {
    return { why: `${titled(action)} has been taken this turn. Actions must differ.`, rule: 'FF-TURN-1' };
  }
  return actionsLeft(table) === 0 ? { why: 'No action is left this turn.', rule: 'FF-TURN-1' } : undefined;
}

export function takeAction({ state }: FireflyTable, action: Action): void {
  state.now.taken.push(action);
}

/** For what anyone may do on anyone's turn, so long as no card, roll or question is under way. */
export function whyNotAtRest(table: FireflyTable, ruleId: string): Refusal | undefined {
  return !table.state.now.flight && ['turn', 'buy', 'deal'].includes(pendingDecision(table)?.id ?? '')
    ? undefined
    : { why: 'That must wait until what is under way is settled.', rule: ruleId };
}
