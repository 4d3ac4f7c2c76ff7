// Processor time and peak memory of the command, under a heap of 512 MB, past each limit and just inside it.
import { spawnSync } from 'node:child_process';
import { NEAR, PAST, runOn } from '../stress/limits';

function measure(name: string): void {
  const { answer, stderr, seconds, megabytes } = runOn(name in PAST ? PAST[name][1]() : NEAR[name]());
  if (!answer) throw new Error(`${name}: no answer. ${stderr.slice(-2000)}`);
  const said = answer.problems?.[0]?.code ?? answer.results?.[0]?.message?.slice(0, 40) ?? 'no problem';
  console.log(`  ${name}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB (${said})`);
}

function measureAll(heading: string, cases: object): void {
  console.log(heading);
  // Each from a process of its own, as a child inherits its parent's peak.
  for (const name of Object.keys(cases)) {
    if (spawnSync(process.execPath, [__filename, name], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}

if (process.argv[2]) measure(process.argv[2]);
else {
  measureAll('past a limit (aim: at most 5 s):', PAST);
  measureAll('just inside a limit (aim: an answer):', NEAR);
}
