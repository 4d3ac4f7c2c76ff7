// Everything that the extension does, once there is work for it.
import * as vscode from 'vscode';
import { BUNDLED, kindOf } from '../../engine/content/files';
import { GAMES } from '../../engine/games';
import { Diagnostics } from './diagnostics';
import { registerExports } from './export';
import { registerFixes } from './fixes';
import { registerImport } from './import';
import { registerLanguage } from './language';
import { registerLenses } from './lenses';
import { Librarian } from './library';
import { updatePaths } from './moved-files';
import { globFor, isOurs } from './ours';
import { Panels } from './panels';
import { registerRename } from './rename';
import { registerReports } from './reports';
import { registerStarters } from './starters';
import { registerTesting } from './testing';
import { registerViews } from './views';
import { Workspace } from './workspace';

/** With no file of ours in front, offers those of the workspace and the bundled ones. */
async function pickFile(workspace: Workspace, kind: 'scenario' | 'campaign'): Promise<string | undefined> {
  const kinds = kind === 'scenario' ? ([kind, 'pack'] as const) : [kind];
  const found = kinds.map((each) => vscode.workspace.findFiles(globFor([each]), '**/node_modules/**', 200));
  const own = (await Promise.all(found)).flat();
  const items = own.map((uri) => ({
    label: vscode.workspace.asRelativePath(uri),
    description: '',
    path: workspace.pathOf(uri),
  }));
  for (const game of kind === 'scenario' ? GAMES.keys() : []) {
    const names = (await vscode.workspace.fs.readDirectory(workspace.uriOf(BUNDLED + game))).map(([name]) => name);
    items.push(
      ...names
        .filter((name) => kindOf(name) === kind)
        .map((name) => ({ label: `${game}/${name}`, description: 'bundled', path: `${BUNDLED}${game}/${name}` })),
    );
  }
  if (items.length === 0) {
    void vscode.window.showInformationMessage(
      `There is no .${kind}.yaml in this workspace. Orrery's manual shows how to write one.`,
    );
  }
  return items.length === 0
    ? undefined
    : (await vscode.window.showQuickPick(items, { placeHolder: `Which ${kinds.join(' or ')}?` }))?.path;
}

export function registerFeatures(context: vscode.ExtensionContext): Panels {
  const workspace = new Workspace(context.extensionUri);
  const diagnostics = new Diagnostics(workspace);
  const librarian = new Librarian(context.extensionUri, workspace);
  const panels = new Panels(context, workspace);
  const openAt = (path: string, index: number, step: number = Number.MAX_SAFE_INTEGER): void =>
    panels.show(path).tell({ type: 'open', index, step });

  async function fileFor(uri: unknown, kind: 'scenario' | 'campaign'): Promise<string | undefined> {
    const target = uri instanceof vscode.Uri ? uri : vscode.window.activeTextEditor?.document.uri;
    const path = target && isOurs(target) ? workspace.pathOf(target) : panels.inFront;
    return path && (kind === 'scenario' || kindOf(path) === kind) ? path : pickFile(workspace, kind);
  }

  context.subscriptions.push(
    workspace,
    diagnostics,
    librarian,
    ...registerFixes(librarian, diagnostics),
    ...registerLanguage(librarian),
    registerRename(librarian),
    ...registerStarters(librarian),
    ...registerImport(context.workspaceState, workspace),
    ...registerTesting(workspace, openAt),
    ...registerViews(panels, (uri) => fileFor(uri, 'scenario')),
    ...registerExports(context.workspaceState, workspace, (uri) => fileFor(uri, 'scenario')),
    ...registerReports(workspace, panels),
    registerLenses(workspace),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) panels.follow(oldUri, newUri);
      void updatePaths(librarian, files);
    }),
    vscode.commands.registerCommand('orrery.playtest', async (uri?: unknown, options?: { index?: number }) => {
      const path = await fileFor(uri, 'scenario');
      if (path === undefined) return;
      panels.show(path).tell({ type: 'show-view', view: 'play' });
      if (options?.index !== undefined) openAt(path, options.index);
    }),
    vscode.commands.registerCommand('orrery.campaign', async (uri?: unknown) => {
      const path = await fileFor(uri, 'campaign');
      if (path !== undefined) panels.show(path).tell({ type: 'show-campaign' });
    }),
    vscode.commands.registerCommand('orrery.tryCard', (uri: vscode.Uri, card: string) =>
      panels.showTableWith(workspace.pathOf(uri)).tell({ type: 'try-card', card }),
    ),
  );

  // `npm start` runs the extension from its checkout, and wants the table open at once.
  if (context.extensionMode === vscode.ExtensionMode.Development) {
    void firstFileInFront().then((uri) => panels.show(workspace.pathOf(uri)));
  }
  return panels;
}

/** The extension can start a moment before the editor that woke it is in front. */
function firstFileInFront(): Promise<vscode.Uri> {
  return new Promise((resolve) => {
    const consider = (editor: vscode.TextEditor | undefined): void => {
      if (!editor || !isOurs(editor.document.uri)) return;
      listener.dispose();
      resolve(editor.document.uri);
    };
    const listener = vscode.window.onDidChangeActiveTextEditor(consider);
    consider(vscode.window.activeTextEditor);
  });
}
