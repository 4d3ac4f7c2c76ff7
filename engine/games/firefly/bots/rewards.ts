// What a story or a scenario adds to an action, such as a point towards its goal for each make-work.

import { oncePer } from '../../../core/once';
import { aftermath } from '../../../effects/moments';
import type { EventData } from '../../../effects/vocabulary';
import { eventPartsIn } from '../../../lab/bots/naming';
import { gainOn } from '../../../lab/bots/sample';
import { doing, type FireflyScenario } from '../state';
import { imagined, viewOf } from './imagine';
import { bounded, judged } from './judging';
import type { Outlook } from './outlook';

/** The parts of an event that any ability or goal reads. Jobs that are alike in those share a trial. */
const readIn = oncePer(({ program }: FireflyScenario): Set<string> => {
  const readers = [program.abilities.map((number) => program.ability(number)), program.goals.map((goal) => goal.if)];
  return new Set(eventPartsIn(readers));
});

const rewardsFrom = oncePer((_: Outlook) => new Map<string, number>());

/** By trying what would answer it, as things stand. Mostly nothing would. */
export function rewardFor(outlook: Outlook, moment: string, dataOf: () => EventData = () => ({})): number {
  const { table, player } = outlook;
  const { scenario } = table;
  const { when, goals } = scenario.program.topics.moment(moment, scenario.vocabulary);
  if (when.ofScenario.length + when.ofPowers.length + goals.length === 0) return 0;
  const data = { ...doing(table, player), ...dataOf() };
  const key = JSON.stringify([moment, Object.entries(data).filter(([name]) => readIn(scenario).has(name))]);
  const known = rewardsFrom(outlook);
  const reward =
    known.get(key) ??
    gainOn(
      imagined(outlook, viewOf(outlook), 0),
      player,
      (tried) => judged(outlook, tried),
      (tried) => aftermath(tried, moment, data),
    );
  known.set(key, reward);
  return bounded(outlook, reward);
}
