// The Buy and Deal actions. A visit belongs to its ship and not to the turn, so that it can outlast it (FF-TURN-2).

import { distinct, takeOut } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { pendingDecision, schedule, topStep } from '../../../core/run';
import { Named } from '../../../core/schema';
import { counted, joined } from '../../../core/words';
import { happen } from '../../../effects/moments';
import { pile, readyDeck, toDiscards } from '../../../effects/piles';
import type { Moments } from '../../../effects/vocabulary';
import { takeAction, whyNoAction, whyNotAtRest } from '../actions';
import { sectorUnder } from '../flight/map';
import { changeMoney, whyPoor } from '../ship/hold';
import { acquire, whyNoPlaceFor } from '../ship/outfit';
import { contactOf } from '../ship/reputation';
import {
  cardOf,
  consideredBy,
  DOING,
  doing,
  dollars,
  type FireflyTable,
  nameOf,
  report,
  rule,
  shipOf,
  type Visit,
} from '../state';
import { market } from './market';

function ruleOf({ action }: Visit, buying: string): string {
  return action === 'buy' ? buying : 'FF-DEAL-1';
}

function visitOf(table: FireflyTable, player: string): Visit {
  return shipOf(table, player).visit as Visit;
}

export function visitDecision(table: FireflyTable, player: string): Decision | undefined {
  const { visit } = shipOf(table, player);
  if (!visit) return undefined;
  const prompt = (): string => {
    const place = visit.action === 'buy' ? sectorUnder(table, player)?.name : contactOf(table, visit.deck).name;
    const left = counted(
      Math.max(0, rule(table, 'cards-taken', player) - visit.taken),
      visit.action === 'buy' ? 'card' : 'job',
    );
    if (visit.taken >= rule(table, 'cards-taken', player)) return `${place}: no more cards can be taken.`;
    return `${place}: ${visit.closed ? '' : 'consider discards or draw, then '}take up to ${left}.`;
  };
  return { id: visit.action, players: [player], rule: ruleOf(visit, 'FF-BUY-1'), prompt };
}

type LateVisit = Step & { kind: 'late-visit'; player: string };

/** A player who has let play move on must finish picking before it can matter to anyone. */
export function hurry(table: FireflyTable, player: string): void {
  if (shipOf(table, player).visit) schedule<LateVisit>(table, { kind: 'late-visit', player });
}

export const visitSteps: StepRules<FireflyTable, LateVisit> = {
  'late-visit': { decision: (table, { player }) => visitDecision(table, player) },
};

export function deckFor(table: FireflyTable, player: string, action: Visit['action']): string | undefined {
  return sectorUnder(table, player)?.[action === 'buy' ? 'supply' : 'contact'];
}

function whyNotHere(table: FireflyTable, player: string, action: Visit['action']): Refusal | undefined {
  if (deckFor(table, player, action)) return whyNoAction(table, action);
  return action === 'buy'
    ? { why: 'This is not a supply planet.', rule: 'FF-BUY-1' }
    : { why: 'No contact deals here.', rule: 'FF-DEAL-1' };
}

function opening(action: Visit['action'], description: string): MoveRule<FireflyTable> {
  const label = (table: FireflyTable, player: string, deck = deckFor(table, player, action)): string => {
    if (deck === undefined) return action === 'buy' ? 'Buy' : 'Deal';
    return action === 'buy' ? `Buy at ${sectorUnder(table, player)?.name}` : `Deal with ${contactOf(table, deck).name}`;
  };
  return {
    description,
    during: ['turn'],
    closed: (table, player) => whyNotHere(table, player, action),
    label: (table, player) => label(table, player),
    apply(table, player): void {
      const visit = { action, deck: deckFor(table, player, action) as string, closed: false, taken: 0 };
      takeAction(table, action);
      shipOf(table, player).visit = visit;
      report(
        table,
        action,
        ruleOf(visit, 'FF-BUY-1'),
        player,
        () => `${label(table, player).replace(/^\w+/, `${action}s`)}.`,
      );
      happen(table, action, doing(table, player));
    },
  };
}

