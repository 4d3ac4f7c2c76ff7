// New Scenario and New Expansion.

import * as vscode from 'vscode';
import { BUNDLED, type Files, withFiles } from '../../engine/content/files';
import { stemFor } from '../../engine/core/words';
import { GAMES } from '../../engine/games';
import { newExpansion, newScenario, type Starter } from '../../engine/language/starters';
import type { Librarian } from './library';
import { isOurs } from './ours';

/** The folder that was clicked, or that of the file in front, or the workspace's. */
async function folderFor(clicked: unknown): Promise<vscode.Uri | undefined> {
  if (clicked instanceof vscode.Uri) return clicked;
  const front = vscode.window.activeTextEditor?.document.uri;
  if (front && isOurs(front) && vscode.workspace.getWorkspaceFolder(front)) return vscode.Uri.joinPath(front, '..');
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length > 1) return (await vscode.window.showWorkspaceFolderPick())?.uri;
  const options = { canSelectFolders: true, canSelectFiles: false, openLabel: 'Write the files here' };
  return folders[0]?.uri ?? (await vscode.window.showOpenDialog(options))?.[0];
}

async function pickGame(): Promise<string | undefined> {
  const items = [...GAMES].map(([id, { game }]) => ({ id, label: game.name }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which game?' }))?.id;
}

async function exists(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

export function registerStarters(librarian: Librarian): vscode.Disposable[] {
  async function create(what: 'scenario' | 'expansion', clicked: unknown): Promise<void> {
    const folder = await folderFor(clicked);
    const game = folder && (await pickGame());
    if (!folder || !game) return;
    const models = what === 'expansion' ? await librarian.listFolder(`${BUNDLED}${game}/starter`) : [];
    const needed = what === 'expansion' ? models : [`${BUNDLED}${game}/standard.scenario.yaml`];
    const { sources } = await withFiles(librarian.workspace.read, (files) => needed.map(files));
    const files: Files = (path) => sources[path] ?? { unreadable: 'missing' };
    const startersFor = (title: string): Starter[] =>
      what === 'expansion' ? newExpansion(files, models, title) : newScenario(files, game, title);

    async function validateInput(title: string): Promise<string | undefined> {
      if (stemFor(title) === '') return 'Type a name with a letter or a digit in it.';
      for (const { name } of startersFor(title)) {
        if (folder && (await exists(vscode.Uri.joinPath(folder, name)))) return `${name} exists. Choose another name.`;
      }
      return undefined;
    }

    const prompt = `The name of the ${what}. Its ${what === 'scenario' ? 'file is' : 'files are'} named after it.`;
    const title = await vscode.window.showInputBox({ prompt, value: `My ${what}`, validateInput });
    if (title === undefined) return;
    const written = startersFor(title).map(({ name, text }) => ({ uri: vscode.Uri.joinPath(folder, name), text }));
    const edit = new vscode.WorkspaceEdit();
    // Without `overwrite`, this fails on a file that has appeared since the name was checked.
    for (const { uri, text } of written) edit.createFile(uri, { contents: new TextEncoder().encode(text) });
    if (!(await vscode.workspace.applyEdit(edit))) {
      void vscode.window.showErrorMessage('The files could not be written. Check that the folder is writable.');
      return;
    }
    for (const { uri } of written.reverse()) await vscode.window.showTextDocument(uri, { preview: false });
  }

  return [
    vscode.commands.registerCommand('orrery.newScenario', (clicked?: unknown) => create('scenario', clicked)),
    vscode.commands.registerCommand('orrery.newExpansion', (clicked?: unknown) => create('expansion', clicked)),
  ];
}
