// Which card or ability to use on one's own turn. Trials are the dearest thing that a bot does, so they are rationed.

import { indexIn } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import type { Move } from '../../../core/moves';
import { activatable, isUsable } from '../../../effects/abilities';
import type { Held } from '../../../effects/holders';
import type { Ability } from '../../../effects/language';
import { pile } from '../../../effects/piles';
import { canPlay } from '../../../effects/play';
import type { Card, Piece } from '../../../effects/program';
import { isBoardPiece } from '../../../effects/topics';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { drawWorth, searchesOf } from './intel';
import { bonusWorth } from './stocks';
import { isAtPump, knownGain, priceOfPlaying, type Stocks, type Supply, stocksOf, supplyFor } from './supplies';
import { TRIFLE, type Tried, tryPower } from './trials';

/** What a seat knows of a card or an ability. */
export interface Power {
  move: Move;
  piece: Piece;
  card?: Card;
  /** It has a condition, lies on the board or may serve a goal, so it is looked at again wherever the ship stops. */
  situational: boolean;
  /** For one that touches only the ship's own stocks. */
  supply?: Supply;
  /** The first step of its effect, unless content could come between that and playing it. */
  opening?: number;
}

interface Choice extends Tried {
  power: Power;
}

/** `priceOfPlaying` counts a bonus card's place in the hand. */
function sampleGain(sample: SpaceTable, almanac: Almanac, move: Move, card: Card | undefined): number {
  const hand = card && almanac.scenario.program.decks.get(card.deck)?.hand;
  if (card) pile(sample, dotted(almanac.player, hand ?? 'hand')).push(card.id);
  return tryPower(sample, almanac, move).gain + (hand === 'bonus' ? bonusWorth(1) : 0);
}

function learn(almanac: Almanac, move: Move, piece: Piece, about: Ability, card?: Card): Power | null {
  // The position before a flick is in no view, so taking one back cannot be tried.
  if ((about.during ?? 'turn') !== 'turn' || piece.verbs.has('take-back')) return null;
  const portable = card !== undefined || ['pilot', 'power'].includes(piece.kind);
  const { program, vocabulary } = almanac.scenario;
  const interrupted = card !== undefined && program.topics.moment('played', vocabulary).before.heard;
  const opening = interrupted ? undefined : program.firstOf(about.effect);
  const chasing = almanac.levers.pieces.has(piece);
  const trial = (sample: SpaceTable): number => sampleGain(sample, almanac, move, card);
  const supply = portable && !chasing && almanac.sample ? supplyFor(almanac.scenario, piece, about, trial) : undefined;
  return {
    move,
    piece,
    card,
    situational: chasing || isBoardPiece(piece) || about.if !== undefined,
    supply,
    opening,
  };
}

