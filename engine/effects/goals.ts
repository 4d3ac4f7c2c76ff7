import { tell } from '../core/events';
import { findFact } from '../core/facts';
import { finish, inTurnOrder } from '../core/run';
import { joined, titled } from '../core/words';
import { holds, playersIn } from './evaluate';
import { happen } from './moments';
import type { Goal } from './program';
import type { Happening } from './scope';
import type { EffectScenario, EffectTable, Scope } from './vocabulary';

const HEADLINES = { won: 'Victory', lost: 'Defeat', drawn: 'A draw', abandoned: 'Abandoned' };

function headline({ state: { outcome, winners }, scenario }: EffectTable): string {
  const alone = outcome === 'won' && winners.length > 0 && winners.length < scenario.players.length;
  return alone ? `Victory for ${joined(winners.map(titled))}` : HEADLINES[outcome as Goal['outcome']];
}

/** Whether a goal may be met, as a quick test to make after every step. */
export type Watch = (table: EffectTable) => boolean;

/** A fact against plain bounds needs no names looked up, and most goals are no more than that. */
function watchOn(scenario: EffectScenario, goal: Goal): Watch {
  const { fact: name = '', above = -Infinity, below = Infinity, ...more } = goal.if ?? {};
  const fact = findFact(scenario, name);
  if (!fact || typeof above !== 'number' || typeof below !== 'number' || Object.keys(more).length > 0)
    return () => true;
  return (table) => {
    const value = Number(fact.get(table));
    return value > above && value < below;
  };
}

/** Checks the goals that can be met at any time. */
export function watchGoals(table: EffectTable): void {
  const { scenario } = table;
  const { topics } = scenario.program;
  if (!topics.watched) {
    const goals = scenario.program.goals.filter(({ when }) => when === undefined);
    topics.watched = { goals, mayHold: goals.map((goal) => watchOn(scenario, goal)) };
  }
  const watch = topics.watched;
  for (const mayHold of watch.mayHold) {
    if (!mayHold(table)) continue;
    checkGoals(table, watch.goals);
    return;
  }
}

export function checkGoals(table: EffectTable, goals: Goal[], happening?: Happening): void {
  if (table.state.outcome !== 'playing' || table.state.turnNumber === 0) return;
  for (const goal of goals) {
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
    text: `${headline(table)}. ${goal.text ?? `${goal.name}.`}`,
  });
  closeGame(table);
}

function closeGame(table: EffectTable): void {
  happen(table, 'game-end', {});
  table.scenario.vocabulary.ended(table);
}

/** For an end that no content can remove, because the game cannot go on. */
export function halt(
  table: EffectTable,
  outcome: Goal['outcome'],
  reason: string,
  rule: string,
  text: string,
  winners: string[] = [],
): void {
  finish(table, outcome, reason, winners);
  table.cause = undefined;
  tell(table, { type: 'end', rule }, () => `${headline(table)}. ${text}`);
  closeGame(table);
}
