// Where the lab's jobs run: on a worker thread or, if that cannot be had, in slices on this one.
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { type ResourceLimits, Worker } from 'node:worker_threads';
import { doJob, type Job, type Results } from '../../engine/lab/jobs';
import type { Plan } from '../../engine/lab/plan';
import type { LabRequest } from '../../engine/lab/request';
import { PACKAGE_ROOT } from '../disk';

export const WORKER_FILE = join(PACKAGE_ROOT, 'dist', 'lab-worker.js');
/** Under some debuggers a worker neither starts nor fails. */
const START_WITHIN_MS = 10_000;
/** Far more than a worker needs. V8 lets a heap with a lower limit gather less garbage, which saves 50 MB a worker. */
const resourceLimits: ResourceLimits = { maxOldGenerationSizeMb: 1024 };

interface Done<K extends Job['kind'] = Job['kind']> {
  result: Results[K];
  milliseconds: number;
}

export class Thread {
  private worker?: Worker;
  private closed = false;
  /** A worker answers in order. One that has gone answers everything with nothing. */
  private readonly waiting: ((done?: Done) => void)[] = [];

  /** With no `file` there is no worker. */
  constructor(request: LabRequest, file?: string) {
    try {
      this.worker = file === undefined ? undefined : new Worker(file, { workerData: request, resourceLimits });
    } catch {
      this.worker = undefined;
    }
    const timer = setTimeout(() => this.dropWorker(), START_WITHIN_MS).unref();
    this.worker
      ?.on('online', () => clearTimeout(timer))
      .on('message', (done: Done) => this.waiting.shift()?.(done))
      .on('error', () => this.dropWorker())
      .on('exit', () => this.dropWorker());
  }

  /** How long a job should take: long enough to dwarf its message, or short enough not to freeze an editor. */
  get sliceMs(): number {
    return this.worker ? 120 : 20;
  }

  private dropWorker(): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const answer of this.waiting.splice(0)) answer();
  }

  /** Undefined once the thread is closed. A job that kills the worker is done here, where its error can be seen. */
  async run<J extends Job>(plan: Plan, job: J): Promise<Done<J['kind']> | undefined> {
    this.worker?.postMessage(job);
    const done = this.worker && (await new Promise<Done | undefined>((answer) => this.waiting.push(answer)));
    if (done) return done as Done<J['kind']>;
    await breathe();
    if (this.closed) return undefined;
    const began = performance.now();
    const result = doJob(plan, job) as Results[J['kind']];
    return { result, milliseconds: performance.now() - began };
  }

  close(): void {
    this.closed = true;
    this.dropWorker();
  }
}
