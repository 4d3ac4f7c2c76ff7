// A family game that goes on after its last mission.

import type { Json } from '../../../core/data';
import type { Finding, Linting } from '../../../lints/linting';
import { eachMapping } from '../../../lints/mappings';
import type { SpaceContent } from '../content';
import type { SpaceScenario } from '../state';

/** A goal that reads one of these can still end a game in which nobody flies. */
const ENDING_FACTS = /^(delivered|round|turn-number)\b/;

export function outOfMissions({ content, root, scenario }: Linting<SpaceContent>): Finding[] {
  const goals = root.goals as Record<string, unknown> | undefined;
  if ((scenario as SpaceScenario).variant !== 'family' || goals?.crystals !== null) return [];
  let ends = false;
  eachMapping(Object.values(content.goals ?? {}).map((goal) => goal.if) as Json, ({ fact }) => {
    ends ||= ENDING_FACTS.test(String(fact));
  });
  const message =
    'The family game has no missions left once four crystals are delivered, and no goal would end it then. Add a goal that reads `delivered.size`, or a deadline that reads `round`.';
  return ends ? [] : [{ code: 'never-ends', message, at: [goals, 'crystals', 'key'], dependsOnTable: true }];
}
