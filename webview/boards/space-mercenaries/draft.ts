// A program while it is being written, which the sheet and the board both show and change.
import { useMemo } from 'preact/hooks';
import { own, range } from '../../../engine/core/data';
import { type Item, type Order, ordersOf } from '../../../engine/games/space-mercenaries/items';
import {
  type Preview,
  previewOrders,
  previewPlan,
  type SlotPreview,
} from '../../../engine/games/space-mercenaries/preview';
import { actionsOf, isWorthOffering, type Plan } from '../../../engine/games/space-mercenaries/programming';
import { type MercTable, rule, shipOf } from '../../../engine/games/space-mercenaries/state';
import type { Props } from '../../state/play';

export interface Draft extends Plan {
  turnNumber: number;
  /** The slot that the next order fills, from 0. One past the last when the sheet is full. */
  slot: number;
  /** The action in hand, which is still to be aimed. */
  held?: Pick<Order, 'card' | 'way'>;
  /** An order that is only being pointed at. */
  trying?: Order;
}

export interface Drafting {
  player: string;
  draft: Draft;
  /** What can fill a slot. */
  actions: { item: Item; way: number }[];
  preview: Preview;
  /** What each order would do in the open slot, for the action in hand and for any that is pointed at. */
  aims: SlotPreview[];
  tried?: SlotPreview;
  change(changes: Partial<Draft>): void;
  /** Fills the open slot, and opens the next. */
  write(order: Order | null): void;
}

function isSame(a: Order | null | undefined, b: Order | null | undefined): boolean {
  return !!a && a.card === b?.card && a.way === b.way && a.aim === b.aim;
}

/** The files or the table may have changed since a draft was written, so only what is still allowed is kept. */
function fitted(table: MercTable, player: string, actions: Item[], kept: Draft | undefined): Draft {
  const { dice } = shipOf(table, player);
  const { turnNumber } = table.state;
  const old = kept?.turnNumber === turnNumber ? kept : undefined;
  const allowed = actions.flatMap(ordersOf);
  const slots = rule(table, 'slots', player);
  const held =
    allowed.find(({ card, way }) => card === old?.held?.card && way === old.held.way) ??
    allowed.find(({ aim }) => aim !== undefined);
  return {
    turnNumber,
    die: old && dice.includes(old.die) ? old.die : Math.max(0, ...dice),
    orders: range(slots).map((slot) => allowed.find((order) => isSame(order, old?.orders[slot])) ?? null),
    slot: Math.min(old?.slot ?? 0, slots),
    held: held && { card: held.card, way: held.way },
    trying: allowed.find((order) => isSame(order, old?.trying)),
  };
}

/** Nothing, unless a person has a program to write. */
export function useDrafting({ store, state, play }: Props<MercTable>): Drafting | undefined {
  const { table, decision, actor } = play;
  const player = decision?.id === 'program' && !state.showing && !state.bots.finishing ? actor : undefined;
  const kept = own(state.drafts, player ?? '') as Draft | undefined;
  return useMemo(() => {
    if (player === undefined) return undefined;
    const items = actionsOf(table, player);
    const draft = fitted(table, player, items, kept);
    const { slot, orders, held, trying } = draft;
    const ordersFor = (action: Draft['held']): SlotPreview[] => {
      const item = slot < orders.length ? items.find(({ id }) => id === action?.card) : undefined;
      return item
        ? previewOrders(table, player, draft, slot, item).filter(({ order }) => order?.way === action?.way)
        : [];
    };
    const actions = items.flatMap((item) =>
      item.ways.flatMap((each, way) => (isWorthOffering(table, player, each) ? { item, way } : [])),
    );
    const change = (changes: Partial<Draft>): void =>
      store.set({ notice: undefined, drafts: { ...store.state.drafts, [player]: { ...draft, ...changes } } });
    return {
      player,
      draft,
      actions,
      preview: previewPlan(table, player, draft),
      aims: ordersFor(held),
      tried: ordersFor(trying).find(({ order }) => isSame(order, trying)),
      change,
      write: (order) =>
        slot < orders.length && change({ orders: orders.with(slot, order), slot: slot + 1, trying: undefined }),
    };
  }, [table, player, kept]);
}
