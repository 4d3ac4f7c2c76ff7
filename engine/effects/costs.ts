// What an ability or a card asks for: a price, and uses left.

import { dictionary, sure } from '../core/data';
import { dotted, interned } from '../core/dotted';
import { type FactScope, findFact } from '../core/facts';
import { describeUnits } from './english';
import { amountOf } from './evaluate';
import { type Amount, type Cost, PERIODS, type Period, type Uses } from './language';
import { readFact, writeFact } from './scope';
import type { EffectTable, Scope, Used } from './vocabulary';

/** `shields` is short for `you.shields`, unless only the table has such a fact. */
export function costFact(facts: FactScope, you: string, key: string): string {
  return findFact(facts, dotted(you, key)) ? dotted('you', key) : key;
}

function prices(table: EffectTable, scope: Scope, cost: Cost): Price[] {
  return Object.keys(cost).map((key) => priceOf(table, scope, key, cost[key]));
}

interface Price {
  key: string;
  fact: string;
  has: number;
  price: number;
}

function priceOf(table: EffectTable, scope: Scope, key: string, amount: Amount = 0): Price {
  const fact = costFact(table.scenario, scope.you, key);
  const price = Math.max(0, amountOf(table, scope, amount));
  return { key, fact, has: Number(readFact(table, scope, fact).value ?? 0), price };
}

export function canAfford(table: EffectTable, scope: Scope, cost: Cost | undefined): boolean {
  if (!cost) return true;
  for (const key in cost) {
    const { has, price } = priceOf(table, scope, key, cost[key]);
    if (has < price) return false;
  }
  return true;
}

export function whyUnaffordable(table: EffectTable, scope: Scope, cost: Cost | undefined): string | undefined {
  const short = cost && prices(table, scope, cost).find(({ has, price }) => has < price);
  return short && `It costs ${describeUnits(short.price, short.key)}, and you have ${short.has}.`;
}

export function pay(table: EffectTable, scope: Scope, cost: Cost | undefined): void {
  if (!cost) return;
  for (const { fact, has, price } of prices(table, scope, cost)) writeFact(table, scope, fact, has - price);
}

const ONCE = new Map(PERIODS.map((per) => [`once-a-${per}`, { times: 1, per }]));

export function allowance(uses: Uses): { times: number; per: Period; pool?: string } {
  return typeof uses === 'string'
    ? sure(ONCE.get(uses), 'a period')
    : { times: uses.times ?? 1, per: uses.per, pool: uses.pool };
}

/** Counted for each player, but for a scenario's own triggers. A campaign keeps the key, so it is made of ids. */
function useKey(table: EffectTable, scope: Scope, number: number, uses: Uses): string {
  const line = table.scenario.program.line(number);
  const { piece, ability } = line;
  const user = scope.forAll && ability?.when !== 'activated' ? 'table' : scope.you;
  line.useKeys ??= dictionary();
  const known = line.useKeys[user];
  if (known !== undefined) return known;
  const { per, pool } = allowance(uses);
  line.useKeys[user] = interned(
    `${user}/${piece.id}/${pool ?? (per === 'campaign' ? (ability?.id ?? piece.id) : number)}`,
  );
  return line.useKeys[user];
}

function timesUsed(all: readonly Used[], key: string): number {
  for (const used of all) if (used.key === key) return used.times;
  return 0;
}

export function isUsedUp(table: EffectTable, scope: Scope, number: number): boolean {
  const { uses } = table.scenario.program.ability(number);
  if (!uses) return false;
  const { times, per } = allowance(uses);
  return timesUsed(table.state.uses[per], useKey(table, scope, number, uses)) >= times;
}

export function whyUsedUp(table: EffectTable, scope: Scope, number: number): string | undefined {
  const { uses } = table.scenario.program.ability(number);
  return uses && isUsedUp(table, scope, number) ? `It has been used up for this ${allowance(uses).per}.` : undefined;
}

export function countUse(table: EffectTable, scope: Scope, number: number): void {
  const { uses } = table.scenario.program.ability(number);
  if (!uses) return;
  const { per } = allowance(uses);
  const key = useKey(table, scope, number, uses);
  const before = table.state.uses[per];
  const now = { key, times: timesUsed(before, key) + 1 };
  table.state.uses[per] = now.times > 1 ? before.map((used) => (used.key === key ? now : used)) : [...before, now];
}
