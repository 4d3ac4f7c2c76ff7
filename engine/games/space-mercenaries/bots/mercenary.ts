// The bot. Once the shop has closed, it thinks only on its seat's view.

import { tenths } from '../../../core/data';
import type { Decision } from '../../../core/game';
import type { Move } from '../../../core/moves';
import { stream } from '../../../core/random';
import { PlayError } from '../../../core/source';
import { counted, joined } from '../../../core/words';
import type { Bot } from '../../../lab/bots/bot';
import { MOST_USES } from '../../../lab/bots/trials';
import { describeOrder } from '../orders';
import { writePlan } from '../programming';
import { type MercTable, rule, shipOf } from '../state';
import { bestOption } from './answers';
import { type Pilot, planTurn } from './program';
import { nextPurchase } from './shopping';
import { imagine } from './stage';

export const SKILLS = ['novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

export class Mercenary implements Bot<MercTable> {
  private readonly pilot: Pilot;
  private reason: () => string = () => 'It has not moved yet.';
  private uses = { turn: 0, times: 0 };

  constructor(
    private readonly player: string,
    skill: Skill,
    seed: number,
  ) {
    this.pilot = { player, guessing: skill === 'expert', random: stream(seed, 'bot', player), studied: new Map() };
  }

  choose(table: MercTable, decision: Decision): Move {
    if (decision.id === 'shop') return this.shop(table);
    if (decision.id === 'reroll') return this.reroll(table);
    const view = imagine(table, this.player);
    return decision.id === 'program' ? (this.prepare(view) ?? this.program(view)) : this.answer(view, decision);
  }

  why(): string {
    return this.reason();
  }

  private move(name: string, arg: Move['arg'], reason: () => string): Move {
    this.reason = reason;
    return { name, arg, by: this.player };
  }

  private shop(table: MercTable): Move {
    const item = nextPurchase(table, this.player, this.pilot.random);
    return item
      ? this.move('buy', item.id, () => `${item.name} fits the budget. It picks by lot, favouring what tries out well.`)
      : this.move('ready', true, () => 'It can buy nothing more that it could use.');
  }

  private reroll(table: MercTable): Move {
    const low = shipOf(table, this.player).dice.filter(
      (die) => 2 * die <= rule(table, 'energy-die-sides', this.player),
    );
    return low.length > 0
      ? this.move('reroll', low, () => 'A new roll is likely to be higher.')
      : this.move('decline', true, () => 'A new roll is not likely to be higher.');
  }

  /** A card or an ability that is worth using before the program is handed in. */
  private prepare(view: MercTable): Move | undefined {
    const { turnNumber: turn } = view.state;
    if (this.uses.turn !== turn) this.uses = { turn, times: 0 };
    const best = this.uses.times < MOST_USES ? bestOption(view, this.player, ['play', 'use']) : undefined;
    if (!best || best.gain <= 0) return undefined;
    this.uses.times += 1;
    const { name, arg } = best.option.move;
    return this.move(name, arg, () => 'Tried on a copy, this leaves it better off.');
  }

  private program(view: MercTable): Move {
    const plan = planTurn(view, this.pilot);
    const { die, slots = [] } = writePlan(view.scenario, plan);
    return this.move('program', die ? { die, slots } : { slots }, () => {
      const orders = plan.orders.flatMap((order, slot) =>
        order ? `${describeOrder(view.scenario, order)} in slot ${slot + 1}` : [],
      );
      const program = `${die ? `On the ${die}` : 'With no die'}: ${joined(orders) || 'all slots blank'}.`;
      return `${program} Against what the others may do, that scores best: the worth of ${counted(tenths(plan.gain), 'shield')}.`;
    });
  }

  private answer(view: MercTable, decision: Decision): Move {
    const best = bestOption(view, this.player, ['choose', 'decline', 'play', 'use']);
    if (!best) throw new PlayError(`No legal move answers this: ${decision.prompt()}`, { code: 'refused' });
    const { name, arg } = best.option.move;
    return this.move(name, arg, () => 'Of the answers that it tried on a copy, this leaves it best off.');
  }
}
