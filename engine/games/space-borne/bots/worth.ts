// What a position is worth to one seat. It reads every hand, so it is only ever given an imagined table.

import { clamp } from '../../../core/data';
import { pile } from '../../../effects/piles';
import type { Card } from '../../../effects/program';
import type { Lasting } from '../../../effects/vocabulary';
import { counterWorth } from '../../../lab/bots/counter-worth';
import { progress } from '../../../lab/bots/goals';
import { isForGood } from '../../../lab/bots/leaning';
import { incomeOf } from '../../../lab/bots/recurring';
import { serves } from '../actions';
import type { Mission } from '../battle/mission';
import { legEnds } from '../family';
import { scoringFlags } from '../flags';
import { exists, landedOn } from '../galaxy/galaxy';
import { distance, type Place } from '../galaxy/hex';
import { isFullGame, rule, type SpaceTable, shipOf } from '../state';
import { type Almanac, ANY_COLOUR, BONUS_CARD, EVENT_CARD } from './almanac';
import { heldWorth, type Search, searchesOf } from './intel';
import { landmarksOf } from './landmarks';
import { failChance, flicksIn } from './lane';
import { settingWorth } from './setting-worth';
import { bonusWorth, flagWorth, missionHarm, shieldsWorth, shortageAway, weaponsWorth } from './stocks';
import { nextBaseHarm, Threats } from './threats';
import { LONG_TURNS, TOKEN_SHARE, WORTH } from './weights';

/** Where a ship most wants to be. */
export function objectiveOf(table: SpaceTable, player: string, searches: Search[]): Place | undefined {
  const { voyage } = table.state.now;
  if (!isFullGame(table)) return voyage && table.state.turn === player ? legEnds(table, player, voyage)[0] : undefined;
  if (shipOf(table, player).carrying.length > 0) return landmarksOf(table).secret;
  for (const { collector, planet } of searches) if (collector === player) return planet;
  return undefined;
}

function shipWorth(table: SpaceTable, almanac: Almanac, player: string, searches: Search[]): number {
  const ship = shipOf(table, player);
  if (ship.pilots === 0) return -WORTH.pilot;
  const flicks = flicksIn(table, player, ship.fuel);
  const body = landedOn(table, player);
  const served = !isFullGame(table) || (body && serves(rule['refuel-at'](table, player), body, player));
  const objective = objectiveOf(table, player, searches);
  let away = 0;
  if (objective !== undefined && ship.site !== objective) {
    away = WORTH.action + WORTH.flick * 0.5 * distance(ship.at, objective);
  }
  return (
    shieldsWorth(ship.shields) +
    weaponsWorth(ship.weapons) +
    WORTH.pilot * ship.pilots +
    WORTH.magicCrystal * ship.magicCrystals +
    WORTH.action * (ship.actions - (ship.skips ? 4 : 0)) +
    WORTH.recon * 0.5 * ship.recons +
    WORTH.flick * (flicks + 0.5 * flicksIn(table, player, ship.reserve)) -
    (served ? 0 : shortageAway(almanac, flicksIn(table, player, ship.fuel + ship.reserve))) -
    away
  );
}

function cardsWorth(table: SpaceTable, almanac: Almanac, searches: Search[]): number {
  const { players } = table.scenario;
  let total = 0;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as string;
    const needed = player === almanac.player ? rule['crystal-cards'](table, player) : Number.POSITIVE_INFINITY;
    let bonus = 0;
    for (const hand of almanac.piles[seat] ?? []) {
      for (const id of pile(table, hand)) {
        const traits = almanac.traitsOf(id);
        if (traits & ANY_COLOUR) total += heldWorth(traits & ANY_COLOUR, player, searches, needed);
        if (traits & EVENT_CARD) total += WORTH.eventCard;
        else if (traits & BONUS_CARD) bonus++;
      }
    }
    total += bonusWorth(bonus);
  }
  return total;
}

/** Of the abilities that were tried on the sample table. Undefined if none showed anything there. */
function recurringWorth({ recurring }: Almanac, lasting: Lasting): number | undefined {
  const income = incomeOf(recurring, lasting.abilities);
  if (income === undefined) return undefined;
  const turns = isForGood(lasting) ? LONG_TURNS / 2 : 1;
  // One that ended the sample's game must not outweigh ending this one.
  return clamp(turns * income, -WORTH.goal, WORTH.goal);
}

