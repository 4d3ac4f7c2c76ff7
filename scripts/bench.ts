// Runs each benchmark in test/bench in a process of its own.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';
import { succeeds } from './tools';

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of readdirSync('test/bench')) {
  const outfile = `dist/bench-${name.replace(/\.ts$/, '.cjs')}`;
  buildSync({
    entryPoints: [`test/bench/${name}`],
    outfile,
    bundle: true,
    platform: 'node',
    external: ['playwright-core'],
  });
  if (!succeeds(process.execPath, [outfile])) process.exitCode = 1;
}
