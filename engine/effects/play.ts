// Playing a card: its window, its price, and its effect or the player's own hands.

import { has, sure, takeOut } from '../core/data';
import { dotted } from '../core/dotted';
import type { Decision, MoveRule, Refusal, Step, StepRules } from '../core/game';
import { oncePer } from '../core/once';
import { schedule } from '../core/run';
import { Named } from '../core/schema';
import { titled } from '../core/words';
import { isDuring, whyNotDuring, whyUnmet } from './abilities';
import { look } from './budget';
import { canAfford, pay, whyUnaffordable } from './costs';
import { holds } from './evaluate';
import type { Timing } from './language';
import { keepInPlay } from './lasting';
import { concerns, happen, type Phase } from './moments';
import { pile, toDiscards } from './piles';
import type { Card } from './program';
import { isUseless, runEffect, whyUseless } from './runner';
import { type Happening, happeningOf, scopeOf, withEvent } from './scope';
import type { EffectScenario, EffectTable, Scope } from './vocabulary';

/** A chance for one player to answer an event with a card. */
interface Window extends Step {
  kind: 'window';
  scope: Scope;
  phase: Phase;
}

const NO_CARDS: Card[] = [];

export function cardsHeld(table: EffectTable, player: string): readonly Card[] {
  const { program, vocabulary } = table.scenario;
  let cards = NO_CARDS;
  for (const name of vocabulary.cards.pilesOf(table, player)) {
    const ids = pile(table, name);
    look(table, ids.length);
    for (let at = 0; at < ids.length; at++) {
      const card = program.card(ids[at] as string);
      if (!card.playable || cards.includes(card)) continue;
      if (cards === NO_CARDS) cards = [card];
      else cards.push(card);
    }
  }
  return cards.length === 0 || has(vocabulary.playing(table), player) ? cards : NO_CARDS;
}

const handsAt = oncePer(({ players, vocabulary }: EffectScenario) =>
  players.flatMap((player) => vocabulary.cards.hands.map((hand) => dotted(player, hand))),
);

export function isAnyHeld(table: EffectTable, cards: string[]): boolean {
  if (cards.length === 0) return false;
  for (const hand of handsAt(table.scenario)) {
    const held = pile(table, hand);
    for (const card of cards) if (has(held, card)) return true;
  }
  return false;
}

export function openWindows(table: EffectTable, happening: Happening, phase: Phase, players: string[]): void {
  for (const you of players) {
    if (!cardsHeld(table, you).some((card) => card.timing[phase] === happening.moment)) continue;
    schedule<Window>(table, { kind: 'window', scope: withEvent(scopeOf(you), happening.serial), phase });
  }
}

/** The scope in which the card would be played, unless its window is shut. */
function windowFor(table: EffectTable, you: string, card: Card): Scope | undefined {
  const timing = card.timing;
  const moment = timing.when ?? timing.before;
  if (moment === undefined) return timing.during && !isDuring(table, you, timing) ? undefined : scopeOf(you);
  const window = table.state.stack.at(-1) as Window | undefined;
  const happening =
    window?.kind === 'window' && window.scope.you === you ? happeningOf(table, window.scope) : undefined;
  const open = happening && !happening.cancelled && timing[window?.phase ?? 'when'] === happening.moment;
  return window && open && concerns(timing.whose, happening.data, you) ? window.scope : undefined;
}

function whyShut(table: EffectTable, you: string, timing: Timing): string | undefined {
  const moment = timing.when ?? timing.before;
  if (moment === undefined) return whyNotDuring(table, you, timing);
  return `It waits for its moment: ${timing.when ? 'just after' : 'just before'} ${moment}.`;
}

/** The first pile from which the game's own rules let a player play it. */
function sourceOf(table: EffectTable, you: string, card: Card): string | undefined {
  const { cards } = table.scenario.vocabulary;
  for (const name of cards.pilesOf(table, you)) {
    if (has(pile(table, name), card.id) && !cards.refuse(table, you, card, name)) return name;
  }
  return undefined;
}

