// The moves of a flight: flick, drift, simulate, reverse course and stop.

import type { Json } from '../../../core/data';
import { tell } from '../../../core/events';
import type { MoveRule, MoveRules, Refusal } from '../../../core/game';
import { counted, titled } from '../../../core/words';
import { abilitiesOf } from '../../../effects/holders';
import { happen } from '../../../effects/moments';
import { cosine, dot, length } from '../../../physics/geometry';
import { slide } from '../../../physics/slide';
import type { Slide } from '../../../physics/surface';
import { flickOnLane } from '../battle/board';
import { missionOf } from '../battle/mission';
import { copyState } from '../copy';
import { placeName } from '../galaxy/galaxy';
import { galaxySurface } from '../galaxy/zones';
import { isFullGame, lacksActions, onlyInFullGame, report, rule, type SpaceTable, shipOf } from '../state';
import { type Fall, goBack, type Rest } from './arrival';
import { type Course, follow, showOf } from './course';
import { type Flick, flickSchema, recorded, sampleFlick, velocityOf, whyNoFlick } from './flick';
import { burn, drain, secondsLeft } from './fuel';

/** A flight with a dry tank is over, unless the reserve is opened next. */
export function inFlight(table: SpaceTable, player: string): boolean {
  return table.state.turn === player && table.state.now.flying && secondsLeft(table, player) > 0;
}

export function endFlight(table: SpaceTable, player: string): void {
  if (table.state.turn !== player) return;
  table.state.now.flying = false;
  table.state.now.heading = null;
}

export function stopInSpace(table: SpaceTable, player: string): void {
  if (inFlight(table, player)) {
    report(table, 'stop', 'SB-RULING-7', player, () => 'stops in space, which drains the running tank.');
    drain(table, player);
  }
  endFlight(table, player);
}

/** Copying the state is dear, so only a player who could take the flick back gets a copy. */
function rememberPosition(table: SpaceTable, player: string): void {
  const { state, scenario } = table;
  state.now.beforeFlick = undefined;
  const canTakeBack = abilitiesOf(table, player, scenario.program.topics.verb('take-back')).length > 0;
  if (canTakeBack) state.now.beforeFlick = { player, state: copyState(state) };
}

type Manner = 'flick' | 'drift' | 'simulate';

function tellOfFlick(table: SpaceTable, player: string, manner: Manner, course: Course, slid: Slide): void {
  const ruleId = { flick: 'SB-FLIGHT-1', drift: 'SB-FUEL-5', simulate: 'SB-RULING-17' }[manner];
  const verb = { flick: 'flicks', drift: 'drifts', simulate: 'simulates a flick of' }[manner];
  const fall = course.fell === 'edge' ? 'off the edge' : 'into the black hole';
  const end = course.fell ? `and falls ${fall}` : `to ${placeName(table, course.at)}`;
  const places = [shipOf(table, player).at, course.at];
  tell(
    table,
    { type: manner === 'simulate' ? 'simulation' : 'flick', rule: ruleId, player, places, shown: showOf(course, slid) },
    () => `${titled(player)} ${verb} ${counted(course.distance, 'tile')} ${end}.`,
  );
}

function flickInGalaxy(table: SpaceTable, player: string, flick: Flick, manner: Manner): Json {
  const ship = shipOf(table, player);
  const { now } = table.state;
  const velocity = velocityOf(table, player, flick);
  const slid = slide(galaxySurface(table, player), ship.position, velocity, table.animated);
  const course = follow(table, ship.at, slid);
  const record = recorded(table, player, flick, velocity, course.end);
  const drift = manner === 'drift';
  if (table.events) tellOfFlick(table, player, manner, course, slid);
  if (!drift && table.scenario.variant !== 'training') burn(table, player, record.seconds);
  if (manner === 'simulate') return record;

  if (isFullGame(table) && (drift || !now.flying)) {
    ship.actions -= 1;
    now.flying = !drift;
    now.heading = null;
  }
  if (now.voyage?.leg === 'destination') now.voyage.flicks += 1;
  ship.challengers = [];
  const { at, distance } = course;
  const rest: Rest = {
    player,
    at,
    distance,
    drift,
    strike: distance <= rule['strike-distance'](table, player),
    course,
    velocity,
  };
  if (course.fell) happen<Fall>(table, 'fall', { player, at, distance, into: course.fell, course, velocity });
  else if (drift && distance > rule['drift-distance'](table, player)) goBack(table, rest);
  else happen(table, 'rest', rest);
  return record;
}

function flickAnywhere(table: SpaceTable, player: string, flick: Flick, manner: Manner): Json {
  const { now } = table.state;
  const mission = missionOf(table, player);
  if (manner === 'simulate') now.simulations += 1;
  else rememberPosition(table, player);
  now.steadied = manner === 'simulate';
  return mission
    ? flickOnLane(table, mission, flick, manner === 'simulate')
    : flickInGalaxy(table, player, flick, manner);
}

