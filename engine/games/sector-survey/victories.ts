// How near a player is to each victory, read from the goals as the designer wrote them.
import { clamp, sum } from '../../core/data';
import { capitalised, titled } from '../../core/words';
import { describeCondition } from '../../effects/english-conditions';
import { amountOf, holds } from '../../effects/evaluate';
import type { Condition } from '../../effects/language';
import type { Goal } from '../../effects/program';
import { readFact } from '../../effects/scope';
import { mappedBy, rule, type SurveyScenario, type SurveyTable } from './state';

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

/** The facts that count types, with the setting that says how many resources make one. */
const TYPE_SIZES = new Map<string, 'survey-size' | 'mastery-size'>([
  ['surveyed-types', 'survey-size'],
  ['mastered-types', 'mastery-size'],
]);

/** One player's side of the table. */
interface Asking {
  table: SurveyTable;
  you: string;
  mapped: ReadonlyMap<string, number>;
}

/** A bot asks for progress in every trial. */
const wordsOfFacts = new Map<string, string[]>();

function missing(needs: Need[]): number {
  return sum(needs.map(({ have, need }) => need - have));
}

function ofType({ table, mapped }: Asking, type: string, need: number): Need {
  const have = Math.min(mapped.get(type) ?? 0, need);
  return { label: table.scenario.types.get(type)?.name ?? type, have, need, type };
}

/** The types of which most are mapped, in the order of the content. */
function bestTypes({ mapped }: Asking, count: number): string[] {
  const types = [...mapped.keys()];
  if (count >= types.length) return types;
  const best = types.toSorted((a, b) => (mapped.get(b) ?? 0) - (mapped.get(a) ?? 0)).slice(0, count);
  return types.filter((type) => best.includes(type));
}

function countNeeds(asking: Asking, condition: Condition, need: number): Need[] | undefined {
  const { table, you, mapped } = asking;
  const { fact = '' } = condition;
  const words = wordsOfFacts.get(fact) ?? fact.split('.');
  wordsOfFacts.set(fact, words);
  const [name = '', piece] = words[0] === 'you' ? words.slice(1) : [];
  const size = TYPE_SIZES.get(name);
  if (size && need <= mapped.size)
    return bestTypes(asking, need).map((type) => ofType(asking, type, rule(table, size, you)));
  if (mapped.has(name)) return [ofType(asking, name, need)];
  const { value } = readFact(table, { you }, fact);
  if (typeof value !== 'number') return undefined;
  const have = clamp(value, 0, need);
  if (name === 'deployed') {
    return [{ label: table.scenario.kinds.get(piece ?? '')?.name ?? 'Ships', have, need, piece: piece ?? 'any' }];
  }
  return [{ label: titled(words.filter((word) => word !== 'you' && word !== 'size').join('-')), have, need }];
}

/** `surveyed-all` as the count that it stands for. Any other condition comes back as it is. */
export function asCount({ types }: SurveyScenario, condition: Condition): Condition {
  if (condition.fact !== 'you.surveyed-all' || condition.is !== true) return condition;
  return { fact: 'you.surveyed-types', above: Math.max(0, types.size - 1) };
}

function needsOf(asking: Asking, written: Condition): Need[] {
  const { table, you } = asking;
  const condition = asCount(table.scenario, written);
  const { all, any, fact, above, below, is } = condition;
  if (all) return ([] as Need[]).concat(...all.map((each) => needsOf(asking, each)));
  if (any?.length) return any.map((each) => needsOf(asking, each)).reduce((a, b) => (missing(b) < missing(a) ? b : a));
  if (fact !== undefined && above !== undefined && below === undefined && is === undefined) {
    const needs = countNeeds(asking, condition, Math.max(0, Math.floor(amountOf(table, { you }, above)) + 1));
    if (needs) return needs;
  }
  const label = capitalised(describeCondition(condition, table.scenario));
  return [{ label, have: Number(holds(table, { you }, condition)), need: 1 }];
}

/** A victory is a goal that `you` win by your own doing, which leaves out the end of a stalled game. */
export function isVictory({ outcome, winners }: Pick<Goal, 'outcome' | 'winners'>): boolean {
  return outcome === 'won' && winners === 'you';
}

/** A player's progress toward each victory, in the order of the goals. */
export function progressOf(table: SurveyTable, you: string): Progress[] {
  const asking = { table, you, mapped: mappedBy(table, you) };
  return table.scenario.program.goals.filter(isVictory).map((goal) => {
    const needs = goal.if ? needsOf(asking, goal.if) : [];
    return { goal, needs, have: sum(needs.map(({ have }) => have)), need: sum(needs.map(({ need }) => need)) };
  });
}
