// The files that a run of the lab reads and writes.
import { accessSync, constants, type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spliced } from '../../engine/content/editing/edits';
import { BUNDLED, kindOf, type Source } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import type { Plan } from '../../engine/lab/plan';
import { saveGame } from '../../engine/lab/replay';
import type { SavedGame } from '../../engine/lab/report';
import type { Texts } from '../../engine/lab/request';
import { touchFiles } from '../../engine/lab/version';
import { enginePath, readFromDisk, UsageError } from '../disk';
import { writeAtomically } from '../writing';

/** A write or a merge that is refused, which exits with 1. */
export class Refusal extends Error {}

export function textsOf(path: string, playtests: string[] = []): Texts {
  const sources: Record<string, Source> = {};
  touchFiles((file) => (sources[file] ??= readFromDisk(file)), path, playtests);
  return { path, sources };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)/.test(name));
  } catch {
    return [];
  }
}

/** Those beside these files, or one folder down. A file in a home folder must not set off a search of all of it. */
export function playtestsNear(paths: string[]): string[] {
  const homes = paths.filter((path) => !path.startsWith(BUNDLED)).map((path) => dirname(path));
  const below = homes.flatMap((home) =>
    entriesOf(home).flatMap((each) => (each.isDirectory() ? join(home, each.name) : [])),
  );
  const files = [...homes, ...below].flatMap((folder) => entriesOf(folder).map(({ name }) => join(folder, name)));
  return distinct(files.filter((file) => kindOf(file) === 'playtest').map(enginePath)).sort();
}

/** Asked before the games are played, so that a long run is not wasted. */
export function checkWritable(path: string | undefined, force: boolean | undefined): void {
  if (path === undefined) return;
  if (path === '') throw new UsageError('The name of a file to write is empty.');
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new UsageError(`${folder} is not a folder, so ${path} cannot be written.`);
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Refusal(`The folder ${folder} is read-only. Name a file in another.`);
  }
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) throw new UsageError(`${path} is not a regular file. Name a file to write.`);
  if (!force) throw new Refusal(`${path} exists. Name another file, or overwrite it with --force.`);
}

export function checkPlaytestFile(path: string | undefined, force: boolean | undefined): void {
  if (path !== undefined && kindOf(path) !== 'playtest') {
    throw new UsageError(`${path} will hold playtests, so its name must end in .playtest.yaml.`);
  }
  checkWritable(path, force);
}

export function writeGames(plan: Plan, games: SavedGame[], path: string, force: boolean | undefined): void {
  let text: string | undefined;
  for (const game of games) {
    text = spliced(text ?? '', saveGame(plan, game, enginePath(path), text ?? { unreadable: 'missing' }));
  }
  checkWritable(path, force);
  if (text !== undefined) writeAtomically(path, text);
}
