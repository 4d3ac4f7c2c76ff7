// Runs each benchmark in test/bench in a process of its own, or just those that are named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';
import { unknown } from '../engine/core/words';
import { alias } from './aliases';
import { succeeds } from './tools';

const known = readdirSync('test/bench').map((file) => file.replace(/\.ts$/, ''));
const named = process.argv.slice(2);
const stray = named.find((name) => !known.includes(name));
if (stray !== undefined) {
  console.error(unknown('benchmark', stray, known));
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of named.length > 0 ? named : known) {
  const outfile = `dist/bench-${name}.cjs`;
  buildSync({
    entryPoints: [`test/bench/${name}.ts`],
    outfile,
    alias,
    bundle: true,
    platform: 'node',
    external: ['playwright-core', 'yaml-language-server'],
  });
  if (!succeeds(process.execPath, [outfile])) process.exitCode = 1;
}
