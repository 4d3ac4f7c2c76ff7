// What the cards and goods of a Buy or a Deal are worth to a ship.

import { type Freight, GOODS, type Load } from '../content';
import { sectorsOfSite, stepsBetween } from '../flight/map';
import { crewLimit, newMember } from '../ship/crew';
import { sizeOf } from '../ship/hold';
import { whyNoSlot } from '../ship/outfit';
import { type FireflyCard, NONE } from '../state';
import { isPiracy } from '../work/jobs';
import { best } from './choice';
import { piracyWorth } from './hunts';
import { flights } from './kit';
import { lacking } from './odds';
import type { Outlook } from './outlook';
import { WEIGHTS } from './weights';
import { fringeOf } from './work';

/** The spaces that goods bought to keep must leave for loads. */
const ROOM_FOR_LOADS = 3;

/** Who would make way for a new hire, if the ship is full. */
export function spareHand(outlook: Outlook): FireflyCard | undefined {
  const { table, player, kit } = outlook;
  if (kit.crew.length < crewLimit(table, player)) return undefined;
  return best(
    kit.crew.filter(({ type }) => type === 'crew'),
    (card) => -outlook.loss(card),
  );
}

function storyGainOf(outlook: Outlook, { id, type }: FireflyCard): number {
  if (!outlook.intricate) return 0;
  const { crew, gear, upgrades } = outlook.ship;
  if (type === 'crew') return outlook.storyGain({ crew: [...crew, newMember(id, id)] });
  if (type !== 'gear') return outlook.storyGain(type === 'drive' ? { drive: id } : { upgrades: [...upgrades, id] });
  const idle = crew.find((member) => member.gear === NONE);
  return outlook.storyGain({
    gear: [...gear, id],
    crew: crew.map((member) => (member === idle ? { ...member, gear: id } : member)),
  });
}

/** Values supply cards, each less its price. */
export function supplyAppraiser(outlook: Outlook): (card: FireflyCard) => number {
  const { table, player, ship, kit, thrift, turn } = outlook;
  const now = outlook.strength(kit);
  const full = kit.crew.length >= crewLimit(table, player);
  const slotless = whyNoSlot(table, player) !== undefined;
  const leaving = spareHand(outlook);
  const budget = ship.money - WEIGHTS.reserve * turn;
  return (card) => {
    const { type, price = 0 } = card;
    const placeless = type === 'crew' ? full && !leaving : type === 'upgrade' && slotless;
    if (placeless || price > Math.max(0, budget)) return 0;
    const gain = outlook.strength(kit.changed(card, type === 'crew' ? leaving : undefined)) - now;
    // A swap must be clearly for the better, or two hands could take turns for ever.
    return gain + (type === 'crew' && full ? -turn / 2 : storyGainOf(outlook, card)) - price * thrift;
  };
}

/** What a job or a challenge is worth to a ship that would set out from a sector. */
export function handWorth(outlook: Outlook, card: FireflyCard, from: string): number {
  const { table, player, kit, thrift, turn } = outlook;
  if (card.type === 'challenge') {
    const { pass } = kit.attempt([card], card.legal ?? false);
    return (
      ((card.pay ?? 0) * thrift * pass * 0.7 + outlook.solidWorth(card.deck)) *
      WEIGHTS.lacking ** lacking(kit.lawful.party, card.needs)
    );
  }
  if (card.type !== 'job') return turn / 4;
  if (isPiracy(card)) return piracyWorth(outlook, card);
  const { net, worth } = kit.job(card);
  const steps = Math.min(
    ...sectorsOfSite(table, player, card.site ?? NONE).map((site) => stepsBetween(table, from, site)),
  );
  const fringe = worth > 0 ? fringeOf(outlook, card) * WEIGHTS.lacking ** lacking(kit.lawful.party, card.needs) : 0;
  return (net * thrift + fringe) * WEIGHTS.patience ** flights(steps, kit.range);
}

/** The goods to buy at some prices, and what they are worth over those. */
export function purchases(outlook: Outlook, prices: Load): { load: Load; gain: number } {
  const { ship, thrift, turnsLeft } = outlook;
  const load: Load = {};
  let [money, room, gain] = [ship.money, outlook.room(), 0];
  const tank = Math.min(WEIGHTS.burns, 2 + turnsLeft / 2) * outlook.rule('burn-fuel');
  for (const good of ['fuel', 'parts', 'cargo', 'contraband'] as const) {
    const price = prices[good];
    for (let held = ship.freight[good]; price !== undefined && money >= price && room >= sizeOf(good); held++) {
      const margin = outlook.tokenWorth(good, held) - price * thrift;
      const topsUp = good === 'fuel' && held < tank && room > ROOM_FOR_LOADS;
      if (margin <= 0 && !topsUp) break;

      load[good] = (load[good] ?? 0) + 1;
      [money, room, gain] = [money - price, room - sizeOf(good), gain + Math.max(margin, price / 10)];
    }
  }
  return { load, gain };
}

/** The goods to sell at some prices, what they fetch, and how much that is over their worth. */
export function sales(outlook: Outlook, prices: Load): { load: Load; income: number; gain: number } {
  const load: Partial<Record<Freight, number>> = {};
  let [income, gain] = [0, 0];
  for (const good of GOODS) {
    const price = prices[good] ?? 0;
    for (let held = outlook.ship.freight[good]; held > 0; held--) {
      const margin = price * outlook.thrift - outlook.tokenWorth(good, held - 1);
      if (margin <= 0) break;
      load[good] = (load[good] ?? 0) + 1;
      [income, gain] = [income + price, gain + margin];
    }
  }
  return { load, income, gain };
}
