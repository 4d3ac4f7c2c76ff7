// Runs one of the TypeScript scripts beside this file, after installing the project's tools if need be.
// It is plain JavaScript because it must work on a fresh clone, on Node 20.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = 'node_modules/.package-lock.json';
const stale = () =>
  existsSync('package-lock.json') && statSync('package-lock.json').mtimeMs > statSync(installed).mtimeMs + 5000;
if (!existsSync('node_modules/esbuild') || (existsSync(installed) && stale())) {
  console.error('Installing the tools that Orrery is built with...');
  const flags = ['--include=dev', '--global=false', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', ['install', ...flags], { shell: process.platform === 'win32' });
}

const { buildSync } = await import('esbuild');
const [names, ...args] = process.argv.slice(2);
for (const name of names.split(',')) {
  const outfile = `dist/scripts/${name}.cjs`;
  const external = ['esbuild', '@vscode/vsce', 'playwright-core', 'fontkit'];
  buildSync({
    entryPoints: [`scripts/${name}.ts`],
    outfile,
    bundle: true,
    platform: 'node',
    external,
    logLevel: 'warning',
  });
  run(process.execPath, [outfile, ...args]);
}
