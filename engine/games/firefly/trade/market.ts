// Buying and selling goods, as part of a Buy or a Deal.
import { sum } from '../../../core/data';
import type { MoveRule, Refusal } from '../../../core/game';
import { FREIGHT, GOODS, type Load } from '../content';
import { loadOf } from '../schemas';
import {
  changeMoney,
  describeLoad,
  someOf,
  stowAll,
  unstowAll,
  whyEmpty,
  whyLacking,
  whyNoRoom,
  whyPoor,
} from '../ship/hold';
import { contactOf } from '../ship/reputation';
import { dollars, type FireflyTable, report, rule, shipOf } from '../state';

/** What a visit sells to the player, or buys from them, with the price of each token. */
export function pricesFor(table: FireflyTable, player: string, side: 'sells' | 'buys'): Load {
  const { visit, solid } = shipOf(table, player);
  if (visit?.action === 'deal') return (solid.includes(visit.deck) && contactOf(table, visit.deck)[side]) || {};
  return visit && side === 'sells'
    ? { fuel: rule(table, 'fuel-price', player), parts: rule(table, 'part-price', player) }
    : {};
}

function totalFor(load: Load, prices: Load): number {
  return sum(FREIGHT.map((kind) => (load[kind] ?? 0) * (prices[kind] ?? 0)));
}

export function market(side: 'sells' | 'buys', description: string): MoveRule<FireflyTable, Load> {
  const buying = side === 'sells';
  const ruleFor = (table: FireflyTable, player: string): string =>
    shipOf(table, player).visit?.action === 'buy' ? 'FF-BUY-3' : 'FF-DEAL-3';
  const unwanted = (table: FireflyTable, player: string, what: string): Refusal => ({
    why: `${what} is ${buying ? 'sold to' : 'bought from'} you here.`,
    rule: ruleFor(table, player),
  });
  return {
    description,
    schema: loadOf('How many of each.', GOODS),
    closed: (table, player) =>
      Object.keys(pricesFor(table, player, side)).length === 0 ? unwanted(table, player, 'Nothing') : undefined,
    sample(table, player, random): Load {
      const priced = GOODS.filter((good) => pricesFor(table, player, side)[good] !== undefined);
      return someOf(
        Object.fromEntries(priced.map((good) => [good, buying ? 4 : shipOf(table, player).freight[good]])),
        random,
      );
    },
    refuse(table, player, load): Refusal | undefined {
      const [ship, prices, ruleId] = [shipOf(table, player), pricesFor(table, player, side), ruleFor(table, player)];
      const unpriced = GOODS.find((good) => load[good] && prices[good] === undefined);
      if (unpriced) return unwanted(table, player, `No ${unpriced}`);
      const why = buying
        ? (whyPoor(ship, totalFor(load, prices), ruleId) ?? whyNoRoom(table, player, load, 'FF-SHIP-1'))
        : whyLacking(ship, load, ruleId);
      return whyEmpty(load, ruleId) ?? why;
    },
    label: (_, __, load) => `${buying ? 'Buy' : 'Sell'} ${load ? describeLoad(load) : 'goods'}`,
    apply(table, player, load): void {
      const ship = shipOf(table, player);
      const total = totalFor(load, pricesFor(table, player, side));
      changeMoney(ship, buying ? -total : total);
      if (buying) stowAll(table, player, load);
      else unstowAll(ship, load);
      report(
        table,
        'goods',
        ruleFor(table, player),
        player,
        () => `${buying ? 'buys' : 'sells'} ${describeLoad(load)} for ${dollars(total)}.`,
      );
    },
  };
}
