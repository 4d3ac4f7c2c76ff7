// Which card or ability to use on one's own turn. Trials are the dearest thing that a bot does, so they are rationed.
import { clamp, isMapping } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import type { Move } from '../../../core/moves';
import { copyOf } from '../../../core/table';
import { isUsable, timely } from '../../../effects/abilities';
import type { Held } from '../../../effects/holders';
import type { Ability } from '../../../effects/language';
import { pile } from '../../../effects/piles';
import { canPlay, cardsHeld, timingOf } from '../../../effects/play';
import type { Card, Piece } from '../../../effects/program';
import { homeOf } from '../galaxy/galaxy';
import { centreShip } from '../galaxy/zones';
import { rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { drawWorth, searchesOf } from './intel';
import { bonusWorth } from './stocks';
import { terrainOf } from './terrain';
import { tryInPlace } from './trials';
import { WORTH } from './weights';
import { worth } from './worth';

/** What a seat knows of a card or an ability. */
export interface Power {
  move: Move;
  piece: Piece;
  card?: Card;
  /** It has a condition or lies on the board, so it is looked at again wherever the ship stops. */
  situational: boolean;
  /** For one that touches only the ship's own stocks: its gain on the sample table, by the state of those stocks. */
  gains?: Map<number, number>;
}

interface Choice {
  move: Move;
  gain: number;
}

/** A gain smaller than this is not worth a card. */
export const TRIFLE = 0.02;

const STOCKS = ['shields', 'weapons', 'actions', 'fuel', 'flags'].flatMap((stock) => [stock, `you.${stock}`]);
const OF_STOCKS = new Set([
  ...STOCKS,
  ...'repair reload refuel gain-fuel gain-actions modify add say choose pay if then else'.split(' '),
  ...'amount rule by to until fact is above below'.split(' '),
]);

export function touchesOnlyStocks(node: unknown): boolean {
  if (Array.isArray(node))
    return node.every((step) => (typeof step === 'string' ? OF_STOCKS.has(step) : touchesOnlyStocks(step)));
  if (!isMapping(node)) return true;
  return Object.entries(node).every(([key, value]) =>
    key === 'fact' ? STOCKS.includes(String(value)) : OF_STOCKS.has(key) && touchesOnlyStocks(value),
  );
}

function learn(almanac: Almanac, move: Move, piece: Piece, about: Ability, card?: Card): Power {
  const onBoard = piece.kind === 'tile' || piece.kind === 'token';
  const portable = card !== undefined || ['pilot', 'power'].includes(piece.kind);
  const simple =
    portable && almanac.goals.length === 0 && [about.effect, about.cost, about.if].every(touchesOnlyStocks);
  const gains = simple && almanac.sample ? new Map() : undefined;
  return { move, piece, card, situational: onBoard || about.if !== undefined, gains };
}

function ofCard(almanac: Almanac, card: Card): Power {
  let power = almanac.powers.get(card);
  if (!power) {
    const about = { effect: card.effect, cost: card.cost, if: timingOf(card).if };
    power = learn(almanac, { name: 'play', arg: card.id, by: almanac.player }, card, about, card);
    almanac.powers.set(card, power);
  }
  return power;
}

function ofAbility(almanac: Almanac, number: number): Power {
  let power = almanac.powers.get(number);
  if (!power) {
    const { program } = almanac.scenario;
    const move = { name: 'use', arg: program.title(number).id, by: almanac.player };
    power = learn(almanac, move, program.line(number).piece, program.ability(number));
    almanac.powers.set(number, power);
  }
  return power;
}

interface Stocks {
  /** How many are missing. */
  shields: number;
  weapons: number;
  /** In quarters of a tank. */
  fuel: number;
  atPump: boolean;
  stage: number;
  key: number;
}

function stocksOf(table: SpaceTable, almanac: Almanac): Stocks {
  const { player } = almanac;
  const ship = shipOf(table, player);
  const shields = clamp(rule.shields(table, player) - ship.shields, 0, 7);
  const weapons = clamp(rule.weapons(table, player) - ship.weapons, 0, 7);
  const fuel = clamp(Math.round((4 * ship.fuel) / Math.max(1, rule.fuel(table, player))), 0, 4);
  const atPump = ship.site !== null && terrainOf(table, almanac).pumps.includes(ship.site);
  const stage = Math.min(table.state.stage, 7);
  return {
    shields,
    weapons,
    fuel,
    atPump,
    stage,
    key: (((shields * 8 + weapons) * 8 + fuel) * 8 + stage) * 2 + +atPump,
  };
}

/** Never on the live table: what is kept must be the same whichever game asks first. */
function gainOnSample(almanac: Almanac, { move, piece, card }: Power, stocks: Stocks): number {
  const { player, scenario } = almanac;
  const table = copyOf(almanac.sample as SpaceTable);
  const ship = shipOf(table, player);
  const hand = card && scenario.program.decks.get(card.deck)?.hand;
  table.state.stage = Math.min(stocks.stage, almanac.lastStage);
  table.state.piles[almanac.bonus] = [];
  if (card) pile(table, dotted(player, hand ?? 'hand')).push(card.id);
  if (piece.kind === 'pilot') ship.pilot = piece.id;
  if (stocks.atPump) centreShip(table, player, homeOf(table, player));
  ship.flags = rule.flags(table, player);
  ship.shields = Math.max(0, rule.shields(table, player) - stocks.shields);
  ship.weapons = Math.max(0, rule.weapons(table, player) - stocks.weapons);
  ship.fuel = (rule.fuel(table, player) * stocks.fuel) / 4;
  const before = worth(table, almanac);
  return tryInPlace(table, almanac, move) - before + (hand === 'bonus' ? bonusWorth(1) : 0);
}

function knownGain(table: SpaceTable, almanac: Almanac, power: Power, stocks: Stocks): number {
  const gains = power.gains as Map<number, number>;
  let gain = gains.get(stocks.key);
  if (gain === undefined) {
    gain = gainOnSample(almanac, power, stocks);
    gains.set(stocks.key, gain);
  }
  const bonus = pile(table, almanac.bonus);
  if (!power.card || !bonus.includes(power.card.id)) return gain;
  const actions = rule['bonus-play-actions'](table, almanac.player)[table.state.now.bonusPlayed] ?? 0;
  return gain - (bonusWorth(bonus.length) - bonusWorth(bonus.length - 1)) - WORTH.action * actions;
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

export function bestPower(
  table: SpaceTable,
  almanac: Almanac,
  { everything, spent, doubted }: Doubts,
): Choice | undefined {
  const { player } = almanac;
  let best: Choice | undefined;
  let stocks: Stocks | undefined;
  const waiting: [Power, Held | undefined][] = [];
  const isOpen = ({ card }: Power, held?: Held): boolean =>
    card ? canPlay(table, player, card) : isUsable(table, held as Held);
  const tryLive = (power: Power, held?: Held): boolean => {
    if (!isOpen(power, held)) return false;
    const gain = liveGain(table, almanac, power);
    if (gain <= TRIFLE) spent.push(power);
    else if (gain > (best?.gain ?? 0)) best = { move: power.move, gain };
    // One that cannot be imagined, such as taking a flick back, has not had the round's trial.
    return gain > Number.NEGATIVE_INFINITY;
  };
  const weigh = (power: Power, held?: Held): void => {
    // The position before a flick is in no view, so taking one back cannot be tried.
    if (power.piece.verbs.has('take-back')) return;
    if (!(everything || power.situational || almanac.goals.length > 0) || spent.includes(power)) return;
    if (power.gains) {
      stocks ??= stocksOf(table, almanac);
      const gain = knownGain(table, almanac, power, stocks);
      if (gain > (best?.gain ?? TRIFLE) && isOpen(power, held)) best = { move: power.move, gain };
    } else if (power.situational || almanac.goals.length > 0) tryLive(power, held);
    else waiting.push([power, held]);
  };
  for (const card of cardsHeld(table, player)) {
    const { when, before, during = 'turn' } = timingOf(card);
    if (when === undefined && before === undefined && during === 'turn') weigh(ofCard(almanac, card));
  }
  for (const held of timely(table, player)) weigh(ofAbility(almanac, held.number), held);
  // Of those that need a trial on this very table, one has its turn each round, and the doubted only every other round.
  if (best) return best;
  for (let skipped = 0; skipped < waiting.length; skipped++) {
    const [power, held] = waiting[(table.state.round + skipped) % waiting.length] as [Power, Held?];
    if (doubted.includes(power) && table.state.round % 2 === 1) continue;
    const tried = tryLive(power, held);
    if (!best && !doubted.includes(power)) doubted.push(power);
    if (tried) break;
  }
  for (const [power] of waiting) spent.push(power);
  return best;
}