/** The frame of the moves of a visit, which its player may make on the next players' turns too. */
function visiting<A>(move: MoveRule<FireflyTable, A>): MoveRule<FireflyTable, A> {
  return {
    ...move,
    closed(table, player): Refusal | undefined {
      if (!shipOf(table, player).visit) return { why: 'That is part of a Buy or a Deal.', rule: 'FF-BUY-1' };
      const hurried = topStep(table)?.kind === 'late-visit' && pendingDecision(table)?.players.includes(player);
      return (hurried ? undefined : whyNotAtRest(table, 'FF-TURN-2')) ?? move.closed?.(table, player);
    },
  };
}

export function roomToConsider(table: FireflyTable, player: string): number {
  const { closed } = visitOf(table, player);
  return closed ? 0 : Math.max(0, rule(table, 'cards-considered', player) - consideredBy(table, player).length);
}

function whyEnough(table: FireflyTable, player: string): Refusal | undefined {
  return roomToConsider(table, player) > 0
    ? undefined
    : { why: 'No more cards can be considered.', rule: ruleOf(visitOf(table, player), 'FF-BUY-1') };
}

function discardsFor(table: FireflyTable, player: string): string[] {
  return pile(table, dotted('discards', visitOf(table, player).deck));
}

const consider = visiting<string>({
  description: 'Picks a card from the discards to consider, before any draw.',
  schema: Named('card', 'A card in the discards.'),
  closed: whyEnough,
  offers: (table, player) => distinct(discardsFor(table, player)),
  refuse: (table, player, card) =>
    discardsFor(table, player).includes(card)
      ? undefined
      : { why: `${nameOf(table, card)} is not in these discards.`, rule: ruleOf(visitOf(table, player), 'FF-BUY-1') },
  label: (table, _, card) => (card ? `Consider ${nameOf(table, card)}` : 'Consider a discard'),
  apply(table, player, card): void {
    takeOut(discardsFor(table, player), card);
    consideredBy(table, player).push(card);
    report(
      table,
      'consider',
      ruleOf(visitOf(table, player), 'FF-BUY-1'),
      player,
      () => `considers ${nameOf(table, card)}.`,
    );
  },
});

const draw = visiting({
  description: 'Draws the balance of the cards to consider.',
  closed(table, player): Refusal | undefined {
    const { deck } = visitOf(table, player);
    const refills =
      table.scenario.program.decks.get(deck)?.empty === 'reshuffle' && discardsFor(table, player).length > 0;
    const empty = pile(table, dotted('decks', deck)).length === 0 && !refills;
    return whyEnough(table, player) ?? (empty ? { why: 'The deck is empty.', rule: 'FF-RULING-9' } : undefined);
  },
  label: (table, player) =>
    shipOf(table, player).visit ? `Draw ${counted(roomToConsider(table, player), 'card')}` : 'Draw',
  apply(table, player): void {
    const visit = visitOf(table, player);
    const cards = readyDeck(table, visit.deck).splice(0, roomToConsider(table, player));
    consideredBy(table, player).push(...cards);
    visit.closed = true;
    const named = (): string => `draws ${joined(cards.map((card) => nameOf(table, card)))}.`;
    report(table, 'draw', ruleOf(visit, 'FF-BUY-1'), player, () => `draws ${counted(cards.length, 'card')}.`, named);
  },
});

