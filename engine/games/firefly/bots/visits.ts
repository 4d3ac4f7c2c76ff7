// Buying and dealing: whether a visit is worth the trip, and what to do once there.
import { distinct, sum, takeOut } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { spacesFor } from '../ship/hold';
import { consideredBy, type FireflyCard, type Sector, type Visit } from '../state';
import { pricesFor } from '../trade/market';
import { roomToConsider, shoreLeavePrice } from '../trade/visits';
import { best, type Choice, choice, type Errand, isAllowed } from './choice';
import type { Outlook } from './outlook';
import { rewardFor } from './rewards';
import { handWorth, purchases, sales, spareHand, supplyAppraiser } from './wares';
import { WEIGHTS } from './weights';

type Appraiser = (card: FireflyCard) => number;

function discardsOf(outlook: Outlook, deck: string): FireflyCard[] {
  return (outlook.table.state.piles[dotted('discards', deck)] ?? []).map((id) => outlook.card(id));
}

/** The cards that may still be in a deck, for all that this player has seen. */
function unseen(outlook: Outlook, deck: string): FireflyCard[] {
  const { table, study } = outlook;
  const { piles } = table.state;
  if (!piles[dotted('decks', deck)]?.length) return [];
  const seen = [...outlook.inSight(), ...(piles[dotted('discards', deck)] ?? [])];
  return (study.decks.get(deck) ?? []).filter(({ id }) => !takeOut(seen, id));
}

/** What it can expect of the best card of a visit, of the next best, and so on. */
function pickings(outlook: Outlook, deck: string, appraise: Appraiser): number[] {
  const hidden = unseen(outlook, deck)
    .map((card) => Math.max(0, appraise(card)))
    .sort((a, b) => b - a);
  const draws = Math.min(
    outlook.rule('cards-considered'),
    outlook.table.state.piles[dotted('decks', deck)]?.length ?? 0,
  );
  const worths = discardsOf(outlook, deck).map(appraise);
  // The best of some draws is about the mean of the best share of the deck, and so on down.
  const share = hidden.length / Math.max(1, draws);
  for (let draw = 0; draw < draws; draw++) {
    const some = hidden.slice(Math.floor(draw * share), Math.ceil((draw + 1) * share));
    worths.push(sum(some) / Math.max(1, some.length));
  }
  return worths
    .filter((worth) => worth > 0)
    .sort((a, b) => b - a)
    .slice(0, outlook.rule('cards-taken'));
}

/** What each card taken would push out of the hand. */
function displaced(outlook: Outlook, at: string): number[] {
  const hand = outlook.hand();
  const room = Math.max(0, outlook.rule('hand-limit') - hand.length);
  const kept = hand.map((card) => handWorth(outlook, card, at) + outlook.turn / 2);
  return [...Array<number>(room).fill(0), ...kept.sort((a, b) => a - b)];
}

function buyErrand(outlook: Outlook, { id, name, supply = '' }: Sector, appraise: Appraiser, stores: number): Errand {
  const [first = 0, ...rest] = pickings(outlook, supply, appraise);
  return {
    sites: [id],
    action: 'buy',
    move: { name: 'buy', arg: true },
    // One card takes away from the need for the next.
    worth: (first + sum(rest) / 2) * WEIGHTS.shopping + stores,
    tries: 1,
    refuels: stores > 0,
    aim: () => `buy at ${name}`,
  };
}

function dealErrand(outlook: Outlook, { id, contact = '' }: Sector, appetite: number): Errand {
  const { table, ship } = outlook;
  const { name = contact, buys = {}, sells = {} } = table.scenario.contacts.get(contact) ?? {};
  const pushed = displaced(outlook, id);
  const jobs = pickings(outlook, contact, (card) => handWorth(outlook, card, id));
  let worth = appetite * sum(jobs.map((job, at) => Math.max(0, job - (pushed[at] ?? Infinity)) / (at + 1)));
  if (ship.solid.includes(contact)) {
    const { gain, income } = sales(outlook, buys);
    worth += gain + outlook.clincher(income) + purchases(outlook, sells).gain;
  }
  return {
    sites: [id],
    action: 'deal',
    move: { name: 'deal', arg: true },
    worth,
    tries: 1,
    aim: () => `deal with ${name}`,
  };
}