/** `canPlay`, with the words. */
function whyUnplayable(table: EffectTable, you: string, id: string): Refusal | undefined {
  const { program, vocabulary } = table.scenario;
  const card = program.cards.get(id);
  const held = vocabulary.cards.pilesOf(table, you).find((name) => has(pile(table, name), id));
  if (!card || held === undefined || !has(vocabulary.playing(table), you)) {
    return { why: `${titled(you)} has no ${card?.name ?? id} card to play.` };
  }
  if (!card.playable) return { why: `${card.name} is not a card that can be played.` };
  const scope = windowFor(table, you, card);
  if (scope && sourceOf(table, you, card) === undefined) return vocabulary.cards.refuse(table, you, card, held);
  const why = scope
    ? (whyUnmet(table, scope, card.timing) ??
      whyUnaffordable(table, scope, card.cost) ??
      whyUseless(table, card.effect, scope))
    : whyShut(table, you, card.timing);
  return why === undefined ? undefined : { why };
}

/** Whether a player could play a card of some sort right now. */
export function canPlayNow(table: EffectTable, player: string, fits: (card: Card) => boolean): boolean {
  return cardsHeld(table, player).some((card) => fits(card) && canPlay(table, player, card));
}

export function canPlay(table: EffectTable, player: string, card: Card): boolean {
  const scope = card.playable ? windowFor(table, player, card) : undefined;
  if (!scope || !has(table.scenario.vocabulary.playing(table), player)) return false;
  if (sourceOf(table, player, card) === undefined || !holds(table, scope, card.timing.if)) return false;
  return canAfford(table, scope, card.cost) && !isUseless(table, card.effect, scope);
}

/** Carries out a card that is in no pile, and puts it where it ends up. */
export function resolveCard(table: EffectTable, scope: Scope, card: Card): void {
  const stays = card.lasts !== undefined || card.abilities.length > 0;
  if (stays) keepInPlay(table, scope.you, card);
  else toDiscards(table, card.id);
  if (card.effect) runEffect(table, card.effect, scope);
  else if (!stays && !table.scenario.vocabulary.cards.resolve(table, card)) {
    table.events?.push({
      type: 'by-hand',
      player: scope.you,
      source: card.source(),
      text: `Resolve ${card.name} by hand: ${card.text ?? 'it has no text.'}`,
    });
  }
}

export interface Played {
  player: string;
  card: string;
  deck: string;
  scope: Scope;
}

export function resolvePlayed(table: EffectTable, { card, deck, scope }: Played): void {
  if (takeOut(pile(table, dotted('discards', deck)), card))
    resolveCard(table, scope, table.scenario.program.card(card));
}

export const play: MoveRule<EffectTable, string> = {
  description: 'Plays a card.',
  schema: Named('card', 'The id of the card.'),
  offers: (table, player) => cardsHeld(table, player).map(({ id }) => id),
  refuse: whyUnplayable,
  label: (table, _, id = '') => `Play ${table.scenario.program.card(id).name}`,
  apply(table, player, id): void {
    const card = table.scenario.program.card(id);
    const scope = windowFor(table, player, card) as Scope;
    takeOut(pile(table, sourceOf(table, player, card) as string), id);
    const rule = table.scenario.vocabulary.cards.played(table, player, card);
    table.events?.push({
      type: 'play',
      player,
      rule: card.rule ?? rule,
      source: card.source(),
      text: `${titled(player)} plays ${card.name}.`,
    });
    pay(table, scope, card.cost);
    // It waits on the discards, where it stays if it is cancelled.
    toDiscards(table, id);
    happen<Played>(table, 'played', { player, card: id, deck: card.deck, scope });
  },
};

export const playSteps: StepRules<EffectTable, Window> = {
  window: {
    decision(table, { scope, phase }): Decision | undefined {
      if (!canPlayNow(table, scope.you, (card) => card.timing[phase] !== undefined)) return undefined;
      const prompt = (): string => {
        const { moment, data } = sure(happeningOf(table, scope), 'the event');
        const { reads, description } = sure(table.scenario.vocabulary.moments[moment], 'the moment');
        return `${phase === 'before' ? 'About to happen' : 'Just now'}: ${reads?.(table, data) ?? description} Play a card?`;
      };
      return { id: 'window', players: [scope.you], prompt, decline: 'Let it pass' };
    },
  },
};
