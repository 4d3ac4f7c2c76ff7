// Destiny cards: drawing one, and keeping Friends and Equipment.

import { distinct, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import type { MoveRule, MoveRules } from '../../core/game';
import { Named } from '../../core/schema';
import { titled } from '../../core/words';
import { keepInPlay } from '../../effects/lasting';
import { oneHand } from '../../effects/one-hand';
import { type Draw, draw, pile, takeTopCard } from '../../effects/piles';
import type { Card } from '../../effects/program';
import { sharedMoments } from '../../effects/shared';
import type { CardRules, Moment, Moments } from '../../effects/vocabulary';
import { DESTINY } from './content';
import { settle } from './damage';
import { discardKept, keptBy, kindOfCard } from './ship';
import { report, rule, type SmugglersTable } from './state';

/** The decisions that belong to the player whose turn it is. */
export const OWN_TURN = ['wormhole', 'destiny', 'turn', 'planet'];

function isKept(card: Pick<Card, 'tags'>): boolean {
  const kind = kindOfCard(card);
  return kind === 'friend' || kind === 'equipment';
}

function drawCard(table: SmugglersTable, data: Draw): void {
  const { state, scenario } = table;
  data.card = 'none';
  takeTopCard(table, data);
  if (data.card === 'none' || scenario.program.decks.get(data.deck)?.hand) return;
  const card = scenario.program.card(data.card);
  state.drawn = { player: data.player, card: card.id, turnNumber: state.turnNumber };
  if (isBlank(card)) report(table, 'draw', data.rule, data.player, () => `draws ${card.name}.`);
  if (!isKept(card)) return;
  // The core keeps only a card that has abilities, and one with none is kept all the same.
  if (card.abilities.length === 0 && card.lasts === undefined) {
    takeOut(pile(table, dotted('discards', card.deck)), card.id);
    keepInPlay(table, data.player, card);
  }
  report(table, 'keep', 'SG-TURN-4', data.player, () => `keeps ${card.name}.`);
  settle(table);
}

function isBlank({ text, effect }: Card): boolean {
  return text === undefined && effect === undefined;
}

export const destinyMoments: Moments<SmugglersTable> = {
  draw: { ...(sharedMoments.draw as Moment<SmugglersTable, Draw>), apply: drawCard } as Moment<SmugglersTable, Draw>,
};

const discard: MoveRule<SmugglersTable, string> = {
  description: 'Discards an Equipment card, in its own turn, while no offer, meeting or roll is under way.',
  schema: Named('card', 'The id of the card.'),
  during: OWN_TURN,
  offers: (table, player) => distinct(keptBy(table, player, 'equipment')),
  refuse: (table, player, card) =>
    keptBy(table, player, 'equipment').includes(card)
      ? undefined
      : { why: `${titled(player)} has no such Equipment.`, rule: 'SG-TURN-5' },
  label: (table, _, card = '') => `Discard ${table.scenario.program.card(card).name}`,
  apply: (table, player, card) => discardKept(table, player, card, 'SG-TURN-5'),
};

export const destinyMoves: MoveRules<SmugglersTable> = {
  draw: {
    description: "Draws the turn's Destiny card.",
    during: ['destiny'],
    label: () => 'Draw a Destiny card',
    apply(table, player): void {
      table.state.now.phase = 'move';
      draw(table, player, DESTINY, rule(table, 'destiny-draws', player), 'SG-TURN-1');
    },
  },
  discard,
};

/** The base game has no hands. A deck of a designer's own may deal to `hand`. */
export const cardRules: CardRules<SmugglersTable> = {
  ...oneHand('SG-TURN-1'),
  resolve: (_, card) => isBlank(card),
  caption: (card) => (card.deck === DESTINY ? titled(kindOfCard(card)) : undefined),
};
