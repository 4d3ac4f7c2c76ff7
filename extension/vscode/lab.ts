// The lab's view of the editor: unsaved texts, the workspace's playtests, and git.
import * as vscode from 'vscode';
import { lastCommitOf } from '../../cli/committed';
import { LabRunner } from '../../cli/lab-runner';
import { stemOf } from '../../engine/content/files';
import type { LabState } from '../../webview/lab/messages';
import type { ToPage } from '../../webview/protocol';
import { globFor, type Workspace } from './workspace';

const MOST_PLAYTEST_FILES = 500;

/** A run goes on while its panel is hidden, and must not do so unseen. */
function inStatusBar(name: string): (progress: LabState['progress']) => void {
  let item: vscode.StatusBarItem | undefined;
  return (progress) => {
    if (!progress) {
      item?.dispose();
      item = undefined;
      return;
    }
    item ??= vscode.window.createStatusBarItem();
    item.text = `$(beaker) Simulating ${name}: ${Math.floor((100 * progress.games) / progress.of)}%`;
    item.show();
  };
}

export function labFor(workspace: Workspace, path: string, folder: string, post: (message: ToPage) => void): LabRunner {
  const onDisk = (each: string): string | undefined => {
    const uri = workspace.uriOf(each);
    return uri.scheme === 'file' ? uri.fsPath : undefined;
  };
  const showProgress = inStatusBar(stemOf(path));
  return new LabRunner(path, {
    folder,
    post(message): void {
      if (message.type === 'lab') showProgress(message.lab.progress);
      post(message);
    },
    read: workspace.read,
    create: (each, text) => workspace.edit(each, { unreadable: 'missing' }, { start: 0, end: 0, text }, true),
    async playtests(): Promise<string[]> {
      const found = await vscode.workspace.findFiles(globFor(['playtest']), '**/node_modules/**', MOST_PLAYTEST_FILES);
      return found.map((uri) => workspace.pathOf(uri)).sort();
    },
    async lastCommit(each: string): ReturnType<typeof lastCommitOf> {
      const file = onDisk(each);
      // A repository's own settings can make git run programs.
      if (!vscode.workspace.isTrusted) return 'Orrery runs git only in a workspace that you trust.';
      if (file === undefined) return 'Git can only read files on a disk.';
      const commit = await lastCommitOf(file);
      if (typeof commit === 'string') return commit;
      return async (other) => {
        const its = onDisk(other);
        return its === undefined ? undefined : commit(its);
      };
    },
  });
}
