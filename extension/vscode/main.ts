// VS Code starts the extension for any YAML file. The rest of it is not even read until there is work for it.
import * as vscode from 'vscode';
import { OPEN_MANUAL, openManual } from './manual';
import { globFor, isOurs, VIEW_TYPE } from './ours';

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  let woken: Promise<vscode.WebviewPanelSerializer> | undefined;
  const wake = (): Promise<vscode.WebviewPanelSerializer> => {
    woken ??= import('./features').then(({ registerFeatures }) => {
      for (const each of standIns.splice(0)) each.dispose();
      return registerFeatures(context);
    });
    return woken;
  };
  const commands: { command: string }[] = context.extension.packageJSON.contributes.commands;
  const playtests = vscode.workspace.createFileSystemWatcher(globFor(['playtest']), false, true, true);
  const standIns = [
    playtests,
    playtests.onDidCreate(wake),
    vscode.workspace.onDidOpenTextDocument(({ uri }) => isOurs(uri) && wake()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => wakeForPlaytests()),
    ...commands
      .filter(({ command }) => command !== OPEN_MANUAL)
      .map(({ command }) =>
        vscode.commands.registerCommand(command, async (...given: unknown[]) => {
          await wake();
          return vscode.commands.executeCommand(command, ...given);
        }),
      ),
  ];
  context.subscriptions.push(
    ...standIns,
    vscode.commands.registerCommand(OPEN_MANUAL, () => openManual(context.extensionUri)),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state) => (await wake()).deserializeWebviewPanel(panel, state),
    }),
  );

  /** The Test Explorer lists them though none is open. */
  async function wakeForPlaytests(): Promise<void> {
    const [found] = await vscode.workspace.findFiles(globFor(['playtest']), '**/node_modules/**', 1);
    if (found) await wake();
  }

  if (vscode.workspace.textDocuments.some(({ uri }) => isOurs(uri))) await wake();
  else void wakeForPlaytests();
}
