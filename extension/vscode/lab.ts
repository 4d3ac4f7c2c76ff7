// The lab's view of the editor: unsaved texts, the workspace's playtests, and git.
import * as vscode from 'vscode';
import { stemOf } from '../../engine/content/files';
import { LabRunner } from '../../node/lab/runner';
import type { LabState } from '../../webview/lab/messages';
import type { ToPage } from '../../webview/protocol';
import { lastCommitIn } from './commit';
import { globFor, SHOW_RUN } from './ours';
import type { Workspace } from './workspace';

const MOST_PLAYTEST_FILES = 500;

/** A run goes on while its panel is hidden, and must not do so unseen. */
function inStatusBar(name: string, file: vscode.Uri): (progress: LabState['progress']) => void {
  let item: vscode.StatusBarItem | undefined;
  return (progress) => {
    if (!progress) {
      item?.dispose();
      item = undefined;
      return;
    }
    const text = `$(beaker) Simulating ${name}: ${Math.floor((100 * progress.games) / progress.of)}%`;
    // Each change redraws the item, and may lose a click.
    if (item?.text === text) return;
    item ??= vscode.window.createStatusBarItem();
    item.command ??= { command: SHOW_RUN, title: 'Show the run', arguments: [file] };
    item.text = text;
    item.show();
  };
}

export function labFor(workspace: Workspace, path: string, folder: string, post: (message: ToPage) => void): LabRunner {
  const showProgress = inStatusBar(stemOf(path), workspace.uriOf(path));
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
    lastCommit: (each) => lastCommitIn(workspace, each),
  });
}
