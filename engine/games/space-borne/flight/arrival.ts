// What follows when a ship comes to rest, falls or warps.

import { count, idOf } from '../../../core/fact-types';
import type { Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { counted, titled } from '../../../core/words';
import { happen, isUnheard } from '../../../effects/moments';
import type { Piece } from '../../../effects/program';
import type { Moment, Moments } from '../../../effects/vocabulary';
import type { Point } from '../../../physics/geometry';
import { attackBase } from '../battle/battle';
import { damage } from '../battle/damage';
import { baseOn } from '../battle/pirates';
import { earnBonus } from '../cards';
import { collectCrystals } from '../crystals';
import { familyFall, familyRest } from '../family';
import { earnFlags } from '../flags';
import { BLANK } from '../galaxy/deal';
import { exists, landedOn, placeName, tileAt, tokensAt } from '../galaxy/galaxy';
import { distance, isAmong, type Place, ringOf } from '../galaxy/hex';
import type { GalaxyZone } from '../galaxy/layout';
import { centreShip, inOpenSpace, restShip, zonesUnder } from '../galaxy/zones';
import { entry, isFullGame, report, rule, type SpaceTable, shipOf, type Tile } from '../state';
import type { Course } from './course';
import { endFlight } from './flight';
import { startRecovery } from './recovery';

interface Flown {
  player: string;
  at: Place;
  distance: number;
  course: Course;
  velocity: Point;
  /** The flick is to be made again, and so is no strike. */
  retaken?: boolean;
}
export type Rest = Flown & { drift: boolean; strike: boolean };
export type Fall = Flown & { into: 'edge' | 'black-hole' };

type Consequence =
  | { what: 'damage'; amount: number; rule: string }
  | { what: 'touch' | 'rest-here'; at: Place; body: string; zone: string }
  | { what: 'land' | 'base' | 'crystals' | 'voyage'; at: Place }
  | { what: 'recovery'; at: Place; distance: number; into: Fall['into'] };

/** Each consequence waits its turn, because an earlier one may lose the ship or warp it away. */
export type Arrival = Step & { kind: 'arrival'; player: string; shipAt: Place; consequence: Consequence };

type Spot = Pick<GalaxyZone, 'body' | 'at' | 'name' | 'radius'>;

function next(table: SpaceTable, player: string, consequence: Consequence): void {
  schedule<Arrival>(table, {
    kind: 'arrival',
    cause: undefined,
    player,
    shipAt: shipOf(table, player).at,
    consequence,
  });
}

function countStrike(table: SpaceTable, { player, strike, distance }: Rest, landed: boolean): void {
  const ship = shipOf(table, player);
  if (distance > rule['strike-distance'](table, player)) ship.strikes = 0;
  if (!strike) return;
  ship.strikes += 1;
  const waived = landed && rule['landing-waives-strike'](table, player);
  const amount = waived ? 0 : entry(rule['strike-damage'](table, player), ship.strikes - 1);
  if (isFullGame(table)) {
    report(table, 'strike', 'SB-FLIGHT-7', player, () => `has ${counted(ship.strikes, 'strike')} in a row.`);
  }
  if (amount > 0)
    next(table, player, { what: 'damage', amount, rule: isFullGame(table) ? 'SB-RULING-3' : 'SB-FAMILY-9' });
}

export function goBack(table: SpaceTable, rest: Rest): void {
  report(
    table,
    'back',
    'SB-RULING-10',
    rest.player,
    () => `goes back to ${placeName(table, shipOf(table, rest.player).at)}.`,
  );
  if (rest.retaken) return;
  countStrike(table, rest, false);
  runTheGauntlet(table, rest);
}

function scout(table: SpaceTable, { player, at, distance }: Rest): void {
  if (!inOpenSpace(table, player)) {
    const nearly = tileAt(table, at).type === 'open-space' && distance >= rule['recon-distance'](table, player);
    if (nearly) report(table, 'no-recon', 'SB-FLIGHT-4', player, () => 'lies across a border, so this is no recon.');
    return;
  }
  const blockade = baseOn(table, 'satellite', player)
    ? rule['blockade-recon-limit'](table, player)
    : Number.POSITIVE_INFINITY;
  if (ringOf(at) > 1 && distance >= rule['recon-distance'](table, player)) {
    const limit = rule['recon-limit'](table, player);
    if (shipOf(table, player).recons < Math.min(limit, blockade)) happen(table, 'recon', { player, at });
    else {
      report(
        table,
        'no-recon',
        blockade < limit ? 'SB-PIRATE-6' : 'SB-FLIGHT-5',
        player,
        () => 'can make no more recons this turn.',
      );
    }
  }
  if (distance >= rule['bonus-distance'](table, player)) earnBonus(table, player, 1, 'SB-FLIGHT-6');
}

function holdCourse({ state }: SpaceTable, { player, velocity }: Flown): void {
  if (state.turn === player) state.now.heading = velocity;
}

/** What the ship met on its way. */
function runTheGauntlet(table: SpaceTable, { player, course }: Flown): void {
  for (const base of table.state.bases) {
    if (tileAt(table, base).type !== 'moon') continue;
    const range = rule['moon-base-range'](table, player);
    if (course.crossed.every((place) => distance(place, base) > range)) continue;
    next(table, player, { what: 'damage', amount: rule['moon-base-damage'](table, player), rule: 'SB-PIRATE-7' });
  }
  for (const { at, body, name } of course.touched) next(table, player, { what: 'touch', at, body, zone: name });
}

/** Each tile or token under the ship, with the smallest of its zones that the ship lies over. */
function bodiesUnder(table: SpaceTable, player: string): Spot[] {
  const { at } = shipOf(table, player);
  const spots: Spot[] = [];
  for (const zone of zonesUnder(table, player)) addSpot(spots, zone);
  addBare(spots, tileAt(table, at), at);
  for (const { piece } of tokensAt(table, at)) addBare(spots, piece, at);
  return spots;
}

function addSpot(spots: Spot[], spot: Spot): void {
  const index = spots.findIndex((other) => other.at === spot.at && other.body === spot.body);
  if (index < 0) spots.push(spot);
  else if (spot.radius < (spots[index] as Spot).radius) spots[index] = spot;
}

function addBare(spots: Spot[], { id, zones }: Piece & Partial<Tile>, at: Place): void {
  if (!zones?.main) addSpot(spots, { body: id, at, name: 'main', radius: Number.POSITIVE_INFINITY });
}

function restOn(table: SpaceTable, player: string, at: Place, body: string, zone: string): void {
  const { id, abilities } = tileAt(table, at);
  const isBare = body === id && at === shipOf(table, player).at && id === BLANK && abilities.length === 0;
  if (!isBare || !isUnheard(table, 'rest-here')) happen(table, 'rest-here', { player, at, body, zone });
}

/** The effects of the spot where the ship now lies. */
function settle(table: SpaceTable, player: string): void {
  const { at, site } = shipOf(table, player);
  if (site !== null && landedOn(table, player)) next(table, player, { what: 'land', at: site });
  for (const { at: place, body, name: zone } of bodiesUnder(table, player)) {
    // With nothing ahead of it, there is no turn to wait for.
    if (table.scheduled.length === 0) restOn(table, player, place, body, zone);
    else next(table, player, { what: 'rest-here', at: place, body, zone });
  }
  // Always a step of its own, so that goals see the ship's new place before the event goes on.
  next(table, player, { what: isFullGame(table) ? 'base' : 'voyage', at });
}

/** Looked for last, since any earlier consequence may put a base here or land the ship. */
function meetBase(table: SpaceTable, player: string, at: Place): void {
  if (isAmong(table.state.bases, at)) {
    attackBase(table, player, at);
    next(table, player, { what: 'crystals', at });
  } else collectCrystals(table, player);
}

export const arrivalSteps: StepRules<SpaceTable, Arrival> = {
  arrival: {
    run(table, { player, shipAt, consequence: step }): void {
      if (shipAt !== shipOf(table, player).at) return;
      if (step.what === 'damage') damage(table, player, step.amount, step.rule);
      else if (step.what === 'rest-here') restOn(table, player, step.at, step.body, step.zone);
      else if (step.what === 'touch') happen(table, 'touch', { player, at: step.at, body: step.body, zone: step.zone });
      else if (step.what === 'recovery') startRecovery(table, player, step.into, step.distance);
      else if (step.what === 'land') happen(table, 'land', { player, at: step.at });
      else if (step.what === 'base') meetBase(table, player, step.at);
      else if (step.what === 'crystals') collectCrystals(table, player);
      else familyRest(table, player);
    },
  },
};

const about = { player: idOf('player'), at: idOf('place') };
const contact = { ...about, body: idOf('body'), zone: idOf('zone') };

const rest: Moment<SpaceTable, Rest> = {
  description:
    'A flick comes to rest on the table. Cancelled, the ship goes back, and the flick still counts for strikes.',
  data: { ...about, distance: count(), drift: { kind: 'flag' }, strike: { kind: 'flag' } },
  reads: (table, { player, at }) => `${titled(player)} comes to rest on ${placeName(table, at)}.`,
  apply(table, data): void {
    const { player, at, course } = data;
    if (!exists(table, at)) return;
    restShip(table, player, at, course.end);
    if (table.scenario.variant === 'training') return;
    if (shipOf(table, player).site === null) {
      const ruleId = tileAt(table, at).type === 'hazard' ? 'SB-FLIGHT-3' : 'SB-FLIGHT-2';
      report(table, 'clear', ruleId, player, () => 'is clear of its picture.');
    }
    if (isFullGame(table)) scout(table, data);
    countStrike(table, data, landedOn(table, player) !== undefined);
    holdCourse(table, data);
    runTheGauntlet(table, data);
    settle(table, player);
  },
  cancelled: (table, data) => goBack(table, data),
};

const fall: Moment<SpaceTable, Fall> = {
  description:
    'A ship falls off the `edge` or into the `black-hole`; `at` is the last tile crossed. Cancelled, it goes back.',
  data: { ...about, distance: count(), into: idOf('abyss') },
  reads: (_, { player, into }) =>
    `${titled(player)} falls ${into === 'edge' ? 'off the edge' : 'into the black hole'}.`,
  apply(table, data): void {
    const { player, at, distance, into } = data;
    if (table.scenario.variant === 'family') familyFall(table, player, into);
    if (!isFullGame(table)) return;
    const ship = shipOf(table, player);
    centreShip(table, player, at);
    // It comes back with no tile effect, still in flight (SB-RULING-11).
    ship.site = null;
    if (distance > rule['strike-distance'](table, player)) ship.strikes = 0;
    holdCourse(table, data);
    runTheGauntlet(table, data);
    next(table, player, { what: 'recovery', at, distance, into });
  },
  cancelled: (table, { player }) =>
    report(table, 'back', undefined, player, () => 'goes back to where the flick began.'),
};

const warp: Moment<SpaceTable, { player: string; at: Place }> = {
  description: 'A ship warps to a place.',
  data: about,
  reads: (table, { player, at }) => `${titled(player)} warps to ${placeName(table, at)}.`,
  apply(table, { player, at }): void {
    if (!exists(table, at)) return;
    centreShip(table, player, at);
    shipOf(table, player).challengers = [];
    if (table.state.turn === player) table.state.now.heading = null;
    report(table, 'warp', undefined, player, () => `warps to ${placeName(table, at)}.`);
    settle(table, player);
  },
};

const land: Moment<SpaceTable, { player: string; at: Place }> = {
  description: 'A ship lands on a planet, a moon or a satellite.',
  data: about,
  reads: (table, { player, at }) => `${titled(player)} lands on ${placeName(table, at)}.`,
  apply(table, { player, at }): void {
    endFlight(table, player);
    report(table, 'land', 'SB-FLIGHT-2', player, () => `lands on ${tileAt(table, at).name}.`);
  },
  cancelled(table, { player }): void {
    shipOf(table, player).site = null;
  },
};

const recon: Moment<SpaceTable, { player: string }> = {
  description: 'A flick counts as a recon.',
  data: about,
  reads: (_, { player }) => `${titled(player)} makes a recon.`,
  apply(table, { player }): void {
    const recons = ++shipOf(table, player).recons;
    report(table, 'recon', 'SB-FLIGHT-5', player, () => 'makes a recon.');
    if (recons === rule['recons-for-flag'](table, player) && table.scenario.variant === 'coop') {
      earnFlags(table, player, 1, 'SB-COOP-1');
    }
  },
};

export const arrivalMoments: Moments<SpaceTable> = {
  rest,
  fall,
  warp,
  land,
  recon,
  'rest-here': {
    description: 'A ship has come to rest on this tile or token; `zone` is the smallest that it overlaps.',
    data: contact,
    local: true,
  },
  touch: { description: 'A ship has bounced off a solid zone of this tile or token.', data: contact, local: true },
};
