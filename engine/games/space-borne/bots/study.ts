import { clamp } from '../../../core/data';
import { dropSteps, run } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf, openTable } from '../../../core/table';
import type { Piece, Program } from '../../../effects/program';
import { countersOn, type Judge } from '../../../lab/bots/counters';
import { recurringOn } from '../../../lab/bots/recurring';
import type { Skill } from '../flight/hands';
import { BLANK } from '../galaxy/deal';
import { places, tileAt } from '../galaxy/galaxy';
import { centreShip } from '../galaxy/zones';
import { isFullGame, rule, type SpaceScenario, type SpaceTable, shipOf, type Tile } from '../state';
import { readyTurn } from '../turn';
import { Almanac } from './almanac';
import { goalGain, recon } from './chasing';
import { imagine } from './imagine';
import { flicksIn } from './lane';
import { gainOf, TRIFLE } from './trials';
import { arrivalGain, depotIn, hasCondition, layUnder, mayReward } from './visits';
import { WORTH } from './weights';

/** The most endings of each trial of a counter or an ability, of which there are many. */
const SMALL_ENDINGS = 40;

/** In flicks: the tank that the weights were tuned for. */
const ROOMY_TANK = 12;

function sampleTable(almanac: Almanac): SpaceTable | undefined {
  const { scenario, player } = almanac;
  try {
    const table = imagine(openTable(scenario, undefined, 0) as SpaceTable, almanac);
    const open = places(table).findLast((place) => tileAt(table, place).id === BLANK);
    if (open === undefined || table.state.outcome !== 'playing') return undefined;
    dropSteps(table);
    table.state.turnNumber = 1;
    readyTurn(table, player);
    centreShip(table, player, open);
    const ship = shipOf(table, player);
    Object.assign(ship, { fuel: ship.fuel / 2, shields: Math.max(0, ship.shields - 1) });
    run(table, false);
    return table;
  } catch (thrown) {
    if (thrown instanceof PlayError) return undefined;
    throw thrown;
  }
}

function study(almanac: Almanac): void {
  const { scenario, player } = almanac;
  const sample = sampleTable(almanac);
  if (!sample) return;
  const tank = flicksIn(sample, player, rule.fuel(sample, player));
  // In the family game bots always set out, and a smaller margin only wins less.
  if (isFullGame(sample)) almanac.caution = clamp(tank / ROOMY_TANK, 0.5, 1);
  const judge: Judge<SpaceTable> = {
    gainOf: (table, event) => gainOf(table, almanac, event, SMALL_ENDINGS),
    trifle: TRIFLE,
    point: WORTH.counter,
  };
  almanac.counters = countersOn(sample, player, judge);
  almanac.recurring = recurringOn(sample, player, judge);
  almanac.lasting = undefined;
  const restWorth = new Map<Piece, number>();
  for (const piece of [...scenario.tiles.values(), ...scenario.program.tokens.values()]) {
    const isHazard = (piece as Tile).type === 'hazard';
    if (piece.abilities.length === 0 && !isHazard) continue;
    // A token that is used up must not count that as a loss, or a small gift would pass for a hazard.
    almanac.restWorth = new Map([[piece, 0]]);
    const gain = arrivalGain(layUnder(copyOf(sample), player, piece), almanac, piece);
    // Where a warp leads is worth something else in every game.
    const warps = piece.verbs.has('warp');
    const harmless = gain > -TRIFLE;
    const varies = warps ? hasCondition(scenario.program, piece) : gain > TRIFLE || mayReward(scenario.program, piece);
    if (harmless && varies) almanac.attractions.add(piece);
    const seen = warps ? Math.min(0, gain) : gain;
    // A hazard that does nothing at once may still hinder the next flick, and a token may still help.
    if (isHazard) restWorth.set(piece, seen - 0.5);
    else restWorth.set(piece, piece.kind === 'token' && harmless && !warps ? Math.max(seen, WORTH.ability) : seen);
  }
  almanac.restWorth = restWorth;
  // One that would lose the game is seen as it comes. Until then a recon is needed as much as ever.
  const setback = Math.min(0, goalGain(sample, almanac, recon(player)));
  almanac.reconWorth = gainOf(sample, almanac, recon(player)) - setback - 0.5 * WORTH.recon;
  for (const piece of almanac.attractions) {
    const depot = depotIn(almanac, piece);
    if (depot) almanac.depots.set(piece, depot);
  }
  almanac.sample = sample;
  almanac.terrain = undefined;
}

const almanacs = new WeakMap<Program, Map<string, Almanac>>();

/** It leaves out stickers and all other legacy, so that every game of a campaign can share one. */
export function almanacFor(scenario: SpaceScenario, player: string, skill: Skill): Almanac {
  const known = almanacs.get(scenario.program) ?? new Map<string, Almanac>();
  const key = [player, skill, ...scenario.seats.map(({ color, pilot }) => `${color} ${pilot}`)].join();
  let almanac = known.get(key);
  if (!almanac) {
    const seats = scenario.seats.map((seat) => ({ ...seat, stickers: [] }));
    almanac = new Almanac({ ...scenario, seats, legacy: {}, crews: [...scenario.crews] }, player, skill);
    study(almanac);
    almanacs.set(scenario.program, known.set(key, almanac));
  }
  return almanac;
}
