// Tries mutated inputs in a thread with a 512 MB heap, and watches from outside it for a hang.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { range } from '../../engine/core/data';
import { inputAt, KINDS, kindAt, tryInput } from './inputs';

/** Of processor time, so that a busy machine raises no false alarm. */
const HANG_SECONDS = 20;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function work({ seed, numbers }) {
  let clock = cpuSeconds();
  for (const number of numbers) {
    const result = await tryInput(seed, number).then(
      (accepted) => ({ accepted }),
      (thrown) => ({ fault: String(thrown?.stack ?? thrown) }),
    );
    const start = clock;
    clock = cpuSeconds();
    parentPort.postMessage({ ...result, clock, seconds: clock - start });
  }
}

/** Ends when the thread does. The input that stopped it early has a fault. */
function watch(seed, numbers, record) {
  const worker = new Worker(__filename, {
    workerData: { seed, numbers },
    resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 192, stackSizeMb: 1 },
  });
  let [done, since, fault] = [0, cpuSeconds(), 'It waits for something that never comes.'];
  const timer = setInterval(() => {
    if (cpuSeconds() - since < HANG_SECONDS) return;
    fault = `It hangs: no answer in ${HANG_SECONDS} seconds.`;
    worker.terminate();
  }, 500);
  worker.on('message', (result) => {
    record(numbers[done++], result);
    since = result.clock;
  });
  worker.on('error', (thrown) => {
    fault = String(thrown.stack);
  });
  return new Promise((resolve) =>
    worker.on('exit', () => {
      clearInterval(timer);
      if (done < numbers.length) record(numbers[done++], { fault, seconds: cpuSeconds() - since });
      resolve(numbers.slice(done));
    }),
  );
}

/** Gives the exit code. */
function sumUp(rows) {
  for (const row of Object.values(rows)) for (const key of ['seconds', 'slowest']) row[key] = +row[key].toFixed(2);
  console.table(rows);
  console.log(`${rows.all.inputs} inputs, ${rows.all.accepted} accepted, ${rows.all.faults} faults.`);
  return rows.all.faults > 0 ? 1 : 0;
}

async function main() {
  const text = { type: 'string' };
  const { values } = parseArgs({
    options: { seed: text, from: text, inputs: text, only: text, kind: text, keep: text },
  });
  const [seed, from, inputs] = [values.seed ?? 1, values.from ?? 0, values.inputs ?? 100_000].map(Number);
  const numbers = (values.only?.split(',').map(Number) ?? range(inputs).map((at) => from + at)).filter(
    (number) => !values.kind || values.kind.split(',').includes(kindAt(seed, number)),
  );
  const blank = () => ({ inputs: 0, accepted: 0, faults: 0, seconds: 0, slowest: 0 });
  const rows = Object.fromEntries([...Object.keys(KINDS), 'all'].map((kind) => [kind, blank()]));
  const record = (number, { accepted, fault, seconds }) => {
    const kind = kindAt(seed, number);
    for (const row of [rows[kind], rows.all]) {
      row.inputs++;
      row.accepted += accepted ? 1 : 0;
      row.faults += fault ? 1 : 0;
      row.seconds += seconds;
      row.slowest = Math.max(row.slowest, seconds);
    }
    if (fault) console.log(`FAULT ${kind} --seed ${seed} --only ${number}: ${fault.slice(0, 1500)}`);
    else if (seconds > 3) console.log(`SLOW ${kind} --seed ${seed} --only ${number}: ${seconds.toFixed(1)} s`);
    if (rows.all.inputs % 5000 === 0) console.log(`${rows.all.inputs} tried in ${cpuSeconds().toFixed(0)} s`);
  };
  for (const number of values.keep ? numbers : []) {
    const { path, content } = await inputAt(seed, number);
    mkdirSync(values.keep, { recursive: true });
    writeFileSync(join(values.keep, `${number}-${basename(path)}`), content);
  }
  process.on('SIGINT', () => process.exit(sumUp(rows) || 130));
  for (let left = numbers; left.length > 0; ) left = await watch(seed, left, record);
  process.exitCode = sumUp(rows);
}

if (isMainThread) main();
else work(workerData);