function learnCard(almanac: Almanac, id: string): Power | null {
  const card = almanac.scenario.program.card(id);
  const { when, before, during, if: condition } = card.timing;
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

function liveGain(table: SpaceTable, almanac: Almanac, { move, opening }: Power): Tried {
  const { player } = almanac;
  const imagined = imagine(table, almanac);
  const deck = (): number => imagined.state.piles['decks.coordinates']?.length ?? 0;
  const cards = deck();
  const tried = tryPower(imagined, almanac, move, opening);
  if (deck() >= cards) return tried;
  // An imagined deck has no black hole in it.
  const draw = drawWorth(table, player, almanac, searchesOf(table, player, almanac));
  return { gain: tried.gain + (cards - deck()) * Math.min(0, draw), foreseen: tried.foreseen };
}

export interface Doubts {
  /** Look at all of them, as at the start of a turn or with a dry tank, and not only the situational. */
  everything: boolean;
  /** What has been tried in vain this turn, and in this game. */
  spent: Power[];
  doubted: Power[];
}

/** A card, or an ability with its holder. */
interface Candidate {
  power: Power;
  held: Held | undefined;
}

/** Whether using one may rule out the other, or make it dearer. */
function areRivals(one: Power, other: Power): boolean {
  return one.piece === other.piece || (one.card !== undefined && other.card !== undefined);
}

/** One look through a seat's cards and abilities. */
class Review {
  best: Choice | undefined = undefined;
  /** Those that need a trial on this very table. */
  private readonly live: Candidate[] = [];
  private stocks: Stocks | undefined = undefined;

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
    private readonly doubts: Doubts,
  ) {}

  weigh(power: Power, held: Held | undefined): void {
    const { table, almanac } = this;
    if (power.supply) {
      this.stocks ??= stocksOf(table, almanac, isAtPump(table, almanac));
      const least = this.best?.gain ?? TRIFLE;
      const known = knownGain(almanac, power.supply, this.stocks);
      if (known <= least) return;
      const gain = known - (power.card ? priceOfPlaying(table, almanac, power.card) : 0);
      if (gain > least && this.isOpen(power, held)) this.best = { gain, foreseen: undefined, power };
    } else if (!this.doubts.spent.includes(power)) this.live.push({ power, held });
  }

  /** One that is no rival to the best so far can wait until that has been used. */
  trySituational(): void {
    const leader = this.best?.power;
    for (const { power, held } of this.live) {
      if (power.situational && (!leader || areRivals(power, leader))) this.tryLive(power, held);
    }
  }

  /** Of the others, one has its turn each round, and the doubted only every other round. */
  tryWaiting(): void {
    if (this.best || this.live.length === 0) return;
    const waiting = this.live.filter(({ power }) => !power.situational);
    const { spent, doubted } = this.doubts;
    const { round } = this.table.state;
    for (let skipped = 0; skipped < waiting.length; skipped++) {
      const { power, held } = waiting[(round + skipped) % waiting.length] as Candidate;
      if (doubted.includes(power) && round % 2 === 1) continue;
      const tried = this.tryLive(power, held);
      if (!this.best && !doubted.includes(power)) doubted.push(power);
      if (tried) break;
    }
    for (const { power } of waiting) spent.push(power);
  }

  private isOpen({ card }: Power, held: Held | undefined): boolean {
    return card ? canPlay(this.table, this.almanac.player, card) : isUsable(this.table, held as Held);
  }

  private tryLive(power: Power, held: Held | undefined): boolean {
    if (!this.isOpen(power, held)) return false;
    const { gain, foreseen } = liveGain(this.table, this.almanac, power);
    if (gain <= TRIFLE) this.doubts.spent.push(power);
    else if (gain > (this.best?.gain ?? 0)) this.best = { gain, foreseen, power };
    // One that cannot be imagined has not had the round's trial.
    return gain > Number.NEGATIVE_INFINITY;
  }
}

function weighHands(table: SpaceTable, almanac: Almanac, everything: boolean, review: Review): void {
  for (const name of table.scenario.vocabulary.cards.pilesOf(table, almanac.player)) {
    const cards = pile(table, name);
    for (let at = 0; at < cards.length; at++) {
      const id = cards[at] as string;
      const known = almanac.cardPowers[id];
      const power = known === undefined ? learnCard(almanac, id) : known;
      if (power && (everything || power.situational) && indexIn(cards, id) === at) review.weigh(power, undefined);
    }
  }
}

export function bestPower(table: SpaceTable, almanac: Almanac, doubts: Doubts): Choice | undefined {
  const { everything } = doubts;
  const review = new Review(table, almanac, doubts);
  weighHands(table, almanac, everything, review);
  for (const held of activatable(table, almanac.player)) {
    const known = almanac.abilityPowers[held.number];
    const power = known === undefined ? learnAbility(almanac, held.number) : known;
    if (power && (everything || power.situational)) review.weigh(power, held);
  }
  review.trySituational();
  review.tryWaiting();
  return review.best;
}
