// Files as they are in the last commit, read with git.
import { execFile } from 'node:child_process';
import { basename, dirname, posix, relative, sep } from 'node:path';
import { decode, type Source } from '../engine/content/files';
import { LIMITS } from '../engine/core/limits';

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
  return typeof (await read(file)) === 'string'
    ? read
    : `${name} is new since the last commit, or has a new name. Commit it first.`;
}
