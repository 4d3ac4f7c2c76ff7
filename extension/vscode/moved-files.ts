// Keeps the paths in our files true when a file or a folder is renamed in the editor.
import * as vscode from 'vscode';
import { EditError } from '../../engine/content/editing/edits';
import { baseName, withFiles } from '../../engine/content/files';
import { sure } from '../../engine/core/data';
import { joined } from '../../engine/core/words';
import { pathEdits } from '../../engine/language/moved-files';
import type { Librarian } from './library';

const SHOWN_MS = 10_000;

export async function updatePaths(librarian: Librarian, renamed: vscode.FileRenameEvent['files']): Promise<void> {
  const { workspace } = librarian;
  const moves = renamed.map(({ oldUri, newUri }) => ({ from: workspace.pathOf(oldUri), to: workspace.pathOf(newUri) }));
  const paths = await librarian.listOwn();
  const { result, sources } = await withFiles(workspace.read, (files) => pathEdits({ files, paths }, moves), paths);
  const updated: string[] = [];
  for (const [path, splice] of result) {
    try {
      await workspace.edit(path, sure(sources[path], 'a file that was read'), splice, true);
      updated.push(baseName(path));
    } catch (thrown) {
      if (!(thrown instanceof EditError)) throw thrown;
      // A notification makes links of Markdown, and a file's name may be a stranger's words.
      void vscode.window.showWarningMessage(`A path still has the old name. ${thrown.message.replace(/[[\]]/g, '')}`);
    }
  }
  if (updated.length > 0) vscode.window.setStatusBarMessage(`Updated the paths in ${joined(updated)}.`, SHOWN_MS);
}
