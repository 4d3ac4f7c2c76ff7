// The slots of a turn, resolved one at a time for everyone.
import { takeOut } from '../../core/data';
import { tell } from '../../core/events';
import type { Decision, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { joined, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { act, orderDue } from './actions';
import { bonusOf, energyWith } from './energy';
import { describeOrder } from './orders';
import { report, show } from './shown';
import { fromLeader, type MercTable, playing, rule, shipOf } from './state';
import { nextToAct, orderMatters } from './ties';

type SlotStep = (Step & { kind: 'slot' }) | (Step & { kind: 'actions' }) | (Step & { kind: 'tie' });

/** Turns a player's die over, and totals the turn's energy. */
export function powerUp(table: MercTable, player: string): void {
  const ship = shipOf(table, player);
  const { die } = ship;
  const bonus = bonusOf(table, player);
  Object.assign(ship, { energy: energyWith(table, player, die), saved: 0 });
  takeOut(ship.dice, die);
  report(table, bonus === 0 ? 'SM-ENERGY-2' : 'SM-ENERGY-4', player, { kind: 'energy' }, () => {
    const change = bonus === 0 ? '' : `, ${bonus > 0 ? 'plus' : 'less'} ${Math.abs(bonus)},`;
    return `plays the ${die}${change} for ${ship.energy} energy.`;
  });
}

/** Immunity counts down as a slot ends. */
export function wearOff(table: MercTable): void {
  for (const player of table.scenario.players) {
    const ship = shipOf(table, player);
    ship.immune = Math.max(0, ship.immune - 1);
    ship.reflecting = Math.max(0, ship.reflecting - 1);
  }
}

function slotsOf(table: MercTable): number {
  let most = 0;
  for (const player of playing(table)) {
    most = Math.max(most, rule(table, 'slots', player), shipOf(table, player).orders.length);
  }
  return most;
}

/** Resolves what is left of this slot, and then the later ones. */
export function resolveSlots(table: MercTable): void {
  schedule<SlotStep>(table, { kind: table.state.slot === 0 ? 'slot' : 'actions' });
}

function turnOver(table: MercTable): void {
  const orders = fromLeader(table).map((player) => [player, orderDue(table, player) ?? null] as const);
  if (orders.every(([, order]) => !order)) return;
  const beat = {
    kind: 'slot' as const,
    orders: Object.fromEntries(orders.map(([who, order]) => [who, order && { ...order }])),
  };
  show(table, { rule: 'SM-TURN-3' }, beat, () => {
    const all = orders.map(([player, order]) => `${titled(player)}: ${describeOrder(table.scenario, order)}`);
    return `Slot ${table.state.slot}. ${all.join('; ')}.`;
  });
}

export const slotSteps: StepRules<MercTable, SlotStep> = {
  slot: {
    run(table): void {
      const { state } = table;
      if (state.slot > 0) wearOff(table);
      if (state.slot >= slotsOf(table)) return;
      state.slot += 1;
      if (table.events) turnOver(table);
      happen(table, 'slot-start', { slot: state.slot });
      schedule<SlotStep>(table, { kind: 'actions' });
    },
  },
  actions: {
    run(table, step): void {
      const tied = nextToAct(table);
      if (tied.length === 0) {
        happen(table, 'slot-end', { slot: table.state.slot });
        schedule<SlotStep>(table, { kind: 'slot' });
        return;
      }
      const asked = tied.length > 1 && (rule(table, 'ask-every-tie') || orderMatters(table, tied));
      if (asked) schedule<SlotStep>(table, { kind: 'tie' });
      else for (const player of tied) act(table, player);
      schedule(table, step);
    },
  },
  tie: {
    decision(table): Decision {
      const answers = nextToAct(table);
      const order = (player: string): string => describeOrder(table.scenario, orderDue(table, player) ?? null);
      return {
        id: 'tie',
        players: [table.state.turn],
        rule: 'SM-TURN-6',
        about: 'player',
        answers,
        label: (player) => `${titled(player)} first: ${order(player)}`,
        prompt: () => `${joined(answers.map(titled))} tie in slot ${table.state.slot}. Who acts first?`,
      };
    },
    answer(table, _, first = '', player): void {
      tell(table, { type: 'tie', player, rule: 'SM-TURN-6' }, () => `${titled(player)} puts ${titled(first)} first.`);
      act(table, first);
    },
  },
};