const take = visiting<string>({
  description: 'Buys or accepts a considered card. After that no more are considered.',
  schema: Named('card', 'A considered card.'),
  offers: (table, player) => distinct(consideredBy(table, player)),
  refuse(table, player, card): Refusal | undefined {
    const visit = visitOf(table, player);
    const [ruleId, most] = [ruleOf(visit, 'FF-BUY-2'), rule(table, 'cards-taken', player)];
    if (!consideredBy(table, player).includes(card))
      return { why: `${nameOf(table, card)} is not being considered.`, rule: ruleId };
    if (visit.taken >= most) return { why: `One action takes at most ${counted(most, 'card')}.`, rule: ruleId };
    return whyPoor(shipOf(table, player), cardOf(table, card).price ?? 0, ruleId) ?? whyNoPlaceFor(table, player, card);
  },
  label(table, player, card): string {
    if (card === undefined) return 'Take a card';
    const { name, type, price = 0 } = cardOf(table, card);
    return shipOf(table, player).visit?.action === 'deal'
      ? `Accept ${name}`
      : `${type === 'crew' ? 'Hire' : 'Buy'} ${name} (${dollars(price)})`;
  },
  apply(table, player, card): void {
    const visit = visitOf(table, player);
    const { name, type, price = 0 } = cardOf(table, card);
    takeOut(consideredBy(table, player), card);
    Object.assign(visit, { closed: true, taken: visit.taken + 1 });
    changeMoney(shipOf(table, player), -price);
    const bought = (): string => `${type === 'crew' ? 'hires' : 'buys'} ${name} for ${dollars(price)}.`;
    const accepted = (): string => `accepts ${name}.`;
    if (visit.action === 'buy') report(table, 'take', 'FF-BUY-2', player, bought);
    else report(table, 'take', 'FF-DEAL-1', player, () => 'accepts a job.', accepted);
    acquire(table, player, card);
  },
});

export function discardConsidered(table: FireflyTable, player: string, ruleId: string): void {
  const cards = consideredBy(table, player).splice(0);
  for (const card of cards) toDiscards(table, card);
  if (cards.length === 0) return;
  report(table, 'discard', ruleId, player, () => `discards ${joined(cards.map((card) => nameOf(table, card)))}.`);
}

export function endVisit(table: FireflyTable, player: string): void {
  discardConsidered(table, player, ruleOf(visitOf(table, player), 'FF-BUY-2'));
  shipOf(table, player).visit = null;
}

const done = visiting({
  description: 'Ends a Buy or a Deal, and discards the considered cards that are left.',
  label: () => 'Done',
  apply: endVisit,
});

export function shoreLeavePrice(table: FireflyTable, player: string): number {
  return shipOf(table, player).crew.length * rule(table, 'shore-leave-price', player);
}

const shoreLeave: MoveRule<FireflyTable> = {
  description: 'A Buy with no shopping, which clears every disgruntled token.',
  during: ['turn'],
  closed: (table, player) =>
    whyNotHere(table, player, 'buy') ?? whyPoor(shipOf(table, player), shoreLeavePrice(table, player), 'FF-BUY-4'),
  label: (table, player) => `Shore leave (${dollars(shoreLeavePrice(table, player))})`,
  apply(table, player): void {
    const ship = shipOf(table, player);
    const paid = changeMoney(ship, -shoreLeavePrice(table, player));
    takeAction(table, 'buy');
    for (const member of ship.crew) member.disgruntled = false;
    report(
      table,
      'shore-leave',
      'FF-BUY-4',
      player,
      () => `pays ${dollars(paid)} for shore leave. Nobody is disgruntled.`,
    );
    happen(table, 'shore-leave', doing(table, player));
  },
};

export const visitMoves: MoveRules<FireflyTable> = {
  buy: opening('buy', 'Begins a Buy at a supply planet.'),
  deal: opening('deal', "Begins a Deal in a contact's sector."),
  consider,
  draw,
  take,
  stock: visiting(
    market('sells', 'Buys fuel and parts in a Buy, or what a contact sells to a solid player in a Deal.'),
  ),
  sell: visiting(market('buys', 'Sells goods to a contact with whom you are solid.')),
  done,
  'shore-leave': shoreLeave,
};

export const visitMoments: Moments<FireflyTable> = {
  buy: { description: 'A Buy begins, but for shore leave.', data: DOING },
  deal: { description: 'A Deal begins.', data: DOING },
  'shore-leave': { description: 'A crew has had shore leave.', data: DOING },
};
