// A card that only adds to a ship, or only pays, is used by being bought or worked.

import { oncePer } from '../../core/once';
import type { EffectScenario } from '../../effects/vocabulary';
import { labRulesOf } from '../bots/bots';

/** By card, the moment at which it counts as used. */
export const takingsIn = oncePer((scenario: EffectScenario): Map<string, string> => {
  const { program } = scenario;
  const takings = new Map<string, string>();
  for (const card of program.cards.values()) {
    const moment = labRulesOf(scenario)?.takenAt?.(card);
    if (moment && card.abilities.every((number) => program.ability(number).modify)) takings.set(card.id, moment);
  }
  return takings;
});
