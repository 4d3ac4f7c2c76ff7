// The free moves that arrange a crew: gear, who works, dismissing and poaching.
import { distinct, takeOut } from '../../../core/data';
import type { MoveRule, MoveRules, Refusal } from '../../../core/game';
import { Named, Shape } from '../../../core/schema';
import { titled } from '../../../core/words';
import { whyNotAtRest } from '../actions';
import { companyOf, sectorUnder } from '../flight/map';
import { attemptBy, cardOf, dollars, type FireflyTable, type Member, NONE, nameOf, report, shipOf } from '../state';
import { discardMember, handsOf, join, memberName, memberOf, whyNoBerth, whyNotHand } from './crew';
import { changeMoney, whyPoor } from './hold';
import { announceGain, takeGear } from './outfit';

/** Gear is fixed for an attempt, but the target of a showdown is in none. */
function whyFixed(table: FireflyTable, player: string): Refusal | undefined {
  return attemptBy(table, player) ? { why: 'Gear is fixed for the attempt.', rule: 'FF-WORK-3' } : undefined;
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
const ARRANGING = ['turn', 'fly', 'buy', 'deal', 'option', 'bribe', 'showdown', 'reavers'];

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
  during: ['turn', 'fly', 'buy', 'deal'],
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

export const rosterMoves: MoveRules<FireflyTable> = {
  equip,
  unequip,
  leave: posting(
    true,
    'Leaves one of the crew aboard for the next Work of this turn.',
    (name) => `Leave ${name} aboard`,
  ),
  bring: posting(false, 'Takes back a `leave`.', (name) => `Bring ${name} along`),
  dismiss,
  poach,
};
