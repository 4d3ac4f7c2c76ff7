// Which upgrades to buy at a port.
import { PARTS, type Part } from '../content';
import { upgradeCost } from '../prices';
import { systemsTotal } from '../ship';
import { rule, shipOf } from '../state';
import type { Market } from './trade';
import { WEIGHTS } from './weights';
import { marginOf, type Needs, pointWorth } from './worth';

interface Refit {
  first: Part;
  /** The worth of all the points, less their price. */
  gain: number;
}

/** The best bargain first, for as long as there is one and the credits allow. It raises `levels` as it goes. */
export function refitAt(
  { planet, there }: Market,
  player: string,
  levels: Record<Part, number>,
  needs: Needs,
): Refit | undefined {
  const ship = shipOf(there, player);
  let spare = ship.credits - WEIGHTS.capital * marginOf(there);
  if (spare <= 0) return undefined;
  const lines = PARTS.map((part) => ({
    part,
    cost: upgradeCost(there, player, planet, part) ?? Infinity,
    room: rule(there, part === 'hull' ? 'max-hull' : 'system-limit', player) - ship[part],
  }));
  let points = rule(there, 'system-total-limit', player) - systemsTotal(ship);
  // Under a tight limit, the points that a run needs come first.
  const owed = (): number => Math.max(0, needs.lightspeed - levels.lightspeed) + Math.max(0, needs.pods - levels.pods);
  let refit: Refit | undefined;
  for (;;) {
    let [best, bargain, gain]: [(typeof lines)[number] | undefined, number, number] = [undefined, 1, 0];
    for (const line of lines) {
      const { part, cost, room } = line;
      const needed = (part === 'lightspeed' || part === 'pods') && levels[part] < needs[part];
      if (room <= 0 || cost > spare || (part !== 'hull' && points <= (needed ? 0 : owed()))) continue;
      const worth = pointWorth(there, needs, part, Math.max(1, levels[part] + 1));
      // There is no winning without what the run needs, whatever it costs.
      const value = needed && worth > 0 ? Math.max(worth, cost + worth / 2) : worth;
      if (value / (cost + 1) > bargain) [best, bargain, gain] = [line, value / (cost + 1), value - cost];
    }
    if (!best) return refit;
    refit = { first: refit?.first ?? best.part, gain: (refit?.gain ?? 0) + gain };
    spare -= best.cost;
    best.room -= 1;
    levels[best.part] += 1;
    if (best.part !== 'hull') points -= 1;
  }
}
