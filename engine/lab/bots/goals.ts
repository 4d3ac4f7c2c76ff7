// How near a condition is to holding, so that a bot can work towards goals that it has never seen.

import { clamp, isMapping, type Scalar, sum } from '../../core/data';
import { oncePer } from '../../core/once';
import { amountOf, found, holds } from '../../effects/evaluate';
import type { Condition } from '../../effects/language';
import type { Goal } from '../../effects/program';
import { EVENT, placeOf, readFact, scopeOf, wordsOf } from '../../effects/scope';
import type { EffectTable, Scope } from '../../effects/vocabulary';
import { isHaul, isOfPlace, isReady } from './goal-parts';
import { pointsDue } from './means';
import { readsEvent } from './naming';

/** The most that a condition scores until it holds. */
const ALMOST = 0.8;
/** Each tile nearer counts the same, or a far goal would not seem worth starting on. */
const FAR_TILES = 12;
/** A token goes a tile or two for as much work as takes a ship across the board, so a goal that moves one counts for more. */
const HAUL = 3;
/** What a losing goal scores once it is met. Nothing that is gained on the way makes up for it. */
const FATAL = 4;
/** What share of a point it is to hold the means to one. */
const UNDER_WAY = 0.5;

function nearness(gap: number, scale: number): number {
  return (ALMOST * scale) / (scale + Math.max(0, gap));
}

/** For a loss that began `way` off. The first steps towards it hardly matter, or no risk would be run. */
function looming(gap: number, way: number): number {
  const gone = clamp(1 - gap / way, 0, 1);
  return ALMOST * gone * gone;
}

function nearnessTo(
  table: EffectTable,
  from: Scalar | undefined,
  places: (Scalar | undefined)[],
  hauled: boolean,
): number {
  const { board, haul } = table.scenario.vocabulary;
  if (from === undefined) return 0;
  const wayTo = (to: Scalar): number => (hauled && haul ? haul(table, from, to) : board.distance(from, to, table));
  let gap: number | undefined;
  for (const place of places) if (place !== undefined) gap = Math.min(gap ?? Infinity, wayTo(place));
  return gap === undefined ? 0 : ALMOST * (1 - gap / FAR_TILES);
}

function ofComparison(table: EffectTable, scope: Scope, condition: Condition, wanted: boolean): number {
  const { fact = '', count, is, above, below } = condition;
  const { value, type } = count ? { value: found(table, scope, count).length } : readFact(table, scope, fact);
  if (type?.kind === 'id' && type.of === 'place' && is !== undefined) {
    const [from, to] = [placeOf(table, scope, value as Scalar), placeOf(table, scope, is as Scalar)];
    return nearnessTo(table, from, [to], wanted && isHaul(table, condition));
  }
  if (typeof value !== 'number') return 0;
  const exact = typeof is === 'number' || isMapping(is) ? amountOf(table, scope, is) : undefined;
  const least = above === undefined ? exact : amountOf(table, scope, above) + 1;
  const most = below === undefined ? exact : amountOf(table, scope, below) - 1;
  // Only a loss is measured from where it began.
  const start = wanted ? undefined : (table.scenario.program.counters.get(wordsOf(fact).at(-1) ?? '')?.start ?? 0);
  if (least !== undefined && value < least) {
    if (start !== undefined && start < least) return looming(least - value, least - start);
    const due = wanted ? Math.min(least - value, pointsDue(table, scope.you, fact)) : 0;
    return nearness(least - value - UNDER_WAY * due, Math.max(1, Math.abs(least)));
  }
  if (most === undefined) return 0;
  return start !== undefined && start > most
    ? looming(value - most, start - most)
    : nearness(value - most, Math.max(3, Math.abs(most)));
}

/** An event is yet to come, and would most likely be where this player is. Nothing else of it can be told. */
const foreseen = oncePer((condition: Condition): { now?: Condition } => {
  const now = condition.fact === `${EVENT}at` ? { ...condition, fact: 'you.at' } : condition;
  return { now: readsEvent(now) ? undefined : now };
});

function isWherePlayerIs({ scenario }: EffectTable, { at, fact = '' }: Condition): boolean {
  return at !== undefined || ['you', ...scenario.players].some((player) => fact === `${player}.at`);
}

/** 1 if it holds. Otherwise less, and 0 if there is no telling how far off it is. */
function closeness(table: EffectTable, scope: Scope, written: Condition, wanted: boolean): number {
  const { all, any, not, at } = written;
  const of = (each: Condition): number => closeness(table, scope, each, wanted);
  if (all) {
    const early = wanted && all.some((each) => isOfPlace(table, each)) && !isReady(table, scope, all);
    return sum(all.map((each) => (early && isOfPlace(table, each) ? 0 : of(each)))) / Math.max(1, all.length);
  }
  if (any) return Math.max(0, ...any.map(of));
  const condition = foreseen(written).now;
  if (!condition) return 0;
  if (not) return holds(table, scope, not) ? 0 : 1;
  if (holds(table, scope, condition)) return 1;
  // A player keeps off a forbidden place, and need not flee from it.
  if (!wanted && isWherePlayerIs(table, condition)) return 0;
  if (at === undefined) return ofComparison(table, scope, condition, wanted);
  return nearnessTo(table, placeOf(table, scope, 'you'), found(table, scope, { tile: at }), false);
}

/** 1 for a goal that would win for this player, -1 for one that would lose, and 0 for a draw. */
function stakeIn({ scenario }: EffectTable, you: string, { outcome, winners = 'you' }: Goal): number {
  if (outcome !== 'won') return outcome === 'lost' ? -1 : 0;
  return winners === 'each-other' || (winners !== you && scenario.players.includes(winners as string)) ? -1 : 1;
}

/** Whether this player would lose by a goal, were `moment` to come now. */
export function losesAt(table: EffectTable, you: string, goals: Goal[], moment: string): boolean {
  return goals.some(
    (goal) =>
      goal.when === moment &&
      goal.if &&
      stakeIn(table, you, goal) < 0 &&
      closeness(table, scopeOf(you), goal.if, false) === 1,
  );
}

/** Whether it matters to `progress`, as things stand, where a player is. */
export function goesByPlace(table: EffectTable, you: string, goals: Goal[]): boolean {
  return goals.some((goal) => {
    if (!goal.if || !isOfPlace(table, goal.if)) return false;
    return !goal.if.all || stakeIn(table, you, goal) <= 0 || isReady(table, scopeOf(you), goal.if.all);
  });
}

/** Whether any goal's condition holds, as far as can be told. */
export function endsAt(table: EffectTable, you: string, goals: Goal[]): boolean {
  return goals.some((goal) => goal.if && closeness(table, scopeOf(you), goal.if, false) === 1);
}

/** The closeness of the goals that would win for this player, less that of those that would lose. */
export function progress(table: EffectTable, you: string, goals: Goal[]): number {
  const { outcome, reason, winners } = table.state;
  let total = 0;
  for (const goal of goals) {
    const stake = stakeIn(table, you, goal);
    if (stake === 0) continue;
    const weight = stake > 0 && goal.if && isHaul(table, goal.if) ? HAUL : 1;
    if (outcome !== 'playing' && reason === goal.id) total += winners.includes(you) ? weight : -FATAL;
    else if (goal.if) {
      const near = weight * closeness(table, scopeOf(you), goal.if, stake > 0);
      // One with a moment is not met until that comes.
      if (goal.when !== undefined) total += stake * near * ALMOST;
      else total += stake < 0 && near === 1 ? -FATAL : stake * near;
    }
  }
  return total;
}
