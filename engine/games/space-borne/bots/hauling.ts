// How far a token has to be brought, by a way on which the black hole will not take it.

import type { Scalar } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { distanceRound, type Place, ringOf } from '../galaxy/hex';
import type { SpaceScenario, SpaceTable } from '../state';
import { needsCrystals } from './objectives';

/** The rings that the black hole takes during a haul. It grows by recons, which bots make only for crystals. */
const doomedIn = oncePer(({ program, printed }: SpaceScenario): { rings: number } => ({
  rings: printed['black-hole-cards'] > 0 && needsCrystals(program) ? 3 : 0,
}));

/** The steps that a doomed ring counts as. It must be more than the 2 that going round one ring further in can save. */
const SHORT_CUT = 3;

export function haul({ scenario, state }: SpaceTable, from: Scalar, to: Scalar): number {
  const safe = Math.min(state.swallowed + doomedIn(scenario).rings, ringOf(to as Place));
  const ring = Math.min(safe, ringOf(from as Place));
  return distanceRound(ring, from as Place, to as Place) + SHORT_CUT * (safe - ring);
}
