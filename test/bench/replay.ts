// What an edit costs in mid-game, against loading the same scenario from nothing.

import { loadScenario } from '../../engine/content/gate';
import { loadPlaytests } from '../../engine/content/load-playtests';
import { savedGame, Timeline } from '../../engine/core/timeline';
import { readFromDisk } from '../../node/disk';

const SCENARIO = 'orrery:space-borne/rookie.scenario.yaml';
const [WARM_UP, RUNS, MOVES] = [10, 31, 400];
const steps = loadPlaytests(
  readFromDisk,
  'orrery:space-borne/playtests/whole-games.playtest.yaml',
).playtests[1].steps.slice(0, MOVES);
let edits = 0;

/** A changed comment makes the gate read a file afresh. */
function open(changed, saved) {
  const mark = `\n# ${edits++}`;
  const files = (path) => readFromDisk(path) + (changed(path) ? mark : '');
  return new Timeline(loadScenario(files, SCENARIO).scenario, saved);
}

function median(work) {
  const times = Array.from({ length: WARM_UP + RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.slice(WARM_UP).sort((a, b) => a - b)[(RUNS - 1) / 2];
}

const afterEdit = () => open((path) => path === SCENARIO, savedGame(steps));
if (afterEdit().at !== MOVES) throw new Error('The recorded game no longer replays.');
const [cold, replay] = [median(() => open(() => true)), median(afterEdit)];
console.log(`cold load: ${cold.toFixed(1)} ms`);
console.log(
  `replay of ${MOVES} moves after an edit: ${replay.toFixed(1)} ms, ${(replay / cold).toFixed(2)} times a cold load (aim: at most 3)`,
);
