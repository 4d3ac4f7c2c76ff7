// A trigger that only makes an offer, as a shop does, counts as used when the offer is taken.

import { isMapping } from '../core/data';
import { type Ability, isChosen } from './language';
import type { EffectTable } from './vocabulary';

export function isOffer(ability: Ability): boolean {
  const { cost, effect } = ability;
  if (isChosen(ability) || cost || effect?.length !== 1) return false;
  const [step] = effect;
  return isMapping(step) && (step.may !== undefined || (step.pay !== undefined && step.else === undefined));
}

/** For the step that is being answered with a yes. */
export function witnessTaking({ witness, cause, scenario }: EffectTable, player: string): void {
  if (!witness || cause === undefined) return;
  const { ability, list, piece } = scenario.program.line(cause);
  // It comes unasked, so no number of uses in a turn shows that it lacks a limit.
  if (list === ability?.effect && isOffer(ability)) witness.used(piece.kind, piece.id, false, player);
}
