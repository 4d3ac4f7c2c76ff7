// Testers' reports, written as the exported page writes them.
import { loadScenario } from '../../engine/content/gate';
import { stream } from '../../engine/core/random';
import { pendingDecision } from '../../engine/core/run';
import { perform, stepFor } from '../../engine/core/script';
import { openTable } from '../../engine/core/table';
import { heldScenario, stampOf } from '../../engine/reports/handout';
import { reportText } from '../../engine/reports/write';
import { anyMove } from './any-game';

/** Up to `most` random moves on the designer's own files. */
export function gameOn(files, path, { id = 'a', seed = 7, most = 30, ...rest } = {}) {
  const table = openTable({ ...loadScenario(files, path).scenario, seed });
  const [steps, random] = [[], stream(seed, id)];
  while (steps.length < most && pendingDecision(table)) steps.push(perform(table, stepFor(anyMove(table, random))));
  const { outcome, turnNumber: turns } = table.state;
  return { id, seed, steps, outcome, turns, bots: [], notes: [], state: table.state, ...rest };
}

export function reportOn(files, path, games, { tester = 'Ann', saved = '2030-01-01T10:00:00.000Z' } = {}) {
  const { assembled } = loadScenario(files, path);
  return reportText({ tester, games }, stampOf(assembled), heldScenario(assembled), saved);
}
