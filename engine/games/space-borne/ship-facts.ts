// The facts that each colour has.

import { distinct, type Json, takeOut } from '../../core/data';
import { count, type FactType, idOf, idsOf } from '../../core/fact-types';
import { type FactFamily, fieldFact } from '../../core/facts';
import { PlayError } from '../../core/source';
import { pileFact } from '../../effects/facts';
import { cannotBeServed } from './actions';
import { isFound, planetUnder } from './crystals';
import { commandedBy, controllerOf, flagsOn, scoringFlags, setFlags, spareFlags } from './flags';
import { endFlight, inFlight } from './flight/flight';
import { hindrance } from './flight/hands';
import { exists, homeOf, landedOn } from './galaxy/galaxy';
import type { Place } from './galaxy/hex';
import { centreShip } from './galaxy/zones';
import { type Ship, type SpaceTable, shipOf } from './state';

export type Family = FactFamily<SpaceTable>;

export const FLAG: FactType = { kind: 'flag' };
const SECONDS: FactType = { kind: 'number', min: 0, max: 3600, whole: false };

export function existing(table: SpaceTable, place: Json): Place {
  if (typeof place === 'number' && exists(table, place)) return place;
  throw new PlayError(`There is no tile at ${place} any more. Choose a place that the black hole has not taken.`);
}

/** Each crystal exists once, so putting it in one list takes it out of the others. */
export function gatherCrystals({ state }: SpaceTable, crystals: Json): string[] {
  const lists = [state.delivered, state.dropped, ...Object.values(state.ships).map(({ carrying }) => carrying)];
  for (const list of lists) for (const crystal of crystals as string[]) takeOut(list, crystal);
  return distinct(crystals as string[]);
}

function field(name: string, description: string, type: FactType, key: keyof Ship): Family {
  return fieldFact(name, description, type, shipOf, key);
}

/** `set` may take its value as whatever type the fact has, since that has been checked. */
export function fact(
  name: string,
  description: string,
  type: FactType,
  get: Family['get'],
  set?: (table: SpaceTable, value: never, ...ids: string[]) => void,
): Family {
  return { name, description, type, get, set };
}

function usableCrystals(table: SpaceTable, player: string): number {
  return commandedBy(table, player).reduce((total, owner) => total + shipOf(table, owner).magicCrystals, 0);
}

export const shipFacts: Family[] = [
  fact(
    'PLAYER.at',
    'The tile under the ship. Setting it centres the ship, landed if on a body.',
    idOf('place'),
    (table, player) => shipOf(table, player).at,
    (table, place: Json, player) => {
      centreShip(table, player, existing(table, place));
      if (landedOn(table, player)) endFlight(table, player);
    },
  ),
  field('PLAYER.shields', 'Shields left.', count(99), 'shields'),
  field('PLAYER.weapons', 'Weapons left.', count(99), 'weapons'),
  field('PLAYER.pilots', 'Pilots (lives) left. With none the player is out.', count(99), 'pilots'),
  field('PLAYER.fuel', 'Seconds in the main tank.', SECONDS, 'fuel'),
  field('PLAYER.reserve', 'Seconds in the reserve.', SECONDS, 'reserve'),
  field('PLAYER.reserve-open', 'Whether the reserve has been opened this turn.', FLAG, 'reserveOpen'),
  field('PLAYER.actions', 'Actions left.', count(), 'actions'),
  field('PLAYER.recons', 'Recons this turn.', count(99), 'recons'),
  field('PLAYER.strikes', 'Strikes in a row.', count(), 'strikes'),
  pileFact('PLAYER.hand', 'Coordinate and event cards held.', false),
  pileFact('PLAYER.bonus', 'Bonus cards held.', false),
  field('PLAYER.magic-crystals', 'Magic crystals held.', count(99), 'magicCrystals'),
  fact(
    'PLAYER.usable-magic-crystals',
    'Magic crystals that the player may spend: in semi-coop, those of the planets they control.',
    count(99),
    usableCrystals,
    (table, wanted: number, player) => {
      let change = wanted - usableCrystals(table, player);
      for (const ship of commandedBy(table, player).map((owner) => shipOf(table, owner))) {
        const moved = Math.max(change, -ship.magicCrystals);
        ship.magicCrystals += moved;
        change -= moved;
      }
    },
  ),
  fact(
    'PLAYER.carrying',
    'The crystals aboard.',
    idsOf('colour'),
    (table, player) => shipOf(table, player).carrying,
    (table, crystals: Json, player) => {
      shipOf(table, player).carrying = gatherCrystals(table, crystals);
    },
  ),
  fact(
    'PLAYER.flags',
    'Flags that score. In semi-coop, setting it changes those at home.',
    count(99),
    scoringFlags,
    (table, wanted: number, player) => {
      if (table.scenario.variant === 'semi-coop') {
        const home = flagsOn(table, player);
        setFlags(table, player, player, Math.max(0, (home[player] ?? 0) + wanted - scoringFlags(table, player)));
      } else shipOf(table, player).flags = wanted;
    },
  ),
  fact('PLAYER.spare-flags', 'Flags left in the supply.', count(), spareFlags),
  field('PLAYER.pilot', 'The pilot card.', idOf('pilot', true), 'pilot'),
  fact(
    'PLAYER.stickers',
    'Stickers from earlier games.',
    idsOf('sticker'),
    ({ scenario }, player) => scenario.seats.find(({ color }) => color === player)?.stickers ?? [],
  ),
  field('PLAYER.skips-turn', 'Whether the next turn is forfeit.', FLAG, 'skips'),
  fact('PLAYER.home', 'The place of the home planet.', idOf('place'), homeOf),
  fact('PLAYER.landed', 'Whether the ship has landed.', FLAG, (table, player) => landedOn(table, player) !== undefined),
  fact('PLAYER.flying', 'Whether the ship is in flight.', FLAG, inFlight),
  fact(
    'PLAYER.can-refuel',
    'Whether the ship has landed where it could refuel.',
    FLAG,
    (table, player) => !cannotBeServed(table, player, 'refuel'),
  ),
  fact(
    'PLAYER.crystal-here',
    'Whether the ship has landed on a planet whose crystal is still to be found.',
    FLAG,
    (table, player) => {
      const planet = planetUnder(table, player);
      return planet !== undefined && !isFound(table, planet);
    },
  ),
  fact(
    'PLAYER.handicap',
    'How the next flick must be made, or `none`.',
    { kind: 'text' },
    (table, player) => hindrance(table, player).handicap,
  ),
  fact(
    'PLAYER.blind',
    'Whether the next flick is made blind.',
    FLAG,
    (table, player) => hindrance(table, player).blind,
  ),
  fact(
    'PLAYER.controller',
    "Semi-coop: who controls this player's planet, or `none`.",
    idOf('player', true),
    (table, player) => controllerOf(table, player) ?? 'none',
  ),
];
