// Firefly's cards as the effect language meets them: whose abilities hold, and what a `draw` does.

import { topStep } from '../../../core/run';
import { concealWork } from '../../../effects/conceal';
import { oneHand } from '../../../effects/one-hand';
import { type Draw, readyDeck, takeTopCard } from '../../../effects/piles';
import { HIDDEN, type Piece } from '../../../effects/program';
import type { Happening } from '../../../effects/scope';
import { sharedMoments } from '../../../effects/shared';
import type { CardRules, Moment, Moments } from '../../../effects/vocabulary';
import { isNavDeck, MISBEHAVE } from '../content';
import { sectorUnder } from '../flight/map';
import { partyOf } from '../ship/crew';
import { acquire } from '../ship/outfit';
import { cardOf, type FireflyTable, handOf, NONE, nameOf, report, shipOf } from '../state';
import { isSettingUp } from '../turn';
import { encounter } from './encounters';
import { captionOf } from './faces';
import { isByHand } from './restated';

/** The pieces whose abilities hold for a player. Crew left aboard and spare gear do nothing (FF-WORK-4, FF-CREW-3). */
export function held(table: FireflyTable, player: string): readonly Piece[] {
  const { scenario, state } = table;
  const ship = shipOf(table, player);
  const pieces: Piece[] = [];
  const add = (piece: Piece | undefined): void => {
    if (piece && piece.abilities.length > 0) pieces.push(piece);
  };
  const addCard = (id: string): void => add(scenario.program.cards.get(id));
  for (const { card, gear } of partyOf(table, player)) {
    addCard(card);
    addCard(gear);
  }
  for (const card of [ship.model, ship.drive, state.alert, ...ship.upgrades]) addCard(card);
  for (const { card, challenge } of ship.jobs) {
    addCard(card);
    addCard(challenge);
  }
  add(sectorUnder(table, player));
  const isOf = (contact: string, card: string): boolean => cardOf(table, card).deck === contact;
  const hasJobOf = (contact: string): boolean =>
    ship.jobs.some(({ card }) => isOf(contact, card)) || handOf(table, player).some((card) => isOf(contact, card));
  for (const contact of scenario.contacts.values()) {
    if (ship.solid.includes(contact.id) || (contact.boss && hasJobOf(contact.id))) add(contact);
  }
  return pieces;
}

const GAINED = ['crew', 'gear', 'upgrade', 'drive', 'job', 'challenge'];

/** A Nav or Misbehave card is faced, and a supply card or a job is gained free. */
function drawCard(table: FireflyTable, data: Draw): void {
  const { player, deck } = data;
  const [top = NONE] = readyDeck(table, deck);
  const { type = '' } = top === NONE ? {} : cardOf(table, top);
  if (top !== NONE && (isNavDeck(deck) || deck === MISBEHAVE)) encounter(table, player, deck);
  else if (GAINED.includes(type)) {
    readyDeck(table, deck).shift();
    const named = (): string => `gains ${nameOf(table, top)}.`;
    if (type === 'job' || type === 'challenge') report(table, 'draw', data.rule, player, () => 'gains a job.', named);
    else report(table, 'draw', data.rule, player, named);
    acquire(table, player, top);
  } else takeTopCard(table, data);
}

export const cardMoments: Moments<FireflyTable> = {
  draw: { ...(sharedMoments.draw as Moment<FireflyTable, Draw>), apply: drawCard } as Moment<FireflyTable, Draw>,
};

/** Jobs are held in `hand`. A deck of a designer's own may deal there too, and its cards count against the limit. */
export const cardRules: CardRules<FireflyTable> = {
  ...oneHand('FF-TURN-1'),
  resolve: (_, card) => !isByHand(card),
  caption: captionOf,
};

/** Decks, and other players' hands and considered cards. Starting jobs are not looked at until it is time to keep some. */
export function conceal(table: FireflyTable, player: string): void {
  const { piles, stack } = table.state;
  const keeping = !isSettingUp(table) || topStep(table)?.kind === 'pick-keep';
  for (const [name, cards] of Object.entries(piles)) {
    const [owner, part] = name.split('.');
    const open = owner === 'discards' || (owner === player && (part !== 'considering' || keeping));
    if (!open) piles[name] = cards.map(() => HIDDEN);
  }
  for (const { moment, data } of stack as Happening[]) {
    const secret = moment === 'acquire' && ['job', 'challenge'].includes(cardOf(table, String(data.card)).type ?? '');
    if (secret && data.player !== player) data.card = HIDDEN;
  }
  concealWork(table, [player]);
}
