// What a visit to a tile or a token is worth, by trying it.

import { same } from '../../../core/data';
import { copyOf } from '../../../core/table';
import { activatable, isUsable, scheduleTrigger } from '../../../effects/abilities';
import type { EffectStep } from '../../../effects/language';
import { happen } from '../../../effects/moments';
import type { Piece, Program } from '../../../effects/program';
import { scopeOf } from '../../../effects/scope';
import { needsNoEvent } from '../../../lab/bots/naming';
import { landedOn } from '../galaxy/galaxy';
import { isAmong, type Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { isAnswered, knownGain, type Supply, stocksOf, supplyFor } from './supplies';
import type { Spot } from './terrain';
import { gainOf, tryPower } from './trials';

/** Every plan tries every piece that may reward a visit, so each trial is kept small. */
const VISIT_ENDINGS = 12;

export function meeting(player: string, moment: string, at: Place, { id }: Piece): (table: SpaceTable) => void {
  return (table) => happen(table, moment, { player, at, body: id, zone: 'main' });
}

/** No flick is made, so the piece's own answers to `rest` are set off one by one. */
export function restOn(table: SpaceTable, player: string, at: Place, piece: Piece): void {
  const { program } = table.scenario;
  meeting(player, 'rest-here', at, piece)(table);
  for (const number of piece.abilities) {
    const ability = program.ability(number);
    if (ability.when !== 'rest' || !needsNoEvent(ability)) continue;
    scheduleTrigger(table, number, scopeOf(player, at));
  }
}

function hears(program: Program, { abilities }: Piece, moment: string): boolean {
  return abilities.some((number) => program.ability(number).when === moment);
}

/** Whether a ship that comes to it could be the better for it. */
export function mayReward(program: Program, piece: Piece): boolean {
  return ['rest', 'rest-here', 'land', 'activated'].some((when) => hears(program, piece, when));
}

/** Whether the sample table may have hidden what it does. */
export function hasCondition(program: Program, { abilities, verbs }: Piece): boolean {
  return verbs.has('if') || abilities.some((number) => program.ability(number).if);
}

/** Puts a tile or a token where the ship is. */
export function layUnder(table: SpaceTable, player: string, { kind, id }: Piece): SpaceTable {
  const { state } = table;
  const { at } = shipOf(table, player);
  if (kind === 'token') state.tokens[id] = [...(state.tokens[id] ?? []), at];
  else state.tiles = { ...state.tiles, [at]: id };
  centreShip(table, player, at);
  return table;
}

const RESTOCKING = ['repair', 'reload', 'refuel', 'gain-fuel', 'say'];

function restocks(step: EffectStep): boolean {
  if (typeof step === 'string') return RESTOCKING.includes(step);
  return Object.entries(step).every(([verb, arg]) => RESTOCKING.includes(verb) && typeof arg !== 'object');
}

/** For a token that restocks any ship that rests on it, by plain amounts and at no price, and is perhaps used up. */
export function depotIn(almanac: Almanac, piece: Piece): Supply | undefined {
  const { scenario, levers, player } = almanac;
  const { kind, id, abilities } = piece;
  const [number, other] = abilities;
  const { program, vocabulary } = scenario;
  if (kind !== 'token' || number === undefined || other !== undefined || levers.pieces.has(piece)) return undefined;
  const { before, when } = program.topics.moment('rest-here', vocabulary);
  if (before.heard || when.offBoard || isAnswered(scenario)) return undefined;
  const { when: moment, if: condition, cost, uses, effect = [] } = program.ability(number);
  const gifts = effect.filter((step) => !same(step, { remove: { token: id } }));
  if (moment !== 'rest-here' || condition || cost || uses || !gifts.every(restocks)) return undefined;
  return supplyFor(scenario, piece, { effect: gifts }, (sample) =>
    arrivalGain(layUnder(sample, player, piece), almanac, piece),
  );
}

/** For a ship that has just come to lie on the piece. */
export function arrivalGain(table: SpaceTable, almanac: Almanac, piece: Piece, endings?: number): number {
  const { player } = almanac;
  const { at } = shipOf(table, player);
  const lands = hears(table.scenario.program, piece, 'land') && landedOn(table, player) !== undefined;
  return gainOf(
    table,
    almanac,
    (tried) => {
      if (lands) happen(tried, 'land', { player, at });
      restOn(tried, player, at, piece);
    },
    endings,
  );
}

/** Of the best ability that the piece lets a ship use. */
function useGain(table: SpaceTable, almanac: Almanac, piece: Piece): number {
  const { player } = almanac;
  const { program } = table.scenario;
  let best = 0;
  for (const held of activatable(table, player)) {
    if (!piece.abilities.includes(held.number) || !isUsable(table, held)) continue;
    const { gain } = tryPower(copyOf(table), almanac, { name: 'use', arg: program.title(held.number).id, by: player });
    // Content that fails is played where it is met, but is no reason to fly there.
    if (Number.isFinite(gain)) best = Math.max(best, gain);
  }
  return best;
}

/** For the ship as it is now: a dock is nothing to one with full shields, nor a shop to one that cannot pay. */
function visitGain(table: SpaceTable, almanac: Almanac, piece: Piece, { place: at, refuels }: Spot): number {
  const depot = almanac.depots.get(piece);
  if (depot) return knownGain(almanac, depot, stocksOf(table, almanac, refuels));
  const imagined = imagine(table, almanac);
  const ship = shipOf(imagined, almanac.player);
  centreShip(imagined, almanac.player, at);
  if (!imagined.state.now.flying) ship.actions = Math.max(0, ship.actions - 1);
  const gain = arrivalGain(imagined, almanac, piece, VISIT_ENDINGS) + useGain(imagined, almanac, piece);
  // No plan goes on from where a warp leads.
  return piece.verbs.has('warp') ? Math.min(0, gain) : gain;
}

/** What it is worth to come to rest on each place, in one position. */
export class Rests {
  /** One trial stands for every copy of a piece. */
  visits: Map<Piece, number> | undefined = undefined;

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
  ) {}

  worthAt(spot: Spot): number {
    const { place, tile, restWorth, attracts } = spot;
    const { table, almanac } = this;
    let total = attracts ? this.visitWorth(tile, spot) : restWorth;
    const { tokens } = table.state;
    for (const id in tokens) {
      if (!isAmong(tokens[id] as Place[], place)) continue;
      const token = table.scenario.program.tokens.get(id) as Piece;
      total += almanac.attractions.has(token) ? this.visitWorth(token, spot) : (almanac.restWorth.get(token) ?? 0);
    }
    return total;
  }

  private visitWorth(piece: Piece, spot: Spot): number {
    this.visits ??= new Map();
    const worth = this.visits.get(piece) ?? visitGain(this.table, this.almanac, piece, spot);
    this.visits.set(piece, worth);
    return worth;
  }
}
