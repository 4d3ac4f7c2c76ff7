// How near a condition is to holding, so that a bot can work towards goals that it has never seen.
import { isMapping, type Scalar } from '../../core/data';
import { amountOf, found, holds } from '../../effects/evaluate';
import type { Condition } from '../../effects/language';
import type { Goal } from '../../effects/program';
import { EVENT, placeOf, readFact } from '../../effects/scope';
import type { EffectTable, Scope } from '../../effects/vocabulary';

/** The most that a condition scores until it holds. */
const ALMOST = 0.8;
/** Each tile nearer counts the same, or a far goal would not seem worth starting on. */
const FAR_TILES = 12;

function nearness(gap: number, scale: number): number {
  return (ALMOST * scale) / (scale + Math.max(0, gap));
}

function nearnessTo(table: EffectTable, from: Scalar | undefined, places: (Scalar | undefined)[]): number {
  const { board } = table.scenario.vocabulary;
  if (from === undefined) return 0;
  const gaps = places.flatMap((place) => (place === undefined ? [] : board.distance(from, place, table)));
  return gaps.length === 0 ? 0 : ALMOST * (1 - Math.min(...gaps) / FAR_TILES);
}

function ofComparison(table: EffectTable, scope: Scope, { fact = '', count, is, above, below }: Condition): number {
  const { value, type } = count ? { value: found(table, scope, count).length } : readFact(table, scope, fact);
  if (type?.kind === 'id' && type.of === 'place' && is !== undefined) {
    return nearnessTo(table, placeOf(table, scope, value as Scalar), [placeOf(table, scope, is as Scalar)]);
  }
  if (typeof value !== 'number') return 0;
  const exact = typeof is === 'number' || isMapping(is) ? amountOf(table, scope, is) : undefined;
  const least = above === undefined ? exact : amountOf(table, scope, above) + 1;
  const most = below === undefined ? exact : amountOf(table, scope, below) - 1;
  if (least !== undefined && value < least) return nearness(least - value, Math.max(1, Math.abs(least)));
  return most === undefined ? 0 : nearness(value - most, Math.max(3, Math.abs(most)));
}

/** 1 if it holds. Otherwise less, and 0 if there is no telling how far off it is. */
function closeness(table: EffectTable, scope: Scope, condition: Condition): number {
  const { all, any, not, at, fact } = condition;
  const of = (each: Condition): number => closeness(table, scope, each);
  if (all) return all.reduce((total, each) => total + of(each), 0) / Math.max(1, all.length);
  if (any) return Math.max(0, ...any.map(of));
  if (not) return holds(table, scope, not) ? 0 : 1;
  // The event is yet to come, and would most likely be where this player is.
  if (fact === `${EVENT}at`) return of({ ...condition, fact: 'you.at' });
  if (fact?.startsWith(EVENT)) return 0;
  if (holds(table, scope, condition)) return 1;
  if (at === undefined) return ofComparison(table, scope, condition);
  return nearnessTo(table, placeOf(table, scope, 'you'), found(table, scope, { tile: at }));
}

/** The closeness of the goals that would win for this player, less that of those that would lose. */
export function progress(table: EffectTable, you: string, goals: Goal[]): number {
  let total = 0;
  for (const { outcome, winners = 'you', if: condition } of goals) {
    if (!condition || (outcome !== 'won' && outcome !== 'lost')) continue;
    const another = winners === 'each-other' || (winners !== you && table.scenario.players.includes(winners as string));
    total += (outcome === 'won' && !another ? 1 : -1) * closeness(table, { you }, condition);
  }
  return total;
}
