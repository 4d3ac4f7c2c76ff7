import { tell } from '../core/events';
import { finish, inTurnOrder } from '../core/run';
import { holds, playersIn } from './evaluate';
import { happen } from './moments';
import type { Goal } from './program';
import type { Happening } from './scope';
import type { EffectTable, Scope } from './vocabulary';

const HEADLINES = { won: 'Victory', lost: 'Defeat', drawn: 'A draw', abandoned: 'Abandoned' };

/** Checks the goals that wait for this event or, with none, those that can be met at any time. */
export function checkGoals(table: EffectTable, happening?: Happening): void {
  if (table.state.outcome !== 'playing' || table.state.turnNumber === 0) return;
  for (const goal of table.scenario.program.goals) {
    if (goal.when !== happening?.moment) continue;
    const subject = happening?.data.player;
    // Where no event says who `you` is, any player will do.
    const players = subject === undefined && goal.aboutYou ? inTurnOrder(table) : [String(subject ?? table.state.turn)];
    const scope = players.map((you) => ({ you, event: happening?.serial })).find((each) => holds(table, each, goal.if));
    if (!scope) continue;
    reach(table, goal, scope);
    return;
  }
}

function reach(table: EffectTable, goal: Goal, scope: Scope): void {
  const everyone = goal.outcome === 'won' ? table.scenario.players : [];
  finish(table, goal.outcome, goal.id, goal.winners ? playersIn(table, scope, goal.winners) : [...everyone]);
  table.cause = undefined;
  table.events?.push({
    type: 'end',
    rule: goal.rule,
    source: goal.source(),
    text: `${HEADLINES[goal.outcome]}. ${goal.text ?? `${goal.name}.`}`,
  });
  closeGame(table);
}

function closeGame(table: EffectTable): void {
  happen(table, 'game-end', {});
  table.scenario.vocabulary.ended(table);
}

/** For an end that no content can remove, because the game cannot go on. */
export function halt(table: EffectTable, outcome: Goal['outcome'], reason: string, rule: string, text: string): void {
  finish(table, outcome, reason, []);
  table.cause = undefined;
  tell(table, { type: 'end', rule }, () => `${HEADLINES[outcome]}. ${text}`);
  closeGame(table);
}
