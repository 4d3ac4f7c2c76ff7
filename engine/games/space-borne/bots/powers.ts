// Which card or ability to use on one's own turn. Trials are the dearest thing that a bot does, so they are rationed.

import { indexIn } from '../../../core/data';
import type { Move } from '../../../core/moves';
import { activatable, isUsable } from '../../../effects/abilities';
import type { Held } from '../../../effects/holders';
import type { Ability } from '../../../effects/language';
import { pile } from '../../../effects/piles';
import { canPlay, timingOf } from '../../../effects/play';
import type { Card, Piece } from '../../../effects/program';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { drawWorth, searchesOf } from './intel';
import { knownGain, type Supply, supplyFor } from './supplies';
import { tryInPlace } from './trials';
import { worth } from './worth';

/** What a seat knows of a card or an ability. */
export interface Power {
  move: Move;
  piece: Piece;
  card?: Card;
  /** It has a condition, lies on the board or may serve a goal, so it is looked at again wherever the ship stops. */
  situational: boolean;
  /** For one that touches only the ship's own stocks. */
  supply?: Supply;
}

interface Choice {
  move: Move;
  gain: number;
}

/** A gain smaller than this is not worth a card. */
export const TRIFLE = 0.02;

function learn(almanac: Almanac, move: Move, piece: Piece, about: Ability, card?: Card): Power | null {
  // The position before a flick is in no view, so taking one back cannot be tried.
  if ((about.during ?? 'turn') !== 'turn' || piece.verbs.has('take-back')) return null;
  const onBoard = piece.kind === 'tile' || piece.kind === 'token';
  const portable = card !== undefined || ['pilot', 'power'].includes(piece.kind);
  const chasing = almanac.goals.length > 0;
  const supply = portable && !chasing && almanac.sample ? supplyFor(almanac.scenario, about) : undefined;
  return { move, piece, card, situational: chasing || onBoard || about.if !== undefined, supply };
}

function learnCard(almanac: Almanac, id: string): Power | null {
  const card = almanac.scenario.program.card(id);
  const { when, before, during, if: condition } = timingOf(card);
  const about = { effect: card.effect, cost: card.cost, during, if: condition };
  const chosen = card.playable && when === undefined && before === undefined;
  almanac.cardPowers[id] = chosen
    ? learn(almanac, { name: 'play', arg: id, by: almanac.player }, card, about, card)
    : null;
  return almanac.cardPowers[id];
}

function learnAbility(almanac: Almanac, number: number): Power | null {
  const { program } = almanac.scenario;
  const ability = program.ability(number);
  const move = { name: 'use', arg: program.title(number).id, by: almanac.player };
  const power = ability.whose === 'other' ? null : learn(almanac, move, program.line(number).piece, ability);
  // A list with a wide gap would be kept as a slow table.
  while (almanac.abilityPowers.length < number) almanac.abilityPowers.push(undefined);
  almanac.abilityPowers[number] = power;
  return power;
}

function liveGain(table: SpaceTable, almanac: Almanac, { move }: Power): number {
  const { player } = almanac;
  const imagined = imagine(table, almanac);
  const deck = (): number => imagined.state.piles['decks.coordinates']?.length ?? 0;
  const [before, cards] = [worth(imagined, almanac), deck()];
  const gain = tryInPlace(imagined, almanac, move) - before;
  if (deck() >= cards) return gain;
  // An imagined deck has no black hole in it.
  const draw = drawWorth(table, player, almanac, searchesOf(table, player, almanac));
  return gain + (cards - deck()) * Math.min(0, draw);
}

export interface Doubts {
  /** Look at all of them, as at the start of a turn or with a dry tank, and not only the situational. */
  everything: boolean;
  /** What has been tried in vain this turn, and in this game. */
  spent: Power[];
  doubted: Power[];
}

/** One look through a seat's cards and abilities. */
class Review {
  best: Choice | undefined = undefined;
  /** Those that need a trial on this very table, and can wait for it. */
  private waiting: [Power, Held | undefined][] | undefined = undefined;

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
    private readonly doubts: Doubts,
  ) {}

  weigh(power: Power, held: Held | undefined): void {
    const { table, almanac } = this;
    if (this.doubts.spent.includes(power)) return;
    if (power.supply) {
      const gain = knownGain(table, almanac, power, power.supply);
      if (gain > (this.best?.gain ?? TRIFLE) && this.isOpen(power, held)) this.best = { move: power.move, gain };
    } else if (power.situational) this.tryLive(power, held);
    else if (!this.waiting?.some(([other]) => other === power)) this.waiting = [...(this.waiting ?? []), [power, held]];
  }

  /** One has its turn each round, and the doubted only every other round. */
  tryWaiting(): void {
    const { waiting } = this;
    if (this.best || !waiting) return;
    const { spent, doubted } = this.doubts;
    const { round } = this.table.state;
    for (let skipped = 0; skipped < waiting.length; skipped++) {
      const [power, held] = waiting[(round + skipped) % waiting.length] as [Power, Held?];
      if (doubted.includes(power) && round % 2 === 1) continue;
      const tried = this.tryLive(power, held);
      if (!this.best && !doubted.includes(power)) doubted.push(power);
      if (tried) break;
    }
    for (const [power] of waiting) spent.push(power);
  }

  private isOpen({ card }: Power, held: Held | undefined): boolean {
    return card ? canPlay(this.table, this.almanac.player, card) : isUsable(this.table, held as Held);
  }

  private tryLive(power: Power, held: Held | undefined): boolean {
    if (!this.isOpen(power, held)) return false;
    const gain = liveGain(this.table, this.almanac, power);
    if (gain <= TRIFLE) this.doubts.spent.push(power);
    else if (gain > (this.best?.gain ?? 0)) this.best = { move: power.move, gain };
    // One that cannot be imagined has not had the round's trial.
    return gain > Number.NEGATIVE_INFINITY;
  }
}

export function bestPower(table: SpaceTable, almanac: Almanac, doubts: Doubts): Choice | undefined {
  const { player, cardPowers, abilityPowers } = almanac;
  const { everything } = doubts;
  const review = new Review(table, almanac, doubts);
  for (const name of table.scenario.vocabulary.cards.pilesOf(table, player)) {
    const cards = pile(table, name);
    for (let at = 0; at < cards.length; at++) {
      const id = cards[at] as string;
      const known = cardPowers[id];
      const power = known === undefined ? learnCard(almanac, id) : known;
      if (power && (everything || power.situational) && indexIn(cards, id) === at) review.weigh(power, undefined);
    }
  }
  for (const held of activatable(table, player)) {
    const known = abilityPowers[held.number];
    const power = known === undefined ? learnAbility(almanac, held.number) : known;
    if (power && (everything || power.situational)) review.weigh(power, held);
  }
  review.tryWaiting();
  return review.best;
}
