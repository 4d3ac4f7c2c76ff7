// One action, from its payment to its last effect.
import { count, idOf } from '../../core/fact-types';
import type { Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { titled } from '../../core/words';
import { pay, whyUnaffordable } from '../../effects/costs';
import { happen } from '../../effects/moments';
import { runEffect } from '../../effects/runner';
import type { Moment } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { AIM } from './aiming';
import type { Loss } from './damage';
import type { Order } from './items';
import { describeOrder, wayOf } from './orders';
import { fail, type Shown, sceneOf } from './shown';
import { itemOf, type MercTable, rule, shipOf } from './state';

type ActionStep =
  | (Step & { kind: 'act'; player: string })
  | (Step & { kind: 'perform'; player: string; order: Order })
  | (Step & { kind: 'acted' });

interface Action {
  player: string;
  card: string;
  type: string;
  energy: number;
  at: Square;
  order: Order;
}

/** What a player has yet to do in this slot. */
export function orderDue(table: MercTable, player: string): Order | undefined {
  const { at, acted, orders } = shipOf(table, player);
  const { slot } = table.state;
  return at === null || acted >= slot ? undefined : (orders[slot - 1] ?? undefined);
}

export function act(table: MercTable, player: string): void {
  schedule<ActionStep>(table, { kind: 'act', player });
}

export const action: Moment<MercTable, Action> = {
  description: 'An action is paid for and carried out. Cancelled, it costs nothing.',
  data: { player: idOf('player'), card: idOf('card'), type: idOf('action-type'), energy: count(99), at: idOf('place') },
  reads: (table, { player, order }) => `${titled(player)} uses ${describeOrder(table.scenario, order)}.`,
  apply(table, { player, card, energy, at, order }): void {
    const ship = shipOf(table, player);
    if (ship.at === null) return;
    const short = Math.max(0, energy - ship.energy);
    ship.energy = Math.max(0, ship.energy - energy);
    table.witness?.used('card', card, false, player);
    if (table.events) {
      const { name, card: piece } = itemOf(table, card);
      const { slot } = table.state;
      const shown: Shown = { kind: 'action', order: { ...order }, energy, slot, scene: sceneOf(table) };
      const text = `${titled(player)} uses ${describeOrder(table.scenario, order)}, for ${energy} energy.`;
      table.events.push({
        type: 'action',
        player,
        rule: 'SM-TURN-4',
        places: [at],
        shown,
        text,
        via: name,
        source: piece.source(),
      });
    }
    const amount = short > 0 ? short * rule(table, 'overspend-shields', player) : 0;
    if (amount > 0) happen<Loss>(table, 'overspend', { player, amount });
    schedule<ActionStep>(table, { kind: 'perform', player, order });
  },
};

function forgetHits(table: MercTable): void {
  for (const player of table.scenario.players) shipOf(table, player).hit = false;
}

export const actionSteps: StepRules<MercTable, ActionStep> = {
  act: {
    run(table, { player }): void {
      const order = orderDue(table, player);
      if (!order) return;
      const ship = shipOf(table, player);
      const { id: card, type, energy } = itemOf(table, order.card);
      ship.acted = table.state.slot;
      // A card played between actions can hit a ship too.
      forgetHits(table);
      happen<Action>(table, 'action', { player, card, type, energy, at: ship.at as Square, order });
      schedule<ActionStep>(table, { kind: 'acted' });
    },
  },
  perform: {
    run(table, { player, order }): void {
      if (shipOf(table, player).at === null) return;
      const { card, name } = itemOf(table, order.card);
      const scope = { you: player, picked: order.aim === undefined ? undefined : { [AIM]: order.aim } };
      const lacking = whyUnaffordable(table, scope, card.cost);
      if (lacking) {
        fail(table, player, () => lacking.replace('It', 'it'));
        return;
      }
      pay(table, scope, card.cost);
      runEffect(table, wayOf(table.scenario, order).effect, scope);
      if (card.effect) return;
      const text = `Resolve ${name} by hand: ${card.text ?? 'it has no text.'}`;
      table.events?.push({ type: 'by-hand', player, source: card.source(), text });
    },
  },
  acted: { run: forgetHits },
};
