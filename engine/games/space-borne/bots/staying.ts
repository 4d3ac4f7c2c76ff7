// What a round's passing does for the goals while a ship stays where it is, such as a point for holding a hill.

import { scheduleTrigger } from '../../../effects/abilities';
import { amountOf, found, holds } from '../../../effects/evaluate';
import { abilitiesOf, type Held } from '../../../effects/holders';
import type { Condition } from '../../../effects/language';
import { runEffect } from '../../../effects/runner';
import type { Scope } from '../../../effects/vocabulary';
import { EVERY_TURN, needsNoEvent } from '../../../lab/bots/naming';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { goalGain } from './chasing';

/** Of a player's `holdings`, the abilities that time sets off and that can move a goal in some places only. */
export function stayingAmong(table: SpaceTable, almanac: Almanac, holdings: typeof abilitiesOf): Held[] {
  return timedAmong(table, almanac, holdings).filter(({ number }) => almanac.levers.local.has(number));
}

/** The abilities that time sets off and that can move a goal by where pirates are, such as a wound to what they besiege. The ship lies among them. */
export function siegesOn(table: SpaceTable, almanac: Almanac): Held[] {
  return timedAmong(table, almanac, abilitiesOf).filter(({ number }) => almanac.levers.sieges.has(number));
}

function timedAmong(table: SpaceTable, { player, levers }: Almanac, holdings: typeof abilitiesOf): Held[] {
  const { program, vocabulary } = table.scenario;
  return EVERY_TURN.filter((moment) => levers.has(moment))
    .flatMap((moment) => holdings(table, player, program.topics.moment(moment, vocabulary).when))
    .filter(({ number }) => needsNoEvent(program.ability(number)));
}

/**
 * How much of an ability a stay counts for. Where it takes several ships to set one off, or to hold one off,
 * each has its share, or none would be the first to go.
 */
function shareOf(table: SpaceTable, scope: Scope, condition: Condition | undefined): number {
  const { all, not, count, above, below, is } = condition ?? {};
  if (all) return Math.min(1, ...all.map((each) => shareOf(table, scope, each)));
  if (not?.count && typeof not.above === 'number' && not.below === undefined) {
    return shareOf(table, scope, { count: not.count, below: not.above + 1 });
  }
  const due = holds(table, scope, condition);
  if (count?.player === undefined) return Number(due);
  const crowd = found(table, scope, count);
  if (due) return below === undefined || above !== undefined ? 1 : 1 - crowd.length / amountOf(table, scope, below);
  const needed = above === undefined ? Number(is) : amountOf(table, scope, above) + 1;
  return crowd.includes(scope.you) && crowd.length < needed ? crowd.length / needed : 0;
}

/** `before` is the goals' progress as the ship lies. */
export function stayGain(imagined: SpaceTable, almanac: Almanac, staying: Held[], before: number): number {
  const gainBy = (event: (tried: SpaceTable) => void): number => goalGain(imagined, almanac, event, before);
  let gain = 0;
  for (const { number, scope } of staying) {
    const { if: condition, effect } = imagined.scenario.program.ability(number);
    const share = shareOf(imagined, scope, condition);
    if (share === 0) continue;
    const due = holds(imagined, scope, condition);
    const whole = gainBy((tried) => (due ? scheduleTrigger(tried, number, scope) : runEffect(tried, effect, scope)));
    // What is not due yet can be a lure, but is no harm.
    if (due || whole > 0) gain += share * whole;
  }
  return gain;
}
