// Finding and running the programs that the scripts need.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs on PATH, or in these other folders. */
export function findProgram(names: string[], folders: string[] = []): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const everywhere = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  return names
    .flatMap((name) => everywhere.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  const mac = '/Applications/Google Chrome.app/Contents/MacOS';
  return process.env.CHROMIUM ?? findProgram(['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'], [mac]);
}

export function findCodeServer(): string | undefined {
  return process.env.CODE_SERVER ?? findProgram(['code-server'], [join(process.cwd(), '.tools/code-server/bin')]);
}

/** Runs a program with its output shown, and says whether it succeeded. */
export function succeeds(command: string, args: string[]): boolean {
  // Windows starts a .cmd only through its shell, which splits on spaces.
  const shell = command.endsWith('.cmd');
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  return spawnSync(quote(command), args.map(quote), { stdio: 'inherit', shell }).status === 0;
}
