// Trades between ships that are stopped together, and gifts of money.
import { takeOut } from '../../../core/data';
import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { anyOf, type Random } from '../../../core/random';
import { schedule } from '../../../core/run';
import { List, Maybe, Named, Shape, type TSchema, Whole } from '../../../core/schema';
import { joined, titled } from '../../../core/words';
import { whyNotAtRest } from '../actions';
import { GOODS, type Load } from '../content';
import { companyOf } from '../flight/map';
import { loadOf } from '../schemas';
import { handsOf, join, memberOf, whyNoBerth, whyNotHand } from '../ship/crew';
import { changeMoney, describeLoad, freeSpace, holds, someOf, spacesFor, stow, unstowAll, whyPoor } from '../ship/hold';
import { addGear, takeGear, whyNoSlot } from '../ship/outfit';
import { dollars, type FireflyTable, type Member, nameOf, report, rule, shipOf } from '../state';

/** One side of a trade. */
export interface Lot {
  money?: number;
  goods?: Load;
  crew?: string[];
  gear?: string[];
  upgrades?: string[];
}

export interface Proposal {
  to: string;
  give?: Lot;
  take?: Lot;
}

type Consent = Step & Proposal & { kind: 'consent'; from: string };

function describeLot(
  table: FireflyTable,
  { money, goods = {}, crew = [], gear = [], upgrades = [] }: Lot = {},
): string {
  const cards = [...crew.map((id) => table.scenario.memberCards.get(id) ?? id), ...gear, ...upgrades];
  const parts = [
    money && dollars(money),
    spacesFor(goods) > 0 && describeLoad(goods),
    ...cards.map((card) => nameOf(table, card)),
  ];
  return joined(parts.filter((part) => typeof part === 'string')) || 'nothing';
}

function hasAll(held: string[], wanted: string[] = []): boolean {
  const left = [...held];
  return wanted.every((id) => takeOut(left, id));
}

function whyNotSwap(table: FireflyTable, player: string, out: Lot = {}, back: Lot = {}): Refusal | undefined {
  const ship = shipOf(table, player);
  const more = (key: 'crew' | 'upgrades'): number => (back[key]?.length ?? 0) - (out[key]?.length ?? 0);
  const stranger = out.crew?.map((id) => whyNotHand(table, player, id, 'FF-TURN-4')).find(Boolean);
  if (stranger) return stranger;
  const cards =
    hasAll(
      ship.crew.map(({ id }) => id),
      out.crew,
    ) &&
    hasAll(ship.gear, out.gear) &&
    hasAll(ship.upgrades, out.upgrades);
  if (!cards || ship.money < (out.money ?? 0) || !holds(ship, out.goods ?? {})) {
    return { why: `${titled(player)} does not have ${describeLot(table, out)}.`, rule: 'FF-TURN-4' };
  }
  if (spacesFor(back.goods ?? {}) - spacesFor(out.goods ?? {}) > Math.max(0, freeSpace(table, player))) {
    return { why: `${titled(player)} has no room for those goods.`, rule: 'FF-SHIP-1' };
  }
  return whyNoBerth(table, player, more('crew')) ?? whyNoSlot(table, player, more('upgrades'));
}

function whyNotTrade(table: FireflyTable, from: string, { to, give, take }: Proposal): Refusal | undefined {
  if (!companyOf(table, from).includes(to))
    return { why: `${titled(to)} is not a rival in this sector.`, rule: 'FF-TURN-4' };
  if ([give, take].every((lot) => describeLot(table, lot) === 'nothing')) {
    return { why: 'A trade needs something to `give` or `take`.', rule: 'FF-TURN-4' };
  }
  return whyNotSwap(table, from, give, take) ?? whyNotSwap(table, to, take, give);
}

/** Takes a lot off a ship, and returns how to put it on the other. Crew keep their tokens. */
function lift(table: FireflyTable, from: string, to: string, lot: Lot = {}): () => void {
  const { money = 0, goods = {}, gear = [], upgrades = [] } = lot;
  const ship = shipOf(table, from);
  const crew = (lot.crew ?? []).map((id) => memberOf(ship, id) as Member);
  changeMoney(ship, -money);
  unstowAll(ship, goods);
  for (const member of crew) takeOut(ship.crew, member);
  for (const card of gear) takeGear(table, from, card);
  for (const card of upgrades) takeOut(ship.upgrades, card);
  return () => {
    changeMoney(shipOf(table, to), money);
    shipOf(table, to).upgrades.push(...upgrades);
    for (const { card, disgruntled, marked } of crew) join(table, to, card, { disgruntled, marked });
    for (const card of gear) addGear(table, to, card);
    // If the same trade has shrunk the hold, its owner picks what is lost.
    for (const good of GOODS) stow(table, to, good, goods[good] ?? 0, Infinity);
  };
}

