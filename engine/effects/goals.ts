import type { Json } from '../core/data';
import { tell } from '../core/events';
import { findFact } from '../core/facts';
import { finish, inTurnOrder } from '../core/run';
import { joined, titled } from '../core/words';
import { holds, playersIn } from './evaluate';
import { happen } from './moments';
import type { Goal } from './program';
import type { Happening } from './scope';
import type { Topics } from './topics';
import type { EffectScenario, EffectTable, Scope } from './vocabulary';

const HEADLINES = { won: 'Victory', lost: 'Defeat', drawn: 'A draw', abandoned: 'Abandoned' };

function headline({ state: { outcome, winners }, scenario }: EffectTable): string {
  const alone = outcome === 'won' && winners.length > 0 && winners.length < scenario.players.length;
  return alone ? `Victory for ${joined(winners.map(titled))}` : HEADLINES[outcome as Goal['outcome']];
}

/** A quick test to make after every step: a goal can be met only while this value lies between these bounds. */
export interface Watch {
  get(table: EffectTable): Json;
  above: number;
  below: number;
}

const ALWAYS: Watch = { get: () => 0, above: -Infinity, below: Infinity };

/** A fact against plain bounds needs no names looked up, and most goals are no more than that. */
function watchOn(scenario: EffectScenario, goal: Goal): Watch {
  const { fact: name = '', above = -Infinity, below = Infinity, ...more } = goal.if ?? {};
  const fact = findFact(scenario, name);
  if (!fact || typeof above !== 'number' || typeof below !== 'number' || Object.keys(more).length > 0) return ALWAYS;
  return { get: fact.get, above, below };
}

/** Checks the goals that can be met at any time. */
export function watchGoals(table: EffectTable): void {
  const { goals, mayHold } = table.scenario.program.topics.watched ?? watchedIn(table.scenario);
  for (let at = 0; at < mayHold.length; at++) {
    const { get, above, below } = mayHold[at] as Watch;
    const value = get(table) as number;
    if (!(value > above && value < below)) continue;
    checkGoals(table, goals);
    return;
  }
}

function watchedIn(scenario: EffectScenario): NonNullable<Topics['watched']> {
  const { program } = scenario;
  const goals = program.goals.filter(({ when }) => when === undefined);
  program.topics.watched = { goals, mayHold: goals.map((goal) => watchOn(scenario, goal)) };
  return program.topics.watched;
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
