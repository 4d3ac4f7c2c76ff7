// Fitting out a ship: taking cards aboard, and discarding them.

import { distinct, takeOut } from '../../../core/data';
import { idOf } from '../../../core/fact-types';
import type { MoveRule, MoveRules, Refusal } from '../../../core/game';
import { waiting } from '../../../core/run';
import { Named } from '../../../core/schema';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import { toDiscards } from '../../../effects/piles';
import type { Moment, Moments } from '../../../effects/vocabulary';
import {
  attemptBy,
  cardOf,
  DOING,
  type Doing,
  doing,
  type FireflyTable,
  handOf,
  type Member,
  NONE,
  nameOf,
  report,
  shipOf,
} from '../state';
import { join, partyOf, spareGear, whyNoBerth } from './crew';
import { restow } from './hold';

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
  if (idle && !attemptBy(table, player)) idle.gear = card;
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
  closed: (table, player) =>
    table.state.now.attempt?.rival === player && !waiting(table, 'showdown')
      ? { why: 'Once the showdown is rolled, nothing may shift what is in the hold.', rule: 'FF-PBH-6' }
      : undefined,
  offers: (table, player) => distinct(shipOf(table, player).upgrades),
  refuse: (table, player, card) =>
    shipOf(table, player).upgrades.includes(card)
      ? undefined
      : { why: `The ship has no ${nameOf(table, card)}.`, rule: 'FF-SHIP-2' },
  label: (table, _, card) => (card ? `Discard ${nameOf(table, card)}` : 'Discard an upgrade'),
  apply: scrapUpgrade,
};

export const outfitMoves: MoveRules<FireflyTable> = { scrap };
