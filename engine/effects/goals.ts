import type { Json } from '../core/data';
import { tell } from '../core/events';
import { findFact } from '../core/facts';
import { finish, inTurnOrder } from '../core/run';
import { joined, titled } from '../core/words';
import { holds, playersIn } from './evaluate';
import type { Condition } from './language';
import { happen } from './moments';
import type { Goal } from './program';
import { type Happening, scopeOf, withEvent } from './scope';
import type { EffectScenario, EffectTable, Scope } from './vocabulary';

const HEADLINES = { won: 'Victory', lost: 'Defeat', drawn: 'A draw', abandoned: 'Abandoned' };

function headline({ state: { outcome, winners }, scenario }: EffectTable): string {
  const alone = outcome === 'won' && winners.length > 0 && winners.length < scenario.players.length;
  return alone ? `Victory for ${joined(winners.map(titled))}` : HEADLINES[outcome as Goal['outcome']];
}

/** A goal that can be met at any time, with a quick test to make after every step. */
export interface Watch {
  goal: Goal;
  /** It can be met only while each of these facts lies between its bounds. */
  bounds: Bound[];
}

interface Bound {
  get(table: EffectTable): Json;
  above: number;
  below: number;
}

/** A fact against plain bounds needs no names looked up, and most goals have one. */
function boundsOf(scenario: EffectScenario, { all, any, not, at, fact: name = '', ...test }: Condition = {}): Bound[] {
  if (all) return all.flatMap((each) => boundsOf(scenario, each));
  const { count, above = -Infinity, below = Infinity } = test;
  const fact = (any ?? not ?? at ?? count) === undefined ? findFact(scenario, name) : undefined;
  if (fact?.type.kind !== 'number' || typeof above !== 'number' || typeof below !== 'number') return [];
  return [{ get: fact.get, above, below }];
}

function isWithin(table: EffectTable, bounds: Bound[]): boolean {
  for (let at = 0; at < bounds.length; at++) {
    const { get, above, below } = bounds[at] as Bound;
    const value = get(table) as number;
    if (!(value > above && value < below)) return false;
  }
  return true;
}

/** Checks the goals that can be met at any time. */
export function watchGoals(table: EffectTable): void {
  const watched = table.scenario.program.topics.watched ?? watchedIn(table.scenario);
  for (let at = 0; at < watched.length; at++) {
    const { goal, bounds } = watched[at] as Watch;
    if (isWithin(table, bounds)) checkGoal(table, goal);
  }
}

function watchedIn(scenario: EffectScenario): Watch[] {
  const { program } = scenario;
  const goals = program.goals.filter(({ when }) => when === undefined);
  program.topics.watched = goals.map((goal) => ({ goal, bounds: boundsOf(scenario, goal.if) }));
  return program.topics.watched;
}

/** Once one goal has ended the game, no other is met. */
export function checkGoal(table: EffectTable, goal: Goal, happening?: Happening): void {
  const { outcome, turnNumber, turn } = table.state;
  if (outcome !== 'playing' || turnNumber === 0) return;
  const subject = happening?.data.player;
  // Where no event says who `you` is, any player will do.
  for (const you of subject === undefined && goal.aboutYou ? inTurnOrder(table) : [String(subject ?? turn)]) {
    const scope = happening ? withEvent(scopeOf(you), happening.serial) : scopeOf(you);
    if (!holds(table, scope, goal.if)) continue;
    reach(table, goal, scope);
    return;
  }
}

/** An event that only announces what is done, such as a purchase, has happened even if that ends the game. */
function witnessDone({ witness, scheduled, state, scenario }: EffectTable): void {
  if (!witness) return;
  for (const { kind, moment, data, serial } of [...state.stack, ...scheduled] as Happening[]) {
    if (kind === 'happening' && serial === 0 && !scenario.vocabulary.moments[moment]?.apply)
      witness.happened(moment, data);
  }
}

function reach(table: EffectTable, goal: Goal, scope: Scope): void {
  witnessDone(table);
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
  witnessDone(table);
  finish(table, outcome, reason, winners);
  table.cause = undefined;
  tell(table, { type: 'end', rule }, () => `${headline(table)}. ${text}`);
  closeGame(table);
}
