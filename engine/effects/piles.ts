// Decks, discards and hands: drawing and discarding.

import { distinct, type Mapping, sure, takeOut } from '../core/data';
import { dotted } from '../core/dotted';
import { tell } from '../core/events';
import type { Decision, Step, StepRules } from '../core/game';
import { shuffled } from '../core/random';
import { nextDraw, schedule } from '../core/run';
import { counted, titled } from '../core/words';
import { look } from './budget';
import { happen } from './moments';
import { resolveCard } from './play';
import type { Card, Program } from './program';
import { scopeOf } from './scope';
import type { EffectTable } from './vocabulary';

export function pile(table: EffectTable, name: string): string[] {
  return sure(table.state.piles[name], 'a pile');
}

export function copiesIn(program: Program, deck: string, wanted?: (card: string) => boolean): string[] {
  const copies: string[] = [];
  for (const card of program.cards.values()) {
    if (card.deck !== deck || card.count === 0 || wanted?.(card.id) === false) continue;
    for (let copy = 0; copy < card.count; copy++) copies.push(card.id);
  }
  return copies;
}

export function shuffle(table: EffectTable, deck: string, cards: string[]): string[] {
  return shuffled(cards, table.state.seed, 'deck', deck, nextDraw(table, dotted('deck', deck)));
}

export function toDiscards(table: EffectTable, card: string): void {
  pile(table, table.scenario.program.card(card).discards).unshift(card);
}

/** Shuffles the discards and puts them on top of what is left of the deck. */
export function reshuffle(table: EffectTable, deck: string): void {
  const cards = shuffle(table, deck, pile(table, dotted('discards', deck)).splice(0));
  table.state.piles[dotted('decks', deck)] = [...cards, ...pile(table, dotted('decks', deck))];
}

/** The deck, refilled from its discards first if it is empty and its rules allow. */
export function readyDeck(table: EffectTable, deck: string): string[] {
  const cards = pile(table, dotted('decks', deck));
  if (cards.length > 0) return cards;
  const { name, empty } = sure(table.scenario.program.decks.get(deck), 'a deck');
  if (empty !== 'nothing' && pile(table, dotted('discards', deck)).length > 0) {
    reshuffle(table, deck);
    tell(table, { type: 'shuffle' }, () => `The ${name} discards are shuffled into a new deck.`);
  }
  return pile(table, dotted('decks', deck));
}

/** The hand in which a player keeps a card, unless it takes effect when drawn. */
export function handFor(player: string, { keptIn }: Card): string | undefined {
  return keptIn === undefined ? undefined : dotted(player, keptIn);
}

/** The `set` that lets a player try a card: into the hand, or on top of its deck if it acts when drawn. */
export function dealing(table: EffectTable, player: string, card: Card): Mapping {
  const hand = handFor(player, card);
  const deck = dotted('decks', card.deck);
  return hand ? { [hand]: [...pile(table, hand), card.id] } : { [deck]: [card.id, ...pile(table, deck)] };
}

export interface Draw {
  player: string;
  deck: string;
  card: string;
  rule?: string;
}

interface Draws extends Step {
  kind: 'draws';
  draw: Draw;
  left: number;
}

/** One at a time, so that a card which takes effect when drawn does so before the next. */
export function draw(table: EffectTable, player: string, deck: string, amount: number, rule?: string): void {
  if (amount > 0)
    schedule<Draws>(table, {
      kind: 'draws',
      cause: undefined,
      draw: { player, deck, card: 'none', rule },
      left: amount,
    });
}

export function takeTopCard(table: EffectTable, data: Draw): void {
  const { player, deck, rule } = data;
  const { program, vocabulary } = table.scenario;
  const id = readyDeck(table, deck).shift();
  if (id === undefined) {
    tell(table, { type: 'deck-empty', rule }, () => `The ${program.decks.get(deck)?.name} deck is empty.`);
    happen(table, 'deck-empty', { player, deck });
    return;
  }
  data.card = id;
  const card = program.card(id);
  const hand = handFor(player, card);
  if (hand === undefined) {
    if (table.events && (program.decks.get(card.deck)?.hand || card.effect || card.text)) {
      tell(table, { type: 'draw', player, rule }, () => `${titled(player)} draws ${card.name}.`);
    }
    resolveCard(table, scopeOf(player), card);
    return;
  }
  pile(table, hand).push(id);
  vocabulary.cards.kept(table, player, card);
  if (!table.events) return;
  const secret = `${titled(player)} draws ${card.name}.`;
  tell(
    table,
    { type: 'draw', player, rule, secret },
    () => `${titled(player)} draws from the ${program.decks.get(deck)?.name} deck.`,
  );
}

export function discardCard(table: EffectTable, player: string, hand: string, card: string, rule?: string): void {
  takeOut(pile(table, dotted(player, hand)), card);
  toDiscards(table, card);
  tell(
    table,
    { type: 'discard', player, rule },
    () => `${titled(player)} discards ${table.scenario.program.card(card).name}.`,
  );
}

export interface Discard extends Step {
  kind: 'discard';
  player: string;
  hand: string;
  /** Only cards of this deck. */
  deck?: string;
  /** Either this many go, or all but `limit`. */
  amount?: number;
  limit?: number;
  rule?: string;
}

function discardable(table: EffectTable, { player, hand, deck }: Discard): string[] {
  const cards = pile(table, dotted(player, hand));
  return deck === undefined ? cards : cards.filter((card) => table.scenario.program.card(card).deck === deck);
}

export const pileSteps: StepRules<EffectTable, Draws | Discard> = {
  draws: {
    run(table, step): void {
      const { player, deck, rule } = step.draw;
      const card = readyDeck(table, deck)[0];
      happen(table, 'draw', { player, deck, card: card ?? 'none', rule });
      if (step.left > 1 && card !== undefined) {
        step.left -= 1;
        schedule(table, step);
      }
    },
  },
  discard: {
    decision(table, step): Decision | undefined {
      const cards = discardable(table, step);
      look(table, cards.length);
      const due = Math.min(cards.length, step.amount ?? cards.length - (step.limit ?? 0));
      if (due <= 0) return undefined;
      const reason = step.limit === undefined ? '' : ` to get down to ${step.limit}`;
      return {
        id: 'discard',
        players: [step.player],
        rule: step.rule,
        about: 'card',
        // When all of them must go, the order is no choice.
        answers: distinct(cards).slice(0, due === cards.length ? 1 : undefined),
        label: (card) => `Discard ${table.scenario.program.card(card).name}`,
        prompt: () => `Discard ${counted(due, 'card')}${reason}.`,
      };
    },
    answer(table, step, card = ''): void {
      discardCard(table, step.player, step.hand, card, step.rule);
      schedule<Discard>(table, step.amount === undefined ? step : { ...step, amount: step.amount - 1 });
    },
  },
};
