// Tries mutated files of every kind. Its flags are those of test/stress/main.ts.
import { buildSync } from 'esbuild';
import { alias } from './aliases';
import { succeeds } from './tools';

const outfile = 'dist/stress.cjs';
buildSync({
  entryPoints: ['test/stress/main.ts'],
  outfile,
  alias,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
});
if (!succeeds(process.execPath, [outfile, ...process.argv.slice(2)])) process.exitCode = 1;