function lacksFuel(table: SpaceTable, player: string): Refusal | undefined {
  if (secondsLeft(table, player) > 0) return undefined;
  const { reserve, reserveOpen } = shipOf(table, player);
  return reserve > 0 && !reserveOpen
    ? { why: 'The main tank is dry. Open the reserve first.', rule: 'SB-FUEL-3' }
    : { why: 'With no fuel the ship can only drift.', rule: 'SB-FUEL-5' };
}

function turnsBack(table: SpaceTable, player: string, flick: Flick): boolean {
  const { heading, flying } = table.state.now;
  const angle = rule['reverse-angle'](table, player);
  if (!heading || !flying || angle >= 180 || missionOf(table, player)) return false;
  const next = velocityOf(table, player, flick);
  // Rounding a velocity must not tip a turn along the grid over the line.
  return dot(heading, next) < cosine(Math.min(180, angle + 0.5)) * length(heading) * length(next);
}

const flick: MoveRule<SpaceTable, Flick> = {
  description: 'Flicks the ship. The first flick of a flight takes an action.',
  schema: flickSchema,
  during: ['turn', 'mission'],
  closed(table, player): Refusal | undefined {
    const free = missionOf(table, player) || table.state.now.flying || !isFullGame(table);
    return lacksFuel(table, player) ?? (free ? undefined : lacksActions(table, player));
  },
  sample: (table, player, random) => sampleFlick(table, player, random, 7),
  refuse(table, player, arg): Refusal | undefined {
    const impossible = whyNoFlick(table, player, arg);
    if (impossible || !turnsBack(table, player, arg)) return impossible;
    return { why: 'That heads back the way the ship came. Reverse course first.', rule: 'SB-RULING-16' };
  },
  label: () => 'Flick',
  apply: (table, player, arg) => flickAnywhere(table, player, arg, 'flick'),
};

const drift: MoveRule<SpaceTable, Flick> = {
  description: 'With no fuel at all, an action for one flick of at most one tile.',
  schema: flickSchema,
  during: ['turn'],
  absent: onlyInFullGame,
  closed(table, player): Refusal | undefined {
    const { fuel, reserve } = shipOf(table, player);
    return fuel + reserve > 0
      ? { why: 'Only a ship with no fuel at all drifts.', rule: 'SB-FUEL-5' }
      : lacksActions(table, player);
  },
  sample: (table, player, random) => sampleFlick(table, player, random, 1),
  refuse: (table, player, arg) => whyNoFlick(table, player, arg),
  label: () => 'Drift',
  apply: (table, player, arg) => flickAnywhere(table, player, arg, 'drift'),
};

const simulate: MoveRule<SpaceTable, Flick> = {
  description: 'A practice flick. It burns time and changes nothing else.',
  schema: flickSchema,
  during: ['turn', 'mission'],
  closed: (table, player) =>
    table.state.now.simulations >= rule.simulations(table, player)
      ? { why: 'No simulations are left this turn.', rule: 'SB-RULING-17' }
      : lacksFuel(table, player),
  sample: (table, player, random) => sampleFlick(table, player, random, 7),
  refuse: (table, player, arg) => whyNoFlick(table, player, arg),
  label: () => 'Simulate',
  apply: (table, player, arg) => flickAnywhere(table, player, arg, 'simulate'),
};

export const flightMoves: MoveRules<SpaceTable> = {
  flick,
  drift,
  simulate,
  'reverse-course': {
    description: 'An action that lets the next flick head back the way the ship came.',
    during: ['turn'],
    absent: (table) =>
      onlyInFullGame(table) ??
      (rule['reverse-angle'](table) >= 180
        ? { why: 'In this mode a ship turns freely.', rule: 'SB-ACT-4' }
        : undefined),
    closed: (table, player) =>
      table.state.now.flying && table.state.now.heading
        ? lacksActions(table, player)
        : { why: 'There is no course to reverse.', rule: 'SB-ACT-4' },
    label: () => 'Reverse course',
    apply(table, player): void {
      shipOf(table, player).actions -= 1;
      table.state.now.heading = null;
      report(table, 'reverse', 'SB-ACT-4', player, () => 'reverses course.');
    },
  },
  stop: {
    description: 'Ends a flight in space, or gives a mission up. Either drains the running tank.',
    during: ['turn', 'mission'],
    closed: (table, player) =>
      missionOf(table, player) || table.state.now.flying
        ? undefined
        : { why: 'The ship is not in flight.', rule: 'SB-RULING-7' },
    label: (table, player) => (missionOf(table, player) ? 'Give up' : 'Stop here: drains the tank'),
    apply(table, player): void {
      if (missionOf(table, player)) drain(table, player);
      else stopInSpace(table, player);
    },
  },
};
