// Bundled for a browser too, to show that both replay a game alike.
import { loadPlaytests } from '../../engine/content/load-playtests';
import { range } from '../../engine/core/data';
import { allFacts } from '../../engine/core/facts';
import { perform } from '../../engine/core/script';
import { openTable } from '../../engine/core/table';
import { playOut } from '../../engine/lab/bots/play-out';
import { planOf, seedOfGame } from '../../engine/lab/plan';

/** Every fact after every step of each playtest, with each flick run on matter-js. */
export function replayAll(sources, path) {
  return loadPlaytests((each) => sources[each], path).playtests.map(({ load, steps }) => {
    const table = { ...openTable(load().scenario), animated: true };
    return steps.map((step) => JSON.stringify([perform(table, step), allFacts(table)]));
  });
}

/** The games of a run, played as a batch plays them: each move as recorded, and every fact at the end. */
export function simulatedGames(request) {
  const plan = planOf(request);
  return range(request.games).map((index) => {
    const [seed, steps] = [seedOfGame(plan, index + 1), []];
    const { table } = playOut(plan.version.ready.scenario, seed, plan.bot, { steps });
    return JSON.parse(JSON.stringify({ seed, steps, facts: allFacts(table) }));
  });
}

/** The same, from their moves alone and with each flick run on matter-js. One that rests elsewhere throws. */
export function replayed(request, games) {
  const { scenario } = planOf(request).version.ready;
  return games.map(({ seed, steps }) => {
    const table = { ...openTable(scenario, undefined, seed), animated: true };
    return { seed, steps: steps.map((step) => perform(table, step)), facts: allFacts(table) };
  });
}
