// The secret programs, which everyone writes at once.
import { distinct, range, sure } from '../../core/data';
import { tell } from '../../core/events';
import type { Decision, MoveRule, Refusal } from '../../core/game';
import { anyOf } from '../../core/random';
import { List, Maybe, Shape, Whole } from '../../core/schema';
import { counted, joined, titled } from '../../core/words';
import { BASIC } from './content';
import { energyWith } from './energy';
import { type Item, type Order, ordersOf, type Way } from './items';
import { AnOrder, describeOrder, readOrder, type WrittenOrder, writeOrder } from './orders';
import { MOST_SLOTS } from './settings';
import { itemOf, itemsOf, type MercScenario, type MercTable, rule, shipOf, unready } from './state';

/** A program while it is being written. Slots past the last order are blank. */
export interface Plan {
  die: number;
  orders: (Order | null)[];
}

/** The argument of the move `program`. */
type WrittenPlan = { die?: number; slots?: WrittenOrder[] };

export function writePlan(scenario: MercScenario, { die, orders }: Plan): WrittenPlan {
  const used = orders.slice(0, orders.findLastIndex((order) => order !== null) + 1);
  return { die, slots: used.map((order) => writeOrder(scenario, order)) };
}

/** The items that can fill a player's slots, those that every ship has first. */
export function actionsOf(table: MercTable, player: string): Item[] {
  const actions: Item[] = [];
  for (const item of table.scenario.items.values()) if (item.card.deck === BASIC) actions.push(item);
  for (const id of itemsOf(table, player)) actions.push(itemOf(table, id));
  return distinct(actions).filter(({ ways }) => ways.length > 0);
}

/** A way that only steers a token is no use to a ship that has none, and nothing that deploys one. */
export function isWorthOffering(table: MercTable, player: string, { id }: Way): boolean {
  if (id !== 'steer' || table.state.fielded.some(({ owner }) => owner === player)) return true;
  return itemsOf(table, player).some((item) => itemOf(table, item).card.verbs.has('deploy'));
}

function readPlan(table: MercTable, player: string, written: WrittenPlan): Plan | Refusal {
  const { dice } = shipOf(table, player);
  const { die = dice[0] ?? 0, slots = [] } = written;
  const shown = (): string => joined(dice.map(String));
  if (written.die === undefined && distinct(dice).length > 1) {
    return { why: `Allot a \`die\` to this turn: you have ${shown()}.`, rule: 'SM-ENERGY-2' };
  }
  if (written.die !== undefined && !dice.includes(die)) {
    return { why: `You have no ${die} left to play, only ${shown()}.`, rule: 'SM-ENERGY-3' };
  }
  const most = rule(table, 'slots', player);
  if (slots.length > most) return { why: `A program has ${counted(most, 'slot')}.`, rule: 'SM-TURN-1' };
  const actions = actionsOf(table, player);
  const orders: (Order | null)[] = [];
  for (const slot of slots) {
    const order = readOrder(table.scenario, slot);
    if (order && 'why' in order) return order;
    const item = order && itemOf(table, order.card);
    if (item && !actions.includes(item)) return { why: `You have no ${item.name}.`, rule: 'SM-TURN-2' };
    orders.push(order);
  }
  return { die, orders };
}

export function programDecision(table: MercTable): Decision | undefined {
  const players = unready(table);
  const prompt = (): string => `Program turn ${table.state.turnNumber} in secret.`;
  return players.length > 0 ? { id: 'program', players, rule: 'SM-TURN-1', prompt } : undefined;
}

export const program: MoveRule<MercTable, WrittenPlan> = {
  description: "Hands in this turn's program, in secret.",
  schema: Shape(
    {
      die: Maybe(Whole("The die that gives this turn's energy, by what it shows. Needed if there is a choice.", 1, 20)),
      slots: Maybe(List(AnOrder, 'The orders, from slot 1. Slots left out are blank.', { maxItems: MOST_SLOTS })),
    },
    'A program, such as `{die: 5, slots: [north, {missile: east}]}`.',
  ),
  during: ['program'],
  // It keeps within its energy: a program that did not would mostly destroy its own ship.
  sample(table, player, random): WrittenPlan {
    const die = anyOf(shipOf(table, player).dice, random);
    const actions = actionsOf(table, player);
    let left = energyWith(table, player, die ?? 0);
    const orders = range(rule(table, 'slots', player)).map(() => {
      const item = anyOf([undefined, ...actions.filter(({ energy }) => energy <= left)], random);
      left -= item?.energy ?? 0;
      return item ? sure(anyOf(ordersOf(item), random), 'an order') : null;
    });
    const written = writePlan(table.scenario, { die: die ?? 0, orders });
    return die === undefined ? { slots: written.slots } : written;
  },
  refuse(table, player, written): Refusal | undefined {
    const plan = readPlan(table, player, written);
    return 'why' in plan ? plan : undefined;
  },
  label: () => 'Hand in the program',
  apply(table, player, written): void {
    const { die, orders } = readPlan(table, player, written) as Plan;
    Object.assign(shipOf(table, player), { die, orders, ready: true });
    if (!table.events) return;
    const words = orders.map((order) => describeOrder(table.scenario, order)).join(', ') || 'nothing';
    const secret = `${titled(player)} programs, on the ${die}: ${words}.`;
    tell(table, { type: 'program', player, rule: 'SM-TURN-1', secret }, () => `${titled(player)} hands in a program.`);
  },
};
