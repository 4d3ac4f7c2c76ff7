// What each place would do for a scenario's own goals, or against them.

import { distinct, sum } from '../../../core/data';
import type { Move } from '../../../core/moves';
import { usableAbilities } from '../../../effects/abilities';
import { happen, isUnheard } from '../../../effects/moments';
import type { Piece } from '../../../effects/program';
import { takeToken } from '../../../effects/tokens';
import { losesAt, progress } from '../../../lab/bots/goals';
import { destroyPirates, piratesOn } from '../battle/pirates';
import { board, landedOn, places, tileAt } from '../galaxy/galaxy';
import type { Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import { rule, type SpaceTable, shipOf, type Tile } from '../state';
import type { Almanac } from './almanac';
import { actionsOn, deedsAmong, goalGain } from './chasing';
import { imagine } from './imagine';
import type { Task } from './stops';
import { gainOf, TRIFLE } from './trials';
import { meeting, restOn } from './visits';
import { WORTH } from './weights';

export interface Lure {
  /** By coming to rest there: what it may bring, and the harm that no trial on the sample table showed. */
  arrival: number;
  harm: number;
  /** By attacking its pirates, and by staying. */
  attack: number;
  post: number;
  /** The best other action that it allows. */
  deed: Task | undefined;
}

/** For a ship that has just come to lie there. A warp would lead somewhere else. */
function restGain(imagined: SpaceTable, almanac: Almanac, at: Place, pieces: Piece[]): number {
  const { player, goals } = almanac;
  if (losesAt(imagined, player, goals, 'rest')) return -WORTH.game;
  return gainOf(imagined, almanac, (tried) => {
    if (landedOn(tried, player)) happen(tried, 'land', { player, at });
    for (const piece of pieces) if (!piece.verbs.has('warp')) restOn(tried, player, at, piece);
  });
}

/** Attacks are weighed apart. Off a planet, a moon or a satellite, only an ability can have become possible. */
function movesThere(imagined: SpaceTable, by: string): Move[] {
  const { program } = imagined.scenario;
  if (landedOn(imagined, by)) return actionsOn(imagined, by, ['attack', 'patrol']);
  return usableAbilities(imagined, by)
    .filter((number) => program.ability(number).if || ['tile', 'token'].includes(program.line(number).piece.kind))
    .map((number) => ({ name: 'use', arg: program.title(number).id, by }));
}

function lureOf(imagined: SpaceTable, almanac: Almanac, at: Place, start: number): Lure {
  const { player, goals, restWorth } = almanac;
  const there = progress(imagined, player, goals);
  const gainBy = (event: (tried: SpaceTable) => void): number => goalGain(imagined, almanac, event, there);
  const pieces = board.piecesAt(imagined, at).map(({ piece }) => piece);
  const touches = distinct([tileAt(imagined, at), ...(pieces as Tile[])])
    .filter(({ zones }) => zones && Object.values(zones).some(({ solid }) => solid))
    .map((piece) => gainOf(imagined, almanac, meeting(player, 'touch', at, piece)));
  // Most places are blank, and a trial of each would take most of a game's time.
  const isIdle =
    there === start && !landedOn(imagined, player) && pieces.every(({ abilities }) => abilities.length === 0);
  const rest = isIdle && isUnheard(imagined, 'rest-here') ? 0 : restGain(imagined, almanac, at, pieces);
  const known = sum(pieces.map((piece) => Math.min(0, restWorth.get(piece) ?? 0)));
  const battle = imagined.state.bases.includes(at) ? gainBy((tried) => takeToken(tried, 'base', at)) : 0;
  const canWin = goals.some(({ outcome }) => outcome === 'won');
  const amount = Math.min(piratesOn(imagined, at), shipOf(imagined, player).weapons);
  return {
    arrival: Math.max(0, rest, ...touches) + battle,
    harm: Math.max(0, known - rest),
    attack: amount > 0 ? gainBy((tried) => destroyPirates(tried, { player, at, amount })) : 0,
    post: WORTH.goal * (there - start),
    deed: canWin ? deedsAmong(imagined, almanac, movesThere(imagined, player))[0] : undefined,
  };
}

export function luresOn(table: SpaceTable, almanac: Almanac): Map<Place, Lure> {
  const { player, goals } = almanac;
  const lures = new Map<Place, Lure>();
  const imagined = imagine(table, almanac);
  const start = progress(imagined, player, goals);
  // It may act there next turn, if not in this one.
  shipOf(imagined, player).actions = rule.actions(table, player);
  for (const at of places(imagined)) {
    centreShip(imagined, player, at);
    const lure = lureOf(imagined, almanac, at, start);
    const { arrival, harm, attack, post, deed } = lure;
    if (deed || Math.max(Math.abs(arrival), harm, Math.abs(attack), Math.abs(post)) > TRIFLE) lures.set(at, lure);
  }
  return lures;
}

/** Lures hold for as long as this stays the same. */
export function standingOf(table: SpaceTable, almanac: Almanac): string {
  const { uses, counters, tokens, piles } = table.state;
  return JSON.stringify([
    progress(imagine(table, almanac), almanac.player, almanac.goals),
    uses,
    piles[almanac.hand],
    piles[almanac.bonus],
    shipOf(table, almanac.player).weapons,
    counters,
    tokens,
  ]);
}
