// How near a player is to each victory, read from the goals as the designer wrote them.
import { sum } from '../../core/data';
import { findFact } from '../../core/facts';
import { capitalised, titled } from '../../core/words';
import { spaced } from '../../effects/english';
import { describeCondition } from '../../effects/english-conditions';
import { amountOf, holds } from '../../effects/evaluate';
import type { Condition } from '../../effects/language';
import type { Goal } from '../../effects/program';
import { mappedBy, rule, type SurveyTable } from './state';

/** One thing that a victory asks for. A condition that is no count needs 1. */
export interface Need {
  label: string;
  /** Never more than `need`. */
  have: number;
  need: number;
  /** The type of resource that it counts. */
  type?: string;
  /** The kind of piece whose deployments it counts, or `any`. */
  piece?: string;
}

export interface Progress {
  goal: Goal;
  /** Where there are several ways to it, those of the nearest. */
  needs: Need[];
  have: number;
  need: number;
}

export const TYPE_SIZES = new Map<string, 'survey-size' | 'mastery-size'>([
  ['you.surveyed-types', 'survey-size'],
  ['you.mastered-types', 'mastery-size'],
]);

function missing(needs: Need[]): number {
  return sum(needs.map(({ have, need }) => need - have));
}

function ofType(table: SurveyTable, type: string, have: number, need: number): Need {
  return { label: table.scenario.types.get(type)?.name ?? type, have: Math.min(have, need), need, type };
}

function countNeeds(table: SurveyTable, you: string, fact: string, need: number): Need[] | undefined {
  const { types, kinds } = table.scenario;
  const [owner, name = '', piece] = fact.split('.');
  const size = TYPE_SIZES.get(fact);
  if (size && need <= types.size) {
    const all = [...mappedBy(table, you)];
    const best = all.toSorted((a, b) => b[1] - a[1]).slice(0, need);
    return all
      .filter((each) => best.includes(each))
      .map(([type, have]) => ofType(table, type, have, rule(table, size, you)));
  }
  const value = findFact(table.scenario, owner === 'you' ? you + fact.slice(owner.length) : fact)?.get(table);
  if (typeof value !== 'number') return undefined;
  const have = Math.max(0, Math.min(value, need));
  if (owner === 'you' && types.has(name)) return [ofType(table, name, have, need)];
  if (owner === 'you' && name === 'deployed') {
    return [{ label: kinds.get(piece ?? '')?.name ?? 'Ships', have, need, piece: piece ?? 'any' }];
  }
  return [{ label: titled(spaced(fact.replace(/^you\.|\.size$/g, '').replaceAll('.', ' '))), have, need }];
}

function needsOf(table: SurveyTable, you: string, condition: Condition): Need[] {
  const { all, any, fact, above, below, is } = condition;
  if (all) return all.flatMap((each) => needsOf(table, you, each));
  const ways = any?.map((each) => needsOf(table, you, each)) ?? [];
  if (ways.length > 0) return ways.reduce((a, b) => (missing(b) < missing(a) ? b : a));
  if (fact !== undefined && above !== undefined && below === undefined && is === undefined) {
    const needs = countNeeds(table, you, fact, Math.max(0, Math.floor(amountOf(table, { you }, above)) + 1));
    if (needs) return needs;
  }
  const label = capitalised(describeCondition(condition, table.scenario));
  return [{ label, have: Number(holds(table, { you }, condition)), need: 1 }];
}

/** A victory is a goal that `you` win by your own doing, which leaves out the end of a stalled game. */
export function isVictory({ outcome, winners }: Goal): boolean {
  return outcome === 'won' && winners === 'you';
}

/** A player's progress toward each victory, in the order of the goals. It reads nothing that is hidden. */
export function progressOf(table: SurveyTable, player: string): Progress[] {
  return table.scenario.program.goals.filter(isVictory).map((goal) => {
    const needs = goal.if ? needsOf(table, player, goal.if) : [];
    return { goal, needs, have: sum(needs.map(({ have }) => have)), need: sum(needs.map(({ need }) => need)) };
  });
}
