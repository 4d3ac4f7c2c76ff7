// An order as a playtest writes it, and in words.

import { isMapping, type Mapping, sure } from '../../core/data';
import type { Refusal } from '../../core/game';
import { oncePer } from '../../core/once';
import { Either, Keyed, Named } from '../../core/schema';
import { quoted, wayOut } from '../../core/words';
import { spaced } from '../../effects/english';
import { SIMPLE_MOVE } from './content';
import { type Item, type Order, ordersOf, type Way } from './items';
import type { MercScenario } from './state';

export const BLANK = 'blank';

/** `blank`, `north` for a Simple Move, `repulsing-shield`, or `{missile: east}`. */
export type WrittenOrder = string | Mapping;

export const AnOrder = Either(
  Named('order', '`blank`, a direction for the Simple Move, or an item that is not aimed.'),
  {
    ...Keyed(
      Named('aim', 'A direction or a square. For a later way of a `choose`, put its verb first: `fire-north`.'),
      '`blank`, a direction for the Simple Move, an item that is not aimed, or `{ITEM: AIM}`.',
    ),
    'x-keys': 'card',
    minProperties: 1,
    maxProperties: 1,
  },
);

export function wayOf({ items }: MercScenario, { card, way }: Order): Way {
  return sure(items.get(card)?.ways[way], 'an action');
}

/** An item's first way goes without saying. */
function aimOf({ ways }: Item, { way, aim }: Order): string {
  return [way > 0 && ways[way]?.id, aim].filter(Boolean).join('-');
}

export function writeOrder({ items }: MercScenario, order: Order | null): WrittenOrder {
  if (!order) return BLANK;
  const aim = aimOf(sure(items.get(order.card), 'an item'), order);
  if (aim === '') return order.card;
  return order.card === SIMPLE_MOVE && !items.has(aim) ? aim : { [order.card]: aim };
}

const ordersByAim = oncePer(
  (item: Item): Map<string, Order> => new Map(ordersOf(item).map((order) => [aimOf(item, order), order])),
);

/** The order that is meant, `null` for a blank, or why it is none. Whether the player owns the item is not asked. */
export function readOrder({ items }: MercScenario, written: WrittenOrder): Order | null | Refusal {
  if (written === BLANK) return null;
  const [card = '', aim = ''] = isMapping(written)
    ? (Object.entries(written)[0] ?? [])
    : items.has(written)
      ? [written]
      : [SIMPLE_MOVE, written];
  const item = items.get(card);
  if (!item) return { why: `There is no item ${quoted(card)}.`, rule: 'SM-TURN-2' };
  if (item.ways.length === 0) return { why: `${item.name} is not an action, and fills no slot.`, rule: 'SM-TURN-2' };
  const orders = ordersByAim(item);
  const order = orders.get(String(aim));
  if (order) return { ...order };
  const aims = [...orders.keys()].filter(Boolean);
  const problem = aim === '' ? 'needs an aim' : `cannot be aimed at ${quoted(aim)}`;
  const hint = aims.length > 0 ? wayOut(String(aim), aims) : `Write ${quoted(card)} alone.`;
  return { why: `${item.name} ${problem}. ${hint}`, rule: 'SM-RULING-7' };
}

/** "Missile east", "Ionic Satellite (fire) north", "Engineer Portal at c3". */
export function describeOrder({ items }: MercScenario, order: Order | null): string {
  if (!order) return BLANK;
  const { name, ways } = sure(items.get(order.card), 'an item');
  const { id, pointsAt } = sure(ways[order.way], 'an action');
  const way = order.way > 0 && `(${spaced(id)})`;
  return [name, way, pointsAt === 'square' && 'at', order.aim].filter(Boolean).join(' ');
}
