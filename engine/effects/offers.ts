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
export function witnessTaking({ witness, cause, scenario, state }: EffectTable, player: string): void {
  if (!witness || cause === undefined) return;
  const { ability, list, piece } = scenario.program.line(cause);
  if (list !== ability?.effect || !isOffer(ability)) return;
  // It comes unasked, so many uses in a turn show that it lacks a limit only if it sets itself off.
  const renewed = state.stack.some(
    (step) =>
      step.kind === 'happening' && step.cause !== undefined && scenario.program.line(step.cause).piece === piece,
  );
  witness.used(piece.kind, piece.id, renewed, player);
}
