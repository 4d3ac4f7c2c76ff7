// What a story or a scenario adds to an action, such as a point towards its goal for each make-work.

import { oncePer } from '../../../core/once';
import { aftermath } from '../../../effects/moments';
import type { EventData } from '../../../effects/vocabulary';
import { doing, type FireflyScenario } from '../state';
import { gainAtStart } from './judging';
import type { Outlook } from './outlook';

/** A counter with no limit would add to them for ever. */
const MOST_KNOWN = 5000;

const rewardsIn = oncePer((_: FireflyScenario) => new Map<string, number>());

/** It is tried at the start of a sample game, with the counters as they stand now. Mostly nothing answers it. */
export function rewardFor({ table, player }: Outlook, moment: string, dataOf: () => EventData = () => ({})): number {
  const { scenario, state } = table;
  const { when, goals } = scenario.program.topics.moment(moment, scenario.vocabulary);
  if (when.ofScenario.length + when.ofPowers.length + goals.length === 0) return 0;
  const data = dataOf();
  const [known, key] = [rewardsIn(scenario), JSON.stringify([player, moment, data, state.counters])];
  const reward =
    known.get(key) ??
    gainAtStart(scenario, (tried) => aftermath(tried, moment, { ...doing(tried, player), ...data }), {
      player,
      counters: state.counters,
    });
  if (known.size < MOST_KNOWN) known.set(key, reward);
  return reward;
}