function someLot(table: FireflyTable, player: string, random: Random): Lot {
  const { money, freight, gear, upgrades } = shipOf(table, player);
  const some = (ids: string[]): string[] => ids.filter(() => random() < 0.2);
  return {
    money: Math.floor(random() * Math.min(money, 300)),
    goods: someOf(Object.fromEntries(GOODS.map((good) => [good, Math.min(2, freight[good])])), random),
    crew: some(handsOf(table, player).map(({ id }) => id)),
    gear: some(gear),
    upgrades: some(upgrades),
  };
}

function aLot(description: string): TSchema {
  const cards = (kind: string, what: string): TSchema => Maybe(List(Named(kind, 'An id.'), what, { maxItems: 99 }));
  const keys = {
    money: Maybe(Whole('Dollars.')),
    goods: Maybe(loadOf('Goods.', GOODS)),
    crew: cards('member', 'Crew, without their gear.'),
    gear: cards('gear', 'Gear.'),
    upgrades: cards('upgrade', 'Upgrades.'),
  };
  return Maybe(Shape(keys, description));
}

const propose: MoveRule<FireflyTable, Proposal> = {
  description:
    "Proposes a trade to a ship in the same sector, on anyone's turn. It answers `choose: yes` or `decline`.",
  schema: Shape(
    { to: Named('player', 'The other ship.'), give: aLot('What you hand over.'), take: aLot('What you ask for.') },
    'A trade.',
  ),
  closed: (table, player) =>
    companyOf(table, player).length === 0
      ? { why: 'No other ship is here.', rule: 'FF-TURN-4' }
      : whyNotAtRest(table, 'FF-TURN-4'),
  sample(table, player, random): Proposal {
    const to = anyOf(companyOf(table, player), random) ?? player;
    return { to, give: someLot(table, player, random), take: someLot(table, to, random) };
  },
  refuse: whyNotTrade,
  label: () => 'Propose a trade',
  apply(table, from, { to, give, take }): void {
    report(
      table,
      'propose',
      'FF-TURN-4',
      from,
      () => `offers ${titled(to)} ${describeLot(table, give)} for ${describeLot(table, take)}.`,
    );
    schedule<Consent>(table, { kind: 'consent', from, to, give, take });
  },
};

const give: MoveRule<FireflyTable, { to: string; money: number }> = {
  description: 'Gives money to another player, anywhere and at any time.',
  schema: Shape({ to: Named('player', 'Who gets it.'), money: Whole('Dollars.', 1) }, 'A gift.'),
  absent: ({ scenario: { program } }) =>
    program.rules.gifts || program.modified.has('gifts')
      ? undefined
      : { why: 'Money changes hands only in a trade.', rule: 'FF-TURN-4' },
  closed: (table, player) =>
    rule(table, 'gifts', player) && table.scenario.players.length > 1
      ? undefined
      : { why: 'There is nobody that you may give to.', rule: 'FF-BLU-5' },
  sample: (table, player, random) => ({ to: anyOf(table.scenario.players, random) ?? player, money: 100 }),
  refuse: (table, player, { to, money }) =>
    to === player
      ? { why: 'Name another player.', rule: 'FF-BLU-5' }
      : whyPoor(shipOf(table, player), money, 'FF-BLU-5'),
  label: () => 'Give money',
  apply(table, player, { to, money }): void {
    lift(table, player, to, { money })();
    report(table, 'give', 'FF-BLU-5', player, () => `gives ${titled(to)} ${dollars(money)}.`);
  },
};

export const tradingMoves: MoveRules<FireflyTable> = { propose, give };

export const tradingSteps: StepRules<FireflyTable, Consent> = {
  consent: {
    decision: (table, step): Decision => ({
      id: 'trade',
      players: [step.to],
      rule: 'FF-TURN-4',
      answers: whyNotTrade(table, step.from, step) ? [] : ['yes'],
      label: () => 'Accept the trade',
      decline: 'Refuse it',
      prompt: () =>
        `${titled(step.from)} offers ${describeLot(table, step.give)} for ${describeLot(table, step.take)}.`,
    }),
    answer(table, { from, to, give, take }, answer): void {
      report(table, 'trade', 'FF-TURN-4', to, () => `${answer ? 'accepts' : 'refuses'} the trade.`);
      if (answer) for (const land of [lift(table, from, to, give), lift(table, to, from, take)]) land();
    },
  },
};
