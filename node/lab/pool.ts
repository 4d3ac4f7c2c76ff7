// Runs the lab on worker threads, for the command line and the editor alike.
import { availableParallelism } from 'node:os';
import { clamp, range } from '../../engine/core/data';
import { merge, noTotals, type Totals } from '../../engine/lab/counting/tally';
import { brokenIn, type Gathered, reportOf } from '../../engine/lab/findings/findings';
import type { Job, Results } from '../../engine/lab/jobs';
import { gamesIn, type Plan, planOf } from '../../engine/lab/plan';
import type { Report } from '../../engine/lab/report';
import type { LabRequest } from '../../engine/lab/request';
import { Thread, WORKER_FILE } from './threads';

/** Each thread holds its own copy of the engine, so more than this are only started when asked for. */
const USUAL_MOST_WORKERS = 8;
/** A shrink takes a second or so, and the rarer faults often go with the common ones. */
const MOST_SHRUNK = 10;

export interface Progress {
  games: number;
  of: number;
  /** The report of the games so far. It takes a few milliseconds, so ask only when it will be shown. */
  report(): Report;
}

export interface RunOptions {
  /** One for each core unless stated. With 0 the run takes slices of this thread. */
  workers?: number;
  workerFile?: string;
  /** Cancels the run, which then resolves to the report of the games so far. */
  signal?: AbortSignal;
  progress?(progress: Progress): void;
  /** Games that have been played already, by shards, and the time that they took. */
  played?: Pick<Gathered, 'totals' | 'seconds'>;
}

export interface Run {
  plan: Plan;
  totals: Totals;
  report: Report;
}

/** Batches are counted in order, so a cancelled run is exactly a shorter one. */
async function playAll(plan: Plan, threads: Thread[], totals: Totals, counted: (games: number) => void): Promise<void> {
  const early = new Map<number, { to: number; totals: Totals }>();
  let [handedOut, done] = [plan.from, plan.from];
  async function lane(thread: Thread): Promise<void> {
    for (let size = 1; handedOut < plan.to; ) {
      // Batches dwindle towards the end, so that no thread is left working alone.
      const from = handedOut;
      const to = from + clamp(Math.floor((plan.to - from) / (4 * threads.length)), 1, size);
      handedOut = to;
      const batch = await thread.run(plan, { kind: 'play', from, to });
      if (!batch) return;
      size = clamp(Math.floor(((to - from) * thread.sliceMs) / (batch.milliseconds + 1)), 1, 4 * size);
      early.set(from, { to, totals: batch.result });
      for (let next = early.get(done); next; next = early.get(done)) {
        early.delete(done);
        merge(totals, next.totals);
        done = next.to;
      }
      // A later batch may come in first, and there is nothing to report until the first one has.
      if (done > plan.from) counted(gamesIn(plan, plan.from, done));
    }
  }
  // With two batches in hand, a worker never waits for this thread.
  await Promise.all([...threads, ...threads].map(lane));
}

/** The results in the order of the jobs, or undefined if the run was cancelled first. */
async function doAll<J extends Job>(
  plan: Plan,
  threads: Thread[],
  jobs: J[],
): Promise<Results[J['kind']][] | undefined> {
  const results: Results[J['kind']][] = [];
  const queue = jobs.entries();
  const finished = await Promise.all(
    threads.map(async (thread) => {
      for (const [index, job] of queue) {
        const done = await thread.run(plan, job);
        if (!done) return false;
        results[index] = done.result;
      }
      return true;
    }),
  );
  return finished.every(Boolean) ? results : undefined;
}

/** Rejects with a `LabError` if the request or its files are wrong. */
export async function runLab(request: LabRequest, options: RunOptions = {}): Promise<Run> {
  const { workers = Math.min(availableParallelism(), USUAL_MOST_WORKERS), signal, progress, played } = options;
  const began = performance.now();
  const file = workers > 0 ? (options.workerFile ?? WORKER_FILE) : undefined;
  // Workers load the content while this thread does.
  const threads = range(clamp(Math.min(workers, request.games), 1, workers || 1)).map(() => new Thread(request, file));
  const close = (): void => {
    for (const thread of threads) thread.close();
  };
  signal?.addEventListener('abort', close);
  try {
    if (signal?.aborted) close();
    const plan = planOf(request);
    const found: Omit<Gathered, 'seconds'> = { totals: played?.totals ?? noTotals() };
    const { totals } = found;
    const report = (): Report =>
      reportOf(plan, { ...found, seconds: (played?.seconds ?? 0) + Math.round(performance.now() - began) / 1000 });
    const of = gamesIn(plan, plan.from, plan.to);
    // A shard only plays: what is the same for all of them is left to their merge.
    const playtests = (request.against && !request.shard && request.playtests) || [];
    const tries = playtests.map((each) => ({ kind: 'diverge', file: each }) as const);
    found.diverging = (await doAll(plan, threads, tries))?.flat();
    if (!played) await playAll(plan, threads, totals, (games) => progress?.({ games, of, report }));
    const broken = request.shard ? [] : brokenIn(plan, totals).slice(0, MOST_SHRUNK);
    const shrinks = broken.map(({ example }) => ({ kind: 'shrink', example }) as const);
    found.playtests = await doAll(plan, threads, shrinks);
    if (signal?.aborted) found.cancelled = true;
    return { plan, totals, report: report() };
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}
