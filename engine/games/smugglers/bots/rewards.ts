// What content adds to a landing or a trade, such as a planet's gift or a point towards a goal.

import { viewFor } from '../../../core/table';
import { abilitiesOf } from '../../../effects/holders';
import { aftermath } from '../../../effects/moments';
import type { EventData } from '../../../effects/vocabulary';
import { gainOn } from '../../../lab/bots/sample';
import { type SmugglersTable, shipOf } from '../state';
import { imagined } from './imagine';
import { leadOf, worthOfEnding } from './worth';

export function isAnswered(there: SmugglersTable, player: string, moment: string): boolean {
  const { program, vocabulary } = there.scenario;
  const { when, goals } = program.topics.moment(moment, vocabulary);
  return goals.length > 0 || abilitiesOf(there, player, when).length > 0;
}

/** By trying what would answer the event, on a table where the ship is at the planet. Mostly nothing would. */
export function rewardFor(there: SmugglersTable, player: string, moment: string, data: EventData): number {
  if (!isAnswered(there, player, moment)) return 0;
  const table = imagined(viewFor(there, player) as SmugglersTable, 0);
  shipOf(table, player).at = data.at as string;
  return gainOn(
    table,
    player,
    (tried) => worthOfEnding(tried, player) ?? leadOf(tried, player),
    (tried) => aftermath(tried, moment, { player, ...data }),
  );
}
