// The file system as the engine sees it.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { BUNDLED, decode, type FileKind, kindOf, type Source, suffixes } from '../engine/content/files';
import { LIMITS } from '../engine/core/limits';

/** A mistake in how a command was called, which exits with 2. */
export class UsageError extends Error {}

/** The built command is in `dist/`, and its source in `node/`: both are one folder down. */
export const PACKAGE_ROOT = join(__dirname, '..');

export function enginePath(path: string): string {
  return resolve(path).split(sep).join('/');
}

export function diskPath(path: string): string {
  return path.startsWith(BUNDLED) ? join(PACKAGE_ROOT, 'scenarios', path.slice(BUNDLED.length)) : resolve(path);
}

/** Short for a file below the current folder, and in full for any other. */
export function shownPath(path: string): string {
  const short = relative(process.cwd(), diskPath(path));
  return short.startsWith('..') || isAbsolute(short) ? diskPath(path) : short;
}

const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

export function readFromDisk(path: string): Source {
  try {
    const stats = statSync(diskPath(path));
    if (!stats.isFile()) return { unreadable: 'not-a-file' };
    return stats.size > LIMITS.fileBytes ? { unreadable: 'too-large' } : decode(readFileSync(diskPath(path)));
  } catch (thrown) {
    // A missing file may be made afresh, so one that merely failed to open must not pass for missing.
    return { unreadable: ABSENT.includes((thrown as NodeJS.ErrnoException).code ?? '') ? 'missing' : 'denied' };
  }
}

/** A path from the command line. `orrery:GAME/NAME` names a bundled file of whichever kind there is. */
function argumentPath(argument: string, kinds: readonly FileKind[]): string {
  const candidates = argument.startsWith(BUNDLED)
    ? [argument, ...kinds.map((kind) => `${argument}.${kind}.yaml`)]
    : [enginePath(argument)];
  const path = candidates.find((each) => existsSync(diskPath(each)));
  if (path === undefined) throw new UsageError(`There is no file or folder ${argument}.`);
  return path;
}

/** The files that were named, and those of these kinds in the folders that were. `also` takes other files, by name. */
export function filesIn(paths: string[], kinds: readonly FileKind[], also?: (name: string) => boolean): string[] {
  const seen = new Set<string>();
  const below = (folder: string): string[] => {
    // A link may lead back to a folder above it.
    if (seen.has(realpathSync(folder))) return [];
    seen.add(realpathSync(folder));
    return readdirSync(folder)
      .sort()
      .flatMap((name) => {
        const path = join(folder, name);
        if (name.startsWith('.') || name === 'node_modules') return [];
        if (kinds.includes(kindOf(name) as FileKind)) return [enginePath(path)];
        if (existsSync(path) && statSync(path).isDirectory()) return below(path);
        return also?.(name) ? [enginePath(path)] : [];
      });
  };
  const named = paths.map((argument) => argumentPath(argument, kinds));
  return [
    ...new Set(named.flatMap((path) => (statSync(diskPath(path)).isDirectory() ? below(diskPath(path)) : [path]))),
  ];
}

/** One file. A folder will do if it holds just one of the first of these kinds. */
export function fileNamed(argument: string, kinds: readonly FileKind[]): string {
  const named = argumentPath(argument, kinds);
  const found = statSync(diskPath(named)).isDirectory() ? filesIn([argument], kinds.slice(0, 1)) : [named];
  const [path, second] = found;
  if (path && second)
    throw new UsageError(`${argument} holds ${found.length} ${kinds[0]}s. Name one file, such as ${shownPath(path)}.`);
  if (path && kinds.includes(kindOf(path) as FileKind)) return path;
  throw new UsageError(`Name one file whose name ends in ${suffixes(kinds)}.`);
}

/** Differs whenever a file has been changed, made or removed. */
export function stampOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(diskPath(path));
    return `${mtimeMs}:${size}`;
  } catch {
    return 'none';
  }
}
