import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED } from '../../engine/content/files';
import { unknown } from '../../engine/core/words';
import { GAMES } from '../../engine/games';
import { diskPath, UsageError } from '../../node/disk';
import { writeTogether } from '../../node/writing';
import { print, printJson, refuse } from '../output';

export function create(game: string, folder: string, { force, json }: { force?: boolean; json?: boolean }): number {
  if (!GAMES.has(game)) throw new UsageError(unknown('game', game, GAMES.keys()));
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UsageError(`${folder} is a file. Name a folder.`);
  }
  const starter = diskPath(`${BUNDLED}${game}/starter`);
  const names = readdirSync(starter).sort();
  const files = names.map((name) => join(folder, name));
  const taken = files.filter((file) => existsSync(file));
  if (taken.length > 0 && !force) {
    return refuse(
      `Nothing was written, because these exist: ${taken.join(', ')}. Choose another folder, or overwrite them with --force.`,
      json,
    );
  }
  writeTogether(names.map((name) => [join(folder, name), readFileSync(join(starter, name))]));
  if (json) printJson({ files });
  else {
    for (const file of files) print(`Wrote ${file}`);
    const shell = (path: string): string => (/[^\w./\\:-]/.test(path) ? `"${path}"` : path);
    print(
      `\nNext:\n  orrery play ${shell(files.find((file) => file.endsWith('.scenario.yaml')) ?? '')}\n  orrery test ${shell(folder)}`,
    );
  }
  return 0;
}