function shoreLeave(outlook: Outlook, sites: string[]): Errand | undefined {
  const { table, player, ship, thrift, turnsLeft, turn } = outlook;
  const price = shoreLeavePrice(table, player);
  const reward = rewardFor(outlook, 'shore-leave');
  if (ship.money < price || (turnsLeft < 3 && reward <= 0)) return undefined;
  const mutiny = ship.crew[0]?.disgruntled ? ((ship.crew.length - 1) * turn) / 3 : 0;
  const worth = 1.5 * outlook.discontent() + mutiny + reward - price * thrift;
  return {
    sites,
    action: 'buy',
    move: { name: 'shore-leave', arg: true },
    worth,
    tries: 1,
    aim: () => 'take shore leave',
  };
}

/** `jobs` is how many it could work already. */
export function visitErrands(outlook: Outlook, jobs: number): (Errand | undefined)[] {
  const { sectors } = outlook.study;
  const appraise = supplyAppraiser(outlook);
  const stores = purchases(outlook, { fuel: outlook.rule('fuel-price'), parts: outlook.rule('part-price') }).gain;
  const shops = sectors.filter(({ supply }) => supply);
  const appetite = WEIGHTS.deal * (jobs >= outlook.jobsLeft + 1 ? 0.3 : 1);
  return [
    ...shops.map((sector) => buyErrand(outlook, sector, appraise, stores)),
    ...sectors.map((sector) => (sector.contact ? dealErrand(outlook, sector, appetite) : undefined)),
    shoreLeave(
      outlook,
      shops.map(({ id }) => id),
    ),
  ];
}

function trade(outlook: Outlook): Choice | undefined {
  const { table, player } = outlook;
  const sold = sales(outlook, pricesFor(table, player, 'buys')).load;
  if (spacesFor(sold) > 0) return choice('sell', sold, 'These goods are worth more sold than kept.');
  const bought = purchases(outlook, pricesFor(table, player, 'sells')).load;
  return spacesFor(bought) > 0 ? choice('stock', bought, 'It will need these.') : undefined;
}

/** It considers as many good discards as it could take, less one while the deck may hold better. */
function browse(outlook: Outlook, { deck }: Visit, considered: FireflyCard[], appraise: Appraiser): Choice | undefined {
  if (roomToConsider(outlook.table, outlook.player) === 0) return undefined;
  const draw = choice('draw', true, 'The deck may hold something better.');
  const canDraw = isAllowed(outlook, draw.move);
  const card = best(discardsOf(outlook, deck), appraise);
  const wanted = card && appraise(card) > 0 && (!canDraw || considered.length < outlook.rule('cards-taken'));
  const lastPlace = canDraw && roomToConsider(outlook.table, outlook.player) === 1;
  if (wanted && (!lastPlace || considered.length === 0))
    return choice('consider', card.id, `${card.name} would be of use.`);
  return canDraw ? draw : undefined;
}

function take(outlook: Outlook, visit: Visit, considered: FireflyCard[], appraise: Appraiser): Choice | undefined {
  const card = best(distinct(considered), appraise);
  if (!card || appraise(card) <= 0 || visit.taken >= outlook.rule('cards-taken')) return undefined;
  const leaving = card.type === 'crew' ? spareHand(outlook) : undefined;
  const member = leaving && outlook.ship.crew.find((each) => each.card === leaving.id);
  const made = member
    ? choice('dismiss', member.id, `It makes a berth for ${card.name}.`)
    : choice('take', card.id, `${card.name} is the best of these for what lies ahead.`);
  return isAllowed(outlook, made.move) ? made : undefined;
}

export function visiting(outlook: Outlook): Choice {
  const { table, player, ship } = outlook;
  const visit = ship.visit as Visit;
  const considered = consideredBy(table, player).map((id) => outlook.card(id));
  const [pushed = Infinity] = visit.action === 'deal' ? displaced(outlook, ship.at) : [];
  const appraise: Appraiser =
    visit.action === 'buy' ? supplyAppraiser(outlook) : (card) => handWorth(outlook, card, ship.at) - pushed;
  return (
    trade(outlook) ??
    browse(outlook, visit, considered, appraise) ??
    take(outlook, visit, considered, appraise) ??
    choice('done', true, 'Nothing more here is worth having.')
  );
}
