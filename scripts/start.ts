// Opens the playtester on a bundled scenario: in VS Code if there is one, and otherwise in a browser.
import { resolve } from 'node:path';
import { findProgram, succeeds } from './tools';

const scenario = resolve('scenarios/space-borne/standard.scenario.yaml');
const code = findProgram(['code']);
if (code) console.log('Opening VS Code with Orrery loaded from this folder...');
if (!code || !succeeds(code, ['--new-window', `--extensionDevelopmentPath=${resolve('.')}`, scenario])) {
  process.exitCode = succeeds(process.execPath, ['dist/cli.js', 'play', scenario, ...process.argv.slice(2)]) ? 0 : 1;
}
