// Cards, abilities and tokens that touch only a ship's own stocks. Each is tried once for each state of those that matter to it.

import { clamp, has, isMapping } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { copyOf } from '../../../core/table';
import type { Ability } from '../../../effects/language';
import { pile } from '../../../effects/piles';
import type { Card, Piece } from '../../../effects/program';
import { homeOf } from '../galaxy/galaxy';
import { centreShip } from '../galaxy/zones';
import { rule, type SpaceScenario, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { bonusWorth } from './stocks';
import { terrainOf } from './terrain';
import { WORTH } from './weights';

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

/** Which stocks play a part in an effect, and its gains on the sample table by the state of those. */
export interface Supply {
  piece: Piece;
  /** What it gains on a copy of the sample table. */
  trial(sample: SpaceTable): number;
  shields: boolean;
  weapons: boolean;
  fuel: boolean;
  gains: Map<number, number>;
}

/** Whether other content answers what such a card or ability does. That could bring any stock into it. */
export function isAnswered({ program, vocabulary }: SpaceScenario): boolean {
  return ['played', 'repair', 'reload', 'refuel'].some((moment) => {
    const { before, when, goals } = program.topics.moment(moment, vocabulary);
    return before.heard || when.heard || goals.length > 0;
  });
}

/** The stocks that matter to any such card or ability: those that goals and modifiers go by, or else all. */
const broughtIn = oncePer((scenario: SpaceScenario): string[] => {
  if (isAnswered(scenario)) return STOCKS;
  const { program } = scenario;
  const modifiers = program.abilities.map((number) => program.ability(number)).filter(({ modify }) => modify);
  const words = JSON.stringify([
    program.goals.map((goal) => goal.if),
    modifiers.map((each) => [each.if, each.modify?.by]),
  ]);
  return STOCKS.filter((stock) => words.includes(stock));
});

export function supplyFor(
  scenario: SpaceScenario,
  piece: Piece,
  { effect, cost, if: condition }: Ability,
  trial: Supply['trial'],
): Supply | undefined {
  const parts = [effect, cost, condition];
  if (!parts.every(touchesOnlyStocks)) return undefined;
  const words = JSON.stringify([parts, broughtIn(scenario)]);
  return {
    piece,
    trial,
    shields: /shields|repair/.test(words),
    weapons: /weapons|reload/.test(words),
    fuel: /fuel|reserve|seconds/.test(words),
    gains: new Map(),
  };
}

export interface Stocks {
  /** How many are missing. */
  shields: number;
  weapons: number;
  /** In quarters of a tank. */
  fuel: number;
  atPump: boolean;
  stage: number;
}

export function isAtPump(table: SpaceTable, almanac: Almanac): boolean {
  const { site } = shipOf(table, almanac.player);
  return site !== null && terrainOf(table, almanac).spotAt(site).refuels;
}

export function stocksOf(table: SpaceTable, almanac: Almanac, atPump: boolean): Stocks {
  const { player } = almanac;
  const ship = shipOf(table, player);
  return {
    shields: clamp(rule.shields(table, player) - ship.shields, 0, 7),
    weapons: clamp(rule.weapons(table, player) - ship.weapons, 0, 7),
    fuel: clamp(Math.round((4 * ship.fuel) / Math.max(1, rule.fuel(table, player))), 0, 4),
    atPump,
    stage: Math.min(table.state.stage, 7),
  };
}

/** One that plays no part is always given the same amount. */
function stocksFor(named: Supply, { shields, weapons, fuel, atPump, stage }: Stocks): Stocks {
  return {
    shields: named.shields ? shields : 1,
    weapons: named.weapons ? weapons : 1,
    fuel: named.fuel ? fuel : 2,
    atPump: named.fuel && atPump,
    stage,
  };
}

function keyOf({ shields, weapons, fuel, stage, atPump }: Stocks): number {
  return (((shields * 8 + weapons) * 8 + fuel) * 8 + stage) * 2 + Number(atPump);
}

function sampleWith(almanac: Almanac, { kind, id }: Piece, stocks: Stocks): SpaceTable {
  const { player } = almanac;
  const table = copyOf(almanac.sample as SpaceTable);
  const ship = shipOf(table, player);
  table.state.stage = Math.min(stocks.stage, almanac.lastStage);
  table.state.piles[almanac.bonus] = [];
  if (kind === 'pilot') ship.pilot = id;
  if (stocks.atPump) centreShip(table, player, homeOf(table, player));
  ship.flags = rule.flags(table, player);
  ship.shields = Math.max(0, rule.shields(table, player) - stocks.shields);
  ship.weapons = Math.max(0, rule.weapons(table, player) - stocks.weapons);
  ship.fuel = (rule.fuel(table, player) * stocks.fuel) / 4;
  return table;
}

/** Never on the live table: what is kept must be the same whichever game asks first. */
export function knownGain(almanac: Almanac, supply: Supply, stocks: Stocks): number {
  const key = keyOf(stocksFor(supply, stocks));
  const known = supply.gains.get(key);
  if (known !== undefined) return known;
  const gain = supply.trial(sampleWith(almanac, supply.piece, stocksFor(supply, stocks)));
  supply.gains.set(key, gain);
  return gain;
}

/** What a known gain leaves out: a bonus card's place in the hand, and the action that it may take. */
export function priceOfPlaying(table: SpaceTable, almanac: Almanac, { id }: Card): number {
  const bonus = pile(table, almanac.bonus);
  if (!has(bonus, id)) return 0;
  const actions = rule['bonus-play-actions'](table, almanac.player)[table.state.now.bonusPlayed] ?? 0;
  return bonusWorth(bonus.length) - bonusWorth(bonus.length - 1) + WORTH.action * actions;
}