/** A trial cannot see what a lasting ability will do, so it goes by where it came from. */
function lastingWorth(table: SpaceTable, player: string, lasting: Lasting): number {
  const { modify, cause, card, abilities } = lasting;
  const { program } = table.scenario;
  const source = card ? program.card(card) : cause === undefined ? undefined : program.line(cause).piece;
  const forced =
    (source as { type?: string } | undefined)?.type === 'hazard' ||
    (source?.kind === 'card' && ((source as Card).deck === 'pirates' || (source as Card).timing.when === 'drawn'));
  const unseen = forced ? -2 * WORTH.ability : WORTH.ability;
  if (!modify) return abilities.length > 0 ? unseen : 0;
  return settingWorth(table, player, lasting, Math.abs(unseen)) ?? unseen;
}

/** Few trials change what lasts, so the last sum mostly holds. */
function allLastingWorth(table: SpaceTable, almanac: Almanac): number {
  const { lasting: all } = table.state;
  const known = almanac.lasting;
  if (known?.all === all) return known.worth;
  let worth = 0;
  for (const lasting of all) {
    const tried = almanac.recurring.size > 0 ? recurringWorth(almanac, lasting) : undefined;
    worth += tried ?? lastingWorth(table, almanac.player, lasting);
  }
  // What it is to set a setting depends on what else changes that, and so on the whole table.
  almanac.lasting = all.some(({ modify }) => modify?.to !== undefined) ? undefined : { all, worth };
  return worth;
}

function secondsFor(table: SpaceTable, { player, purple, seconds }: Mission): number {
  const { fuel, reserve, reserveOpen } = shipOf(table, player);
  return purple ? 0 : (seconds ?? fuel + (reserveOpen ? reserve : 0));
}

export function winChance(table: SpaceTable, { hits }: Almanac, mission: Mission): number {
  return 1 - failChance(hits[mission.target], flicksIn(table, mission.player, secondsFor(table, mission)));
}

function missionsWorth(table: SpaceTable, { hits }: Almanac): number {
  let total = 0;
  for (const step of table.state.stack as Mission[]) {
    if (step.kind !== 'mission' || step.result) continue;
    total -= missionHarm(table, step.player, hits[step.target], secondsFor(table, step));
    if (step.enemy === 'base') total += 0.8 * nextBaseHarm(table.state.bases.length - 1);
  }
  return total;
}

function piecesWorth(table: SpaceTable, almanac: Almanac): number {
  const { state, scenario } = table;
  let total = allLastingWorth(table, almanac);
  for (const counter of almanac.counters) total += counterWorth(table, almanac.player, counter);
  for (const token of scenario.program.tokens.values()) {
    const placed = state.tokens[token.id]?.filter((place) => exists(table, place as Place)).length ?? 0;
    if (placed === 0 || token.abilities.length === 0) continue;
    const rest = almanac.restWorth.get(token);
    const each = rest === undefined ? WORTH.ability : TOKEN_SHARE * rest;
    // What a token does for a goal is counted when it is taken, or none would be worth taking.
    total += placed * (almanac.levers.pieces.has(token) ? Math.min(each, WORTH.ability) : each);
  }
  return total;
}

export function worth(table: SpaceTable, almanac: Almanac): number {
  const { state, scenario } = table;
  const { player, goals } = almanac;
  const searches = searchesOf(table, player, almanac);
  const crystal = WORTH.found + WORTH.cardHome * scenario.printed['crystal-cards'];
  let total =
    cardsWorth(table, almanac, searches) +
    piecesWorth(table, almanac) +
    missionsWorth(table, almanac) -
    new Threats(table).total() -
    crystal * searches.length +
    WORTH.delivered * (state.delivered.length - 0.5 * state.dropped.length) -
    WORTH.stage * state.stage +
    flagWorth(table) * scoringFlags(table, player);
  for (const each of scenario.players) total += shipWorth(table, almanac, each, searches);
  if (goals.length > 0) total += WORTH.goal * progress(table, player, goals);
  if (state.outcome === 'playing') return total;
  return total + (state.winners.includes(player) ? WORTH.game : -WORTH.game);
}
