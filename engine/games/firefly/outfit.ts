// Fitting out a ship: taking cards aboard, and the free moves that arrange them.
import { distinct, takeOut } from '../../core/data';
import { idOf } from '../../core/fact-types';
import type { MoveRule, MoveRules, Refusal } from '../../core/game';
import { Named, Shape } from '../../core/schema';
import { titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { toDiscards } from '../../effects/piles';
import type { Moment, Moments } from '../../effects/vocabulary';
import { whyNotAtRest } from './actions';
import { discardMember, handsOf, join, memberName, memberOf, partyOf, spareGear, whyNoBerth, whyNotHand } from './crew';
import { changeMoney, restow, whyPoor } from './hold';
import { companyOf, sectorUnder } from './map';
import {
  cardOf,
  DOING,
  type Doing,
  doing,
  dollars,
  type FireflyTable,
  handOf,
  type Member,
  NONE,
  nameOf,
  report,
  shipOf,
} from './state';

export function slotsOf(table: FireflyTable, player: string): number {
  const { model } = shipOf(table, player);
  return model === NONE ? Infinity : (cardOf(table, model).slots ?? 0);
}

export function whyNoSlot(table: FireflyTable, player: string, more: number = 1): Refusal | undefined {
  return more > 0 && shipOf(table, player).upgrades.length + more > slotsOf(table, player)
    ? { why: `${titled(player)}'s ship has no free upgrade slot.`, rule: 'FF-SHIP-2' }
    : undefined;
}

export function whyNoPlaceFor(table: FireflyTable, player: string, card: string): Refusal | undefined {
  const { type } = cardOf(table, card);
  if (type === 'crew') return whyNoBerth(table, player);
  return type === 'upgrade' ? whyNoSlot(table, player) : undefined;
}

/** The first of the crew with empty hands picks it up. */
export function addGear(table: FireflyTable, player: string, card: string): void {
  const ship = shipOf(table, player);
  ship.gear.push(card);
  const idle = ship.crew.find(({ gear }) => gear === NONE);
  if (idle && !(table.state.turn === player && table.state.now.attempt)) idle.gear = card;
}

/** A spare copy goes before one that is carried. */
export function takeGear(table: FireflyTable, player: string, card: string, from: Member[] = []): void {
  const ship = shipOf(table, player);
  const carries = ({ gear }: Member): boolean => gear === card;
  const carrier = from.find(carries) ?? (spareGear(ship).includes(card) ? undefined : ship.crew.find(carries));
  if (carrier) carrier.gear = NONE;
  takeOut(ship.gear, card);
}

export function announceGain(table: FireflyTable, player: string, card: string): void {
  happen<Doing & { card: string }>(table, 'acquire', { ...doing(table, player), card });
}

/** Puts a card that is in no pile where its type belongs. */
export function acquire(table: FireflyTable, player: string, card: string): void {
  const ship = shipOf(table, player);
  const { type, drive } = cardOf(table, card);
  if (type === 'crew' || type === 'leader') join(table, player, card);
  else if (type === 'gear') addGear(table, player, card);
  else if (type === 'upgrade') ship.upgrades.push(card);
  else if (type === 'ship') {
    Object.assign(ship, { model: card, drive: ship.drive === NONE ? (drive ?? NONE) : ship.drive });
    restow(table, player);
  } else if (type === 'drive') {
    const old = ship.drive;
    ship.drive = card;
    if (old !== NONE) {
      toDiscards(table, old);
      report(table, 'discard', 'FF-SHIP-3', player, () => `discards ${nameOf(table, old)}.`);
    }
  } else handOf(table, player).push(card);
  announceGain(table, player, card);
}

const acquiring: Moment<FireflyTable> = {
  description: 'A player has picked, bought, hired or accepted a card.',
  data: { ...DOING, card: idOf('card') },
};

export const outfitMoments: Moments<FireflyTable> = { acquire: acquiring };

/** Gear is fixed for an attempt, but the target of a showdown is in none. */
function whyFixed({ state }: FireflyTable, player: string): Refusal | undefined {
  return state.now.attempt && state.turn === player
    ? { why: 'Gear is fixed for the attempt.', rule: 'FF-WORK-3' }
    : undefined;
}

function whyNotMember(table: FireflyTable, player: string, id: string): Refusal | undefined {
  return memberOf(shipOf(table, player), id)
    ? undefined
    : { why: `${titled(id)} is not in the crew.`, rule: 'FF-CREW-3' };
}

function called(table: FireflyTable, player: string, id: string): string {
  const member = memberOf(shipOf(table, player), id);
  return member ? memberName(table, member) : titled(id);
}

const aMember = Named('member', 'One of the crew. A second copy of a card is `ID-2`.');
const ARRANGING = ['turn', 'fly', 'buy', 'deal', 'option', 'bribe', 'showdown'];

const equip: MoveRule<FireflyTable, { crew: string; gear: string }> = {
  description: 'Hands gear to one of the crew, whose old gear becomes spare. It is free, but not during an attempt.',
  schema: Shape({ crew: aMember, gear: Named('gear', 'A gear card aboard.') }, 'Who carries what.'),
  during: ARRANGING,
  closed: whyFixed,
  offers(table, player): { crew: string; gear: string }[] {
    const { crew, gear: all } = shipOf(table, player);
    return crew.flatMap((member) =>
      distinct(all).flatMap((gear) => (gear === member.gear ? [] : { crew: member.id, gear })),
    );
  },
  refuse: (table, player, { crew, gear }) =>
    shipOf(table, player).gear.includes(gear)
      ? whyNotMember(table, player, crew)
      : { why: `No ${nameOf(table, gear)} is aboard.`, rule: 'FF-CREW-3' },
  label: (table, player, arg) =>
    arg ? `Give ${nameOf(table, arg.gear)} to ${called(table, player, arg.crew)}` : 'Hand out gear',
  apply(table, player, { crew, gear }): void {
    const ship = shipOf(table, player);
    const member = memberOf(ship, crew) as Member;
    member.gear = NONE;
    takeGear(table, player, gear);
    ship.gear.push(gear);
    member.gear = gear;
    report(
      table,
      'equip',
      'FF-CREW-3',
      player,
      () => `'s ${memberName(table, member)} carries ${nameOf(table, gear)}.`,
    );
  },
};

const unequip: MoveRule<FireflyTable, string> = {
  description: "Makes a crew member's gear spare.",
  schema: aMember,
  during: ARRANGING,
  closed: whyFixed,
  offers: (table, player) => shipOf(table, player).crew.flatMap(({ id, gear }) => (gear === NONE ? [] : id)),
  refuse: (table, player, id) =>
    memberOf(shipOf(table, player), id)?.gear === NONE
      ? { why: `${called(table, player, id)} carries nothing.`, rule: 'FF-CREW-3' }
      : whyNotMember(table, player, id),
  label: (table, player, id) => (id ? `Take ${called(table, player, id)}'s gear away` : 'Put gear away'),
  apply(table, player, id): void {
    (memberOf(shipOf(table, player), id) as Member).gear = NONE;
    report(table, 'equip', 'FF-CREW-3', player, () => `'s ${called(table, player, id)} carries nothing.`);
  },
};

function posting(
  aboard: boolean,
  description: string,
  words: (name: string) => string,
): MoveRule<FireflyTable, string> {
  return {
    description,
    schema: aMember,
    during: ['turn'],
    offers: (table, player) =>
      shipOf(table, player).crew.flatMap((member) => (member.aboard === aboard ? [] : member.id)),
    refuse: (table, player, id) => whyNotMember(table, player, id),
    label: (table, player, id = '') => words(called(table, player, id)),
    apply(table, player, id): void {
      (memberOf(shipOf(table, player), id) as Member).aboard = aboard;
      report(
        table,
        'post',
        'FF-WORK-4',
        player,
        () => `'s ${called(table, player, id)} will ${aboard ? 'stay aboard' : 'come along'}.`,
      );
    },
  };
}

const dismiss: MoveRule<FireflyTable, string> = {
  description: 'Discards one of the crew, in a planetary sector. It is free.',
  schema: aMember,
  during: ['turn', 'buy', 'deal'],
  closed: (table, player) =>
    sectorUnder(table, player)?.planet
      ? undefined
      : { why: 'Crew are dismissed only in a planetary sector.', rule: 'FF-CREW-2' },
  offers: (table, player) => handsOf(table, player).map(({ id }) => id),
  refuse: (table, player, id) => whyNotHand(table, player, id, 'FF-CREW-2'),
  label: (table, player, id) => (id ? `Dismiss ${called(table, player, id)}` : 'Dismiss crew'),
  apply(table, player, id): void {
    const name = called(table, player, id);
    discardMember(table, player, memberOf(shipOf(table, player), id) as Member);
    report(table, 'dismiss', 'FF-CREW-2', player, () => `dismisses ${name}.`);
  },
};

export function scrapUpgrade(table: FireflyTable, player: string, card: string): void {
  takeOut(shipOf(table, player).upgrades, card);
  toDiscards(table, card);
  restow(table, player);
  report(table, 'discard', 'FF-SHIP-2', player, () => `discards ${nameOf(table, card)}.`);
}

/** Discards a gear or an upgrade, if the player has it. */
export function discardKept(table: FireflyTable, player: string, card: string): void {
  const { gear, upgrades } = shipOf(table, player);
  if (upgrades.includes(card)) scrapUpgrade(table, player, card);
  else if (gear.includes(card)) {
    takeGear(table, player, card, partyOf(table, player));
    toDiscards(table, card);
    report(table, 'discard', undefined, player, () => `discards ${nameOf(table, card)}.`);
  }
}

const scrap: MoveRule<FireflyTable, string> = {
  description: 'Discards an upgrade, at any time.',
  schema: Named('upgrade', 'An upgrade on the ship.'),
  offers: (table, player) => distinct(shipOf(table, player).upgrades),
  refuse: (table, player, card) =>
    shipOf(table, player).upgrades.includes(card)
      ? undefined
      : { why: `The ship has no ${nameOf(table, card)}.`, rule: 'FF-SHIP-2' },
  label: (table, _, card) => (card ? `Discard ${nameOf(table, card)}` : 'Discard an upgrade'),
  apply: scrapUpgrade,
};

function priceOf(table: FireflyTable, from: string, id: string): number {
  const member = memberOf(shipOf(table, from), id);
  return member ? (cardOf(table, member.card).price ?? 0) : 0;
}

const poach: MoveRule<FireflyTable, { from: string; crew: string }> = {
  description: "Hires a rival's disgruntled crew, while stopped with them. It is free of actions, on anyone's turn.",
  schema: Shape({ from: Named('player', 'The rival.'), crew: aMember }, 'Whom to poach.'),
  offers: (table, player) =>
    companyOf(table, player).flatMap((from) =>
      handsOf(table, from).flatMap(({ id, disgruntled }) => (disgruntled ? { from, crew: id } : [])),
    ),
  refuse(table, player, { from, crew }): Refusal | undefined {
    if (!companyOf(table, player).includes(from))
      return { why: `${titled(from)} is not a rival in this sector.`, rule: 'FF-CREW-6' };
    const content = memberOf(shipOf(table, from), crew)?.disgruntled === false;
    return (
      whyNotAtRest(table, 'FF-CREW-6') ??
      whyNotHand(table, from, crew, 'FF-CREW-6') ??
      (content ? { why: `${called(table, from, crew)} is not disgruntled.`, rule: 'FF-CREW-6' } : undefined) ??
      whyNoBerth(table, player) ??
      whyPoor(shipOf(table, player), priceOf(table, from, crew), 'FF-CREW-6')
    );
  },
  label: (table, _, arg) =>
    arg
      ? `Poach ${titled(arg.from)}'s ${called(table, arg.from, arg.crew)} (${dollars(priceOf(table, arg.from, arg.crew))})`
      : 'Poach crew',
  apply(table, player, { from, crew }): void {
    const paid = changeMoney(shipOf(table, player), -priceOf(table, from, crew));
    const member = memberOf(shipOf(table, from), crew) as Member;
    takeOut(shipOf(table, from).crew, member);
    join(table, player, member.card, { marked: member.marked });
    report(
      table,
      'poach',
      'FF-CREW-6',
      player,
      () => `poaches ${titled(from)}'s ${memberName(table, member)} for ${dollars(paid)}.`,
    );
    announceGain(table, player, member.card);
  },
};

export const outfitMoves: MoveRules<FireflyTable> = {
  equip,
  unequip,
  leave: posting(
    true,
    'Leaves one of the crew aboard for the next Work of this turn.',
    (name) => `Leave ${name} aboard`,
  ),
  bring: posting(false, 'Takes back a `leave`.', (name) => `Bring ${name} along`),
  dismiss,
  scrap,
  poach,
};
