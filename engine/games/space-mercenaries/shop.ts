// The secret shop, in which everyone buys at once.
import { distinct, sum, takeOut } from '../../core/data';
import { tell } from '../../core/events';
import type { Decision, MoveRule, MoveRules, Refusal } from '../../core/game';
import { Named } from '../../core/schema';
import { counted, joined, titled } from '../../core/words';
import type { Item } from './items';
import { itemOf, itemsOf, type MercScenario, type MercTable, rule, shipOf, unready } from './state';

export function forSale({ items }: MercScenario): Item[] {
  return [...items.values()].filter(({ stock }) => stock > 0);
}

export function budgetLeft(table: MercTable, player: string): number {
  return rule(table, 'budget', player) - sum(itemsOf(table, player).map((id) => itemOf(table, id).price));
}

export function describeItems(table: MercTable, player: string): string {
  return joined(itemsOf(table, player).map((id) => itemOf(table, id).name)) || 'nothing';
}

export function whyNotBuy(table: MercTable, player: string, id: string): Refusal | undefined {
  const item = table.scenario.items.get(id);
  if (!item || item.stock === 0) return { why: `${item?.name ?? id} is not for sale.`, rule: 'SM-TURN-2' };
  const owned = itemsOf(table, player);
  const limit = rule(table, 'item-limit', player);
  if (owned.length >= limit) return { why: `A ship holds at most ${counted(limit, 'item')}.`, rule: 'SM-SETUP-4' };
  if (owned.filter((each) => each === id).length >= item.stock) {
    const times = item.stock === 1 ? 'once' : `${item.stock} times`;
    return { why: `${item.name} can be bought only ${times}.`, rule: 'SM-RULING-2' };
  }
  const left = budgetLeft(table, player);
  return item.price > left
    ? { why: `It costs ${item.price}, and you have ${left} left.`, rule: 'SM-SETUP-4' }
    : undefined;
}

export function shopDecision(table: MercTable): Decision | undefined {
  const players = unready(table);
  const prompt = (): string => 'Equip your ship in secret.';
  return players.length > 0 ? { id: 'shop', players, rule: 'SM-SETUP-3', prompt } : undefined;
}

// Purchases are told only when a player has finished, since they can still be put back.
const buy: MoveRule<MercTable, string> = {
  description: 'Buys an item, in secret.',
  schema: Named('card', 'The id of the item.'),
  during: ['shop'],
  offers: (table) => forSale(table.scenario).map(({ id }) => id),
  refuse: whyNotBuy,
  label: (table, _, id) => (id === undefined ? 'Buy' : `Buy ${itemOf(table, id).name} (${itemOf(table, id).price})`),
  apply: (table, player, id) => void itemsOf(table, player).push(id),
};

const putBack: MoveRule<MercTable, string> = {
  description: 'Returns an item to the shop, for its full price.',
  schema: Named('card', 'The id of the item.'),
  during: ['shop'],
  offers: (table, player) => distinct(itemsOf(table, player)).filter((id) => table.scenario.items.has(id)),
  refuse: (table, player, id) =>
    itemsOf(table, player).includes(id) ? undefined : { why: 'You have not bought that.', rule: 'SM-SETUP-4' },
  label: (table, _, id) => (id === undefined ? 'Put back' : `Put back ${itemOf(table, id).name}`),
  apply: (table, player, id) => void takeOut(itemsOf(table, player), id),
};

const ready: MoveRule<MercTable, unknown> = {
  description: 'Finishes shopping. What is left of the budget is lost.',
  during: ['shop'],
  label: () => 'Finish shopping',
  apply(table, player): void {
    shipOf(table, player).ready = true;
    const secret = table.events && `${titled(player)} finishes shopping, with ${describeItems(table, player)}.`;
    tell(table, { type: 'ready', player, rule: 'SM-SETUP-3', secret }, () => `${titled(player)} finishes shopping.`);
  },
};

export const shopMoves: MoveRules<MercTable> = { buy, 'put-back': putBack, ready };
