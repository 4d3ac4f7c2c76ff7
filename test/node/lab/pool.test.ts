import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runLab } from '../../../node/lab/pool';
import { WORKER_FILE } from '../../../node/lab/threads';
import { folderWith } from '../../support/files';
import { diceGame, PATH, planFor, reportFor, textsFrom } from '../../support/lab';

const request = { ...textsFrom({ [PATH]: diceGame() }), games: 30, bot: 'random' };
const timeless = (report) => JSON.stringify({ ...report, seconds: 0, cancelled: undefined });

test.each([
  ['three workers', { workers: 3 }],
  ['no workers', { workers: 0 }],
  ['workers that cannot start', { workers: 2, workerFile: '/no/such/worker.js' }],
])('%s give the report that one thread does', async (_, options) => {
  const { report } = await runLab(request, options);
  expect(timeless(report)).toBe(timeless(reportFor(planFor(diceGame(), { games: 30 }))));
});

test('a cancelled run is exactly a shorter one', async () => {
  const stop = new AbortController();
  const progress = ({ games, of, report }) => {
    expect([report().games, of]).toEqual([games, 1_000_000]);
    if (games >= 5) stop.abort();
  };
  const { report } = await runLab({ ...request, games: 1_000_000 }, { workers: 2, signal: stop.signal, progress });
  expect(report.cancelled).toBe(true);
  expect(timeless(report)).toBe(timeless(reportFor(planFor(diceGame(), { games: report.games }))));
});

test('a run that is cancelled before it starts has no games', async () => {
  const { report } = await runLab(request, { workers: 0, signal: AbortSignal.abort() });
  expect(report).toMatchObject({ games: 0, cancelled: true, winRate: { low: 0, high: 1 }, meanTurns: 0 });
});

test.each([
  ['exits', 'process.exit(1)'],
  ['throws', 'throw new Error("killed")'],
])('a worker that %s in the middle of a run costs no game', async (_, death) => {
  const folder = folderWith({
    'worker.cjs': `let jobs = 0;
      require('node:worker_threads').parentPort.on('message', () => {
        if (++jobs < 3) return;
        require('node:fs').writeFileSync(__dirname + '/died', '');
        ${death};
      });
      require(${JSON.stringify(WORKER_FILE)});`,
  });
  const { report } = await runLab(request, { workers: 1, workerFile: join(folder, 'worker.cjs') });
  expect(readdirSync(folder)).toContain('died');
  expect(timeless(report)).toBe(timeless(reportFor(planFor(diceGame(), { games: 30 }))));
});
