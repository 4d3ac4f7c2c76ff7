import * as vscode from 'vscode';
import { lastCommitOf } from '../../node/committed';
import type { Workspace } from './workspace';

/** The last commit of the repository that holds a file of the workspace, or why it cannot be read. */
export async function lastCommitIn(workspace: Workspace, path: string): ReturnType<typeof lastCommitOf> {
  const onDisk = (each: string): string | undefined => {
    const uri = workspace.uriOf(each);
    return uri.scheme === 'file' ? uri.fsPath : undefined;
  };
  const file = onDisk(path);
  // A repository's own settings can make git run programs.
  if (!vscode.workspace.isTrusted) return 'Orrery runs git only in a workspace that you trust.';
  if (file === undefined) return 'Git can only read files on a disk.';
  const commit = await lastCommitOf(file);
  if (typeof commit === 'string') return commit;
  return async (other) => {
    const its = onDisk(other);
    return its === undefined ? undefined : commit(its);
  };
}
