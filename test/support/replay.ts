// Bundled for a browser too, to show that both replay a game alike.
import { loadPlaytests } from '../../engine/content/load-playtests';
import { allFacts } from '../../engine/core/facts';
import { perform } from '../../engine/core/script';
import { openTable } from '../../engine/core/table';

/** Every fact after every step of each playtest, with each flick run on matter-js. */
export function replayAll(sources, path) {
  return loadPlaytests((each) => sources[each], path).playtests.map(({ load, steps }) => {
    const table = { ...openTable(load().scenario), animated: true };
    return steps.map((step) => JSON.stringify([perform(table, step), allFacts(table)]));
  });
}
