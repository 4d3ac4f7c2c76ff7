// One of the lab's threads: it is started with a request, and does that run's jobs in the order sent.
import { parentPort, workerData } from 'node:worker_threads';
import { doJob, type Job } from '../../engine/lab/jobs';
import { planOf } from '../../engine/lab/plan';

const plan = planOf(workerData);

parentPort?.on('message', (job: Job) => {
  const began = performance.now();
  const result = doJob(plan, job);
  parentPort?.postMessage({ result, milliseconds: performance.now() - began });
});
