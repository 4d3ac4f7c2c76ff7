// A family game that goes on after its last mission.

import type { Json } from '../../../core/data';
import { wordsOf } from '../../../effects/scope';
import type { Finding, Linting } from '../../../lints/linting';
import { factsIn } from '../../../lints/mappings';
import type { SpaceContent } from '../content';
import type { SpaceScenario } from '../state';

/** A goal that reads one of these, or a counter, may end the game by the last delivery, or while nobody flies. */
const ENDING_FACTS = ['delivered', 'round', 'turn-number'];

export function outOfMissions({ root, scenario }: Linting<SpaceContent>): Finding[] {
  const { variant, program } = scenario as SpaceScenario;
  const goals = root.goals as Record<string, unknown> | undefined;
  if (variant !== 'family' || goals?.crystals !== null) return [];
  if (program.goals.some((goal) => goal.when === 'deliver' || (goal.when !== undefined && !goal.if))) return [];
  const read = program.goals.flatMap((goal) => factsIn(goal.if as Json)).flatMap((fact) => wordsOf(fact));
  if (read.some((word) => ENDING_FACTS.includes(word) || program.counters.has(word))) return [];
  const message =
    'The family game has no missions left once four crystals are delivered, so one that has not ended by then never will. Add a goal that reads `delivered.size`, or a deadline that reads `round`.';
  return [{ code: 'never-ends', message, at: [goals, 'crystals', 'key'], dependsOnTable: true }];
}
