// Files as they are in the last commit, read with git.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { decode, kindOf, type Source } from '../engine/content/files';
import { LIMITS } from '../engine/core/limits';
import { enginePath, readFromDisk } from './disk';

/** Reads a committed file. It gives nothing for one outside the repository. */
export type Commit = (path: string) => Promise<Source | undefined>;

/** Gives the output, or why there is none. Only plumbing is run, which starts none of a repository's hooks or filters. */
function git(folder: string, ...args: string[]): Promise<Buffer | NodeJS.ErrnoException> {
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1', LC_ALL: 'C' };
  return new Promise((resolve) =>
    execFile(
      'git',
      ['-C', folder, ...args],
      { env, encoding: 'buffer', maxBuffer: LIMITS.fileBytes },
      (failure, output) => resolve((failure as NodeJS.ErrnoException | null) ?? output),
    ),
  );
}

/** The share of lines in common by which git, too, tells a rename. */
const ALIKE = 0.5;

const IN_ANY_FILE = /^(format|game|players):/;

function likeness(one: string, other: string): number {
  const gameOf = (text: string): string | undefined => /^game:\s*(\S+)/m.exec(text)?.[1];
  if (gameOf(one) !== gameOf(other)) return 0;
  const linesOf = (text: string): Set<string> =>
    new Set(text.split('\n').flatMap((line) => (IN_ANY_FILE.test(line) ? [] : line.trim() || [])));
  const [ones, others] = [linesOf(one), linesOf(other)];
  return [...ones].filter((line) => others.has(line)).length / Math.max(1, ones.size, others.size);
}

/** The committed text of the one file that has left this folder and was much like this one. Git itself sees only a rename that is staged. */
async function renamedText(file: string, commit: string, read: Commit): Promise<string | undefined> {
  const [folder, now] = [dirname(file), readFromDisk(enginePath(file))];
  const listing = await git(folder, 'ls-tree', '--name-only', '-z', commit);
  if (listing instanceof Error || typeof now !== 'string') return undefined;
  const gone = String(listing)
    .split('\0')
    .filter((name) => kindOf(name) === kindOf(file) && !existsSync(join(folder, name)));
  const texts = await Promise.all(gone.map((name) => read(join(folder, name))));
  const [alike, another] = texts.filter((text) => typeof text === 'string' && likeness(text, now) >= ALIKE);
  return another === undefined ? (alike as string | undefined) : undefined;
}

/** The last commit of the repository that holds a file, or why the file cannot be read from it. */
export async function lastCommitOf(file: string): Promise<Commit | string> {
  const [folder, name] = [dirname(file), basename(file)];
  const prefix = await git(folder, 'rev-parse', '--show-prefix');
  if (prefix instanceof Error) {
    if (prefix.code === 'ENOENT') return 'Git is not installed, or not on PATH.';
    return /dubious ownership/.test(prefix.message)
      ? 'Git does not trust this repository, since another user owns it.'
      : `${name} is not in a git repository.`;
  }
  const commit = await git(folder, 'rev-parse', '--verify', 'HEAD^{commit}');
  if (commit instanceof Error) return 'This repository has no commit yet.';
  const read: Commit = async (path) => {
    const inside = posix.join(String(prefix).trimEnd(), relative(folder, path).replaceAll(sep, '/'));
    if (inside.startsWith('../')) return undefined;
    const blob = await git(folder, 'cat-file', 'blob', `${String(commit).trim()}:${inside}`);
    return blob instanceof Error ? { unreadable: 'missing' } : decode(blob);
  };
  if (typeof (await read(file)) === 'string') return read;
  const before = await renamedText(file, String(commit).trim(), read);
  if (before === undefined) return `${name} is new since the last commit, or has moved. Commit it first.`;
  return async (path) => (path === file ? before : read(path));
}
