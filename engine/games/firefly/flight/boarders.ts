// What the Alliance and the Reavers do to a ship that they meet.
import { idOf } from '../../../core/fact-types';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { plainRoll, show } from '../cards/dice';
import { handsOf, isWanted, memberName } from '../ship/crew';
import { befall, removeMember } from '../ship/harm';
import { changeMoney, describeLoad, inHold, unstowAll } from '../ship/hold';
import { skillRoll } from '../ship/skills';
import { DOING, type Doing, doing, dollars, type FireflyTable, nameOf, report, rule, shipOf } from '../state';
import { renewBounties } from '../work/bounties';
import { evade, fullStop } from './flying';

/** FF-NPC-1. */
export function isOutlaw(table: FireflyTable, player: string): boolean {
  const { warrants, freight, crew } = shipOf(table, player);
  return warrants + freight.contraband + freight.fugitives > 0 || crew.some((member) => isWanted(table, member));
}

interface Inspection extends Doing {
  ship: 'cruiser' | 'corvette';
}

/** It is called when either ship arrives, and so once for each meeting (FF-RULING-4). */
export function meetAlliance(table: FireflyTable, player: string, ship: Inspection['ship']): void {
  if (isOutlaw(table, player)) happen<Inspection>(table, 'alliance-contact', { ...doing(table, player), ship });
  else report(table, 'contact', 'FF-NPC-2', player, () => `has nothing to fear from the ${titled(ship)}.`);
}

export function meetReavers(table: FireflyTable, player: string): void {
  happen(table, 'reaver-contact', doing(table, player));
}

function inspect(table: FireflyTable, { player, ship: by }: Inspection): void {
  const ship = shipOf(table, player);
  const thorough = by === 'corvette';
  const ruling = thorough ? 'FF-RULING-6' : 'FF-RULING-4';
  report(table, 'contact', thorough ? 'FF-KAL-6' : 'FF-NPC-2', player, () => `is boarded by the ${titled(by)}.`);
  if (ship.warrants > 0) {
    const paid = changeMoney(ship, -ship.warrants * rule(table, 'fine', player));
    ship.warrants = 0;
    report(table, 'fine', 'FF-NPC-3', player, () => `pays ${dollars(paid)} in fines, and has no warrant now.`);
  }
  const found = (kind: 'contraband' | 'fugitives'): number => (thorough ? ship.freight[kind] : inHold(ship, kind));
  const seized = { contraband: found('contraband'), fugitives: found('fugitives') };
  unstowAll(ship, seized);
  if (seized.contraband + seized.fugitives > 0)
    report(table, 'seize', ruling, player, () => `loses ${describeLoad(seized)}.`);
  const risk = rule(table, 'wanted-risk', player);
  for (const member of handsOf(table, player).filter((each) => isWanted(table, each))) {
    const purpose = `the wanted ${memberName(table, member)}`;
    const face = plainRoll(table, player, purpose, ruling, (each) => (each <= risk ? 'seized' : 'not recognised'));
    if (face <= risk) removeMember(table, player, member);
  }
  fullStop(table, player, thorough ? 'FF-BLU-13' : ruling);
}

function ravage(table: FireflyTable, { player }: Doing): void {
  const ship = shipOf(table, player);
  const dead = { passengers: ship.freight.passengers, fugitives: ship.freight.fugitives };
  report(table, 'contact', 'FF-RULING-5', player, () =>
    dead.passengers + dead.fugitives > 0
      ? `is set on by Reavers, who kill ${describeLoad(dead)}.`
      : 'is set on by Reavers.',
  );
  unstowAll(ship, dead);
  const captives = ship.captives.splice(0);
  for (const { crew } of captives)
    report(table, 'kill', 'FF-PBH-15', player, () => `'s captive ${nameOf(table, crew)} is killed.`);
  table.state.removed.push(...captives.map(({ crew }) => crew), ...new Set(captives.map(({ bounty }) => bounty)));
  renewBounties(table);
  const rolled = skillRoll(table, player, 'fight');
  const held = rolled.total >= rule(table, 'reaver-fight', player);
  show(table, player, 'FF-RULING-5', {
    ...rolled,
    purpose: 'fight against Reavers',
    result: held ? 'held off' : 'overrun',
  });
  if (!held) befall(table, player, 'kill', rule(table, 'reaver-kills', player));
  evade(table, player);
}

const inspection: Moment<FireflyTable, Inspection> = {
  description: 'The Cruiser or the Corvette boards an outlaw.',
  data: { ...DOING, ship: idOf('patrol') },
  reads: (_, { player, ship }) => `The ${titled(ship)} boards ${titled(player)}.`,
  apply: inspect,
};

const raid: Moment<FireflyTable, Doing> = {
  description: 'Reavers set on a ship.',
  data: DOING,
  reads: (_, { player }) => `Reavers set on ${titled(player)}.`,
  apply: ravage,
};

export const boarderMoments: Moments<FireflyTable> = { 'alliance-contact': inspection, 'reaver-contact': raid };
