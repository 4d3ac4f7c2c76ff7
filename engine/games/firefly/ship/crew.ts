// Who is in a crew, and how they join it, sour and leave.
import { sure, takeOut } from '../../../core/data';
import { idOf } from '../../../core/fact-types';
import type { Refusal } from '../../../core/game';
import { joined, titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import { toDiscards } from '../../../effects/piles';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { memberIds } from '../content';
import {
  attemptBy,
  cardOf,
  DOING,
  type Doing,
  doing,
  type FireflyTable,
  type Member,
  NONE,
  nameOf,
  report,
  type Ship,
  shipOf,
  shipRule,
} from '../state';

export function memberOf(ship: Ship, id: string): Member | undefined {
  return ship.crew.find((member) => member.id === id);
}

export function memberName(table: FireflyTable, { id, card }: Member): string {
  return nameOf(table, card) + id.slice(card.length).replace('-', ' ');
}

export function namesOf(table: FireflyTable, members: Member[]): string {
  return joined(members.map((member) => memberName(table, member)));
}

export function isLeader(table: FireflyTable, { card }: Member): boolean {
  return cardOf(table, card).type === 'leader';
}

export function leaderOf(table: FireflyTable, player: string): Member | undefined {
  return shipOf(table, player).crew.find((member) => isLeader(table, member));
}

/** Everyone but the leader, in a fresh list. */
export function handsOf(table: FireflyTable, player: string): Member[] {
  return shipOf(table, player).crew.filter((member) => !isLeader(table, member));
}

export function isWanted(table: FireflyTable, member: Member): boolean {
  return member.marked || cardOf(table, member.card).wanted === true;
}

export function hasProfession(table: FireflyTable, members: Member[], profession: string): boolean {
  return members.some(({ card }) => cardOf(table, card).professions?.includes(profession));
}

/** Those who count and who can be harmed: in an attempt, only the crew that is out on it (FF-WORK-4). */
export function partyOf(table: FireflyTable, player: string): Member[] {
  const { crew } = shipOf(table, player);
  const attempt = attemptBy(table, player);
  if (!attempt) return crew;
  return crew.filter(({ id, aboard }) => !aboard && (attempt.team?.includes(id) ?? true));
}

/** The table as it would be with this crew, to be read and never changed. */
export function withCrew(table: FireflyTable, player: string, crew: Member[]): FireflyTable {
  const ships = { ...table.state.ships, [player]: { ...shipOf(table, player), crew } };
  return { ...table, state: { ...table.state, ships } };
}

export function crewLimit(table: FireflyTable, player: string): number {
  const { model } = shipOf(table, player);
  if (model === NONE) return Infinity;
  return Math.max(1, (cardOf(table, model)['crew-limit'] ?? 1) + shipRule(table, 'crew-bonus', player));
}

export function whyNoBerth(table: FireflyTable, player: string, more: number = 1): Refusal | undefined {
  const limit = crewLimit(table, player);
  return more > 0 && shipOf(table, player).crew.length + more > limit
    ? { why: `${titled(player)}'s ship takes only ${limit} crew.`, rule: 'FF-CREW-1' }
    : undefined;
}

export function whyNotHand(table: FireflyTable, player: string, id: string, ruleId: string): Refusal | undefined {
  const member = memberOf(shipOf(table, player), id);
  if (!member) return { why: `${titled(id)} is not in ${titled(player)}'s crew.`, rule: ruleId };
  return isLeader(table, member) ? { why: 'A leader never leaves their ship.', rule: 'FF-RULING-14' } : undefined;
}

export function spareGear(ship: Ship): string[] {
  const spare = [...ship.gear];
  for (const { gear } of ship.crew) takeOut(spare, gear);
  return spare;
}

export function newMember(id: string, card: string): Member {
  return { id, card, disgruntled: false, marked: false, gear: NONE, aboard: false };
}

/** A newcomer picks up any spare gear. One who comes in mid-attempt is not part of it. */
export function join(table: FireflyTable, player: string, card: string, tokens: Partial<Member> = {}): Member {
  const ship = shipOf(table, player);
  const id = memberIds(card, ship.crew.length + 1).find((each) => !memberOf(ship, each));
  const aboard = attemptBy(table, player) !== null;
  const member = { ...newMember(sure(id, 'a berth'), card), gear: spareGear(ship)[0] ?? NONE, aboard, ...tokens };
  if (isLeader(table, member)) ship.crew.unshift(member);
  else ship.crew.push(member);
  return member;
}

/** Its gear stays aboard, and its tokens go with nobody. */
export function discardMember(table: FireflyTable, player: string, member: Member): void {
  takeOut(shipOf(table, player).crew, member);
  toDiscards(table, member.card);
}

export interface CrewEvent extends Doing {
  crew: string;
  rule?: string;
}
export const CREW_EVENT = { ...DOING, crew: idOf('member') };

/** The leader goes last, since their second token sends the others away. */
export function disgruntle(table: FireflyTable, player: string, members: Member[], ruleId?: string): void {
  for (const { id } of members.toSorted((a, b) => Number(isLeader(table, a)) - Number(isLeader(table, b)))) {
    happen<CrewEvent>(table, 'disgruntle', { ...doing(table, player), crew: id, rule: ruleId });
  }
}

const souring: Moment<FireflyTable, CrewEvent> = {
  description: 'One of the crew gets a disgruntled token.',
  data: CREW_EVENT,
  reads: (_, { player, crew }) => `${titled(player)}'s ${titled(crew)} is disgruntled.`,
  apply(table, { player, crew, rule: ruleId }): 'nothing' | undefined {
    const member = memberOf(shipOf(table, player), crew);
    if (!member) return 'nothing';
    const name = (): string => memberName(table, member);
    member.disgruntled = !member.disgruntled;
    if (member.disgruntled) report(table, 'disgruntle', ruleId, player, () => `'s ${name()} is disgruntled.`);
    else if (isLeader(table, member)) {
      const fired = handsOf(table, player);
      for (const each of fired) discardMember(table, player, each);
      const text = (): string => `'s ${name()}, disgruntled again, fires ${namesOf(table, fired) || 'nobody'}.`;
      report(table, 'desert', 'FF-CREW-5', player, text);
    } else {
      discardMember(table, player, member);
      report(table, 'desert', 'FF-CREW-4', player, () => `'s ${name()}, disgruntled again, jumps ship.`);
    }
    return undefined;
  },
};

export const crewMoments: Moments<FireflyTable> = { disgruntle: souring };
