// The energy dice, and what they give a turn.
import { clamp, range, takeOut } from '../../core/data';
import { tell } from '../../core/events';
import type { Decision, MoveRule, Step, StepRules } from '../../core/game';
import { rollDie, schedule } from '../../core/run';
import { List, Whole } from '../../core/schema';
import { joined, titled } from '../../core/words';
import { MOST_DICE } from './settings';
import { MOST } from './ship-verbs';
import { fromLeader, type MercTable, rule, shipOf } from './state';

export type Rolling = Step & { kind: 'roll' };

const spoken = (dice: number[]): string => joined(dice.map(String));

function rollOne(table: MercTable, player: string): number {
  return rollDie(table, rule(table, 'energy-die-sides', player), `energy:${player}`);
}

export function rollDice(table: MercTable, player: string): void {
  const ship = shipOf(table, player);
  ship.dice = range(rule(table, 'energy-dice', player)).map(() => rollOne(table, player));
  tell(table, { type: 'roll', player, rule: 'SM-ENERGY-1' }, () => `${titled(player)} rolls ${spoken(ship.dice)}.`);
}

/** What items, tokens and the last turn add to a die. */
export function bonusOf(table: MercTable, player: string): number {
  return rule(table, 'extra-energy', player) + shipOf(table, player).saved;
}

/** The energy that a turn would have on this die. */
export function energyWith(table: MercTable, player: string, die: number): number {
  return clamp(die + bonusOf(table, player), 0, MOST);
}

/** The first player from the leader who has yet to roll, or may still reroll. */
function roller(table: MercTable): string | undefined {
  return fromLeader(table).find((player) => {
    const { dice, rerolls } = shipOf(table, player);
    return dice.length === 0 || rerolls > 0;
  });
}

export const energySteps: StepRules<MercTable, Rolling> = {
  roll: {
    decision(table): Decision | undefined {
      const player = roller(table);
      const dice = player === undefined ? [] : shipOf(table, player).dice;
      if (player === undefined || dice.length === 0) return undefined;
      const prompt = (): string => `You rolled ${spoken(dice)}. Reroll any?`;
      return { id: 'reroll', players: [player], rule: 'SM-ITEM-3', prompt, decline: 'Keep them' };
    },
    answer(table, step, _, player): void {
      shipOf(table, player).rerolls = 0;
      schedule(table, step);
    },
    run(table, step): void {
      const player = roller(table);
      if (player === undefined) return;
      rollDice(table, player);
      shipOf(table, player).rerolls = rule(table, 'rerolls', player);
      schedule(table, step);
    },
  },
};

export const reroll: MoveRule<MercTable, number[]> = {
  description: 'Rerolls energy dice, straight after rolling them. `decline` keeps them.',
  schema: List(Whole('What a die shows.', 1, 20), 'The dice to reroll, by what they show.', {
    minItems: 1,
    maxItems: MOST_DICE,
  }),
  during: ['reroll'],
  offers(table, player): number[][] {
    const dice = shipOf(table, player).dice.toSorted((a, b) => a - b);
    const some = range(2 ** dice.length - 1).map((mask) => dice.filter((_, at) => (mask + 1) & (1 << at)));
    return [...new Map(some.map((each) => [each.join(), each])).values()];
  },
  refuse(table, player, chosen) {
    const { dice } = shipOf(table, player);
    const left = [...dice];
    if (chosen.every((die) => takeOut(left, die))) return undefined;
    return { why: `Your dice show ${spoken(dice)}.`, rule: 'SM-ITEM-3' };
  },
  label: (_, __, chosen) => (chosen ? `Reroll ${spoken(chosen)}` : 'Reroll'),
  apply(table, player, chosen): void {
    const ship = shipOf(table, player);
    const due = [...chosen];
    ship.dice = ship.dice.map((die) => (takeOut(due, die) ? rollOne(table, player) : die));
    ship.rerolls -= 1;
    tell(table, { type: 'roll', player, rule: 'SM-ITEM-3' }, () => {
      return `${titled(player)} rerolls ${spoken(chosen)}, and has ${spoken(ship.dice)}.`;
    });
  },
};
