import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs the built command. */
export function orrery(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: args.includes('--json') && JSON.parse(stdout) };
}
