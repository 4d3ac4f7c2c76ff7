// What content adds to a landing, a trade or a stay, such as a planet's gift or a point towards a goal.

import { distinct } from '../../../core/data';
import { abilitiesOf } from '../../../effects/holders';
import { aftermath } from '../../../effects/moments';
import type { EventData } from '../../../effects/vocabulary';
import type { Square } from '../../../grid/grid';
import { gainOn } from '../../../lab/bots/sample';
import { gainByStaying, staysCount } from '../../../lab/bots/standing-on';
import { planetsInPlay } from '../board';
import { type SmugglersTable, shipOf } from '../state';
import { imaginedBy } from './imagine';
import { idleCredits, leadOf, worthOfEnding } from './worth';

function worthTo(table: SmugglersTable, player: string): number {
  return worthOfEnding(table, player) ?? leadOf(table, player) - idleCredits(table, player);
}

export function isAnswered(there: SmugglersTable, player: string, moment: string): boolean {
  const { program, vocabulary } = there.scenario;
  const { when, goals } = program.topics.moment(moment, vocabulary);
  return goals.length > 0 || abilitiesOf(there, player, when).length > 0;
}

/** By trying what would answer the event, on a table where the ship is at the planet. Mostly nothing would. */
export function rewardFor(there: SmugglersTable, player: string, moment: string, data: EventData): number {
  if (!isAnswered(there, player, moment)) return 0;
  const table = imaginedBy(there, player);
  shipOf(table, player).at = data.at as string;
  return gainOn(
    table,
    player,
    (tried) => worthTo(tried, player),
    (tried) => aftermath(tried, moment, { player, ...data }),
  );
}

/** By sector, what ending a turn on its tile or token brings. */
export function postsFor(table: SmugglersTable, player: string): [Square, number][] {
  const { scenario, state } = table;
  if (!staysCount(scenario)) return [];
  const tried = imaginedBy(table, player);
  const sites = planetsInPlay(table).map(({ at }) => at);
  const sectors = distinct([...scenario.laid.keys(), ...sites, ...(Object.values(state.tokens).flat() as Square[])]);
  return sectors.map((at) => {
    Object.assign(shipOf(tried, player), { at, away: false });
    return [at, gainByStaying(tried, player, (each) => worthTo(each, player))];
  });
}
