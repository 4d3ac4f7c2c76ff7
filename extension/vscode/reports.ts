// Orrery: Collate Reports. It sets out a folder of testers' reports, with a link from each note to its step.
import * as vscode from 'vscode';
import { baseName, basePackOf, withFiles } from '../../engine/content/files';
import { loadScenario } from '../../engine/content/gate';
import { GAMES } from '../../engine/games';
import { textAgainst } from '../../engine/reports/against';
import { type Collation, collate, mayBeReport } from '../../engine/reports/collate';
import { NO_REPORTS, outlineOf } from '../../engine/reports/outline';
import { playablePath, type Today, todayOf } from '../../engine/reports/read';
import { globFor } from './ours';
import type { Panels } from './panels';
import { collationHtml, type Link, OPEN_REPORT } from './reports-page';
import { unlinked } from './unlinked';
import type { Workspace } from './workspace';

const MOST_FILES = 2000;

export function registerReports(workspace: Workspace, panels: Panels): vscode.Disposable[] {
  async function filesUnder(folder: vscode.Uri): Promise<string[]> {
    const found = await vscode.workspace.findFiles(
      new vscode.RelativePattern(folder, '**/*'),
      '**/{node_modules,.*}/**',
    );
    return found
      .map((uri) => workspace.pathOf(uri))
      .filter(mayBeReport)
      .sort();
  }

  /** Offers the workspace's folders that hold playtests, and any other. */
  async function pickFolder(): Promise<vscode.Uri | undefined> {
    const files = await vscode.workspace.findFiles('**/*.playtest*', '**/node_modules/**', MOST_FILES);
    const folders = new Map(files.map((file) => vscode.Uri.joinPath(file, '..')).map((uri) => [uri.path, uri]));
    const items = [...folders.values()]
      .map((uri) => ({
        uri,
        label:
          vscode.workspace.getWorkspaceFolder(uri)?.uri.path === uri.path
            ? `${baseName(uri.path)} (all of it)`
            : vscode.workspace.asRelativePath(uri),
      }))
      .sort((a, b) => a.label.localeCompare(b.label));
    const picked = await vscode.window.showQuickPick([...items, { label: 'Another folder...', uri: undefined }], {
      placeHolder: "Where are the testers' reports?",
    });
    if (!picked || picked.uri) return picked?.uri;
    return (
      await vscode.window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true, openLabel: 'Collate' })
    )?.[0];
  }

  /** The file that the latest reports were exported from, if just one in the workspace has its name. */
  async function findToday({ versions }: Collation): Promise<Today | undefined> {
    const own = await vscode.workspace.findFiles(globFor(['scenario', 'pack']), '**/node_modules/**');
    const [uri, second] = own.filter(({ path }) => baseName(path) === versions.at(-1)?.file);
    if (!uri || second) return undefined;
    const path = workspace.pathOf(uri);
    const { assembled } = (await withFiles(workspace.read, (files) => loadScenario(files, path))).result;
    return assembled?.scenario && todayOf(assembled);
  }

  async function collateIn(folder: vscode.Uri): Promise<void> {
    const paths = await filesUnder(folder);
    const likely = [...paths, ...[...GAMES.keys()].map(basePackOf)];
    const read = async (today?: Today): Promise<Collation> => {
      const own = today ? (await withFiles(workspace.read, (files) => loadScenario(files, today.path))).sources : {};
      return (
        await withFiles(workspace.read, (files) => collate(files, paths, today), [...likely, ...Object.keys(own)])
      ).result;
    };
    const plain = await read();
    if (plain.reports + plain.skipped.length === 0) return void vscode.window.showInformationMessage(NO_REPORTS);
    const today = await findToday(plain);
    const collation = today ? await read(today) : plain;
    const title = `Reports in ${baseName(folder.path)}`;
    const panel = vscode.window.createWebviewPanel('orrery.reports', title, vscode.ViewColumn.One, {
      enableCommandUris: [OPEN_REPORT],
      enableFindWidget: true,
    });
    panel.webview.html = collationHtml(title, outlineOf(collation), today?.path);
  }

  async function open({ file, playtest, step = Number.MAX_SAFE_INTEGER, today }: Link): Promise<void> {
    if (playtest === undefined) return workspace.show(file, undefined);
    const [path, index] = [playablePath(file), playtest - 1];
    if (!today) {
      if (path === file) return panels.show(file).tell({ type: 'open', index, step });
      return void vscode.window.showErrorMessage(
        unlinked(`Rename ${baseName(file)} so that it ends in .playtest.yaml.`),
      );
    }
    const read = (each: string): ReturnType<typeof workspace.read> => workspace.read(each === path ? file : each);
    const { result } = await withFiles(read, (files) => textAgainst(files, path, today));
    const title = `${baseName(file)}${index > 0 ? ` (${playtest})` : ''}, on today's content`;
    panels
      .show(today)
      .tell({ type: 'visit', step, visit: { title, path, index, sources: { [path]: result }, isReport: true } });
  }

  return [
    vscode.commands.registerCommand('orrery.report', async (uri?: unknown) => {
      const folder = uri instanceof vscode.Uri ? uri : await pickFolder();
      const progress = { location: vscode.ProgressLocation.Window, title: 'Collating reports' };
      if (folder) await vscode.window.withProgress(progress, () => collateIn(folder));
    }),
    vscode.commands.registerCommand(OPEN_REPORT, open),
  ];
}
