// The Export commands. They read the editor's texts, saved or not.
import { setImmediate } from 'node:timers/promises';
import * as vscode from 'vscode';
import { BUNDLED, baseName, kindOf, resolvePath, type Source, stemOf } from '../../engine/content/files';
import { firstError, type Problem } from '../../engine/content/problem';
import { counted, titled } from '../../engine/core/words';
import { EXPORTS, type ExportName, exported, filesOf, refuseOwnFiles, versionOf } from '../../node/exports';
import { ExportError, type Version } from '../../node/exports/exporter';
import { writeTogether } from '../../node/writing';
import { lastCommitIn } from './commit';
import { type Form, fillIn, LAST_COMMIT } from './export-form';
import { unlinked } from './unlinked';
import { rangeOf, type Workspace } from './workspace';

export function registerExports(
  memory: vscode.Memento,
  workspace: Workspace,
  fileFor: (uri: unknown) => Promise<string | undefined>,
): vscode.Disposable[] {
  async function browse(problems: Problem[]): Promise<void> {
    const items = problems.map(({ span, message }) => ({
      span,
      label: `${baseName(span.file)}:${span.line}`,
      detail: message,
    }));
    const { span } = (await vscode.window.showQuickPick(items, { matchOnDetail: true })) ?? {};
    if (span) await workspace.show(span.file, undefined, rangeOf(span));
  }

  async function sound(path: string, read: (path: string) => Promise<Source> = workspace.read): Promise<Version> {
    if (!['scenario', 'pack'].includes(kindOf(path) ?? '')) {
      throw new ExportError(`${baseName(path)} is not a scenario or a pack. Open one of those.`);
    }
    const { version, problems } = await versionOf(read, path);
    if (version) return version;
    const { span, message } = firstError(problems) as Problem;
    const where = read === workspace.read ? '' : ' in the last commit';
    throw new ExportError(`Nothing was exported. ${baseName(span.file)}:${span.line}${where}: ${message}`);
  }

  async function earlier(path: string, against: string): Promise<Version> {
    if (against !== LAST_COMMIT) return sound(against);
    const commit = await lastCommitIn(workspace, path);
    if (typeof commit === 'string') throw new ExportError(commit);
    return sound(
      path,
      async (each) => (each.startsWith(BUNDLED) ? undefined : await commit(each)) ?? workspace.read(each),
    );
  }

  /** A bundled file's exports go to the workspace, since the extension's own folder is replaced on update. */
  function targetOf(path: string, out: string): string {
    const root = vscode.workspace.workspaceFolders?.[0]?.uri;
    if (path.startsWith(BUNDLED) && !root) throw new ExportError('Open a folder for the export to go in.');
    return resolvePath(root && path.startsWith(BUNDLED) ? `${workspace.pathOf(root)}/` : path, out, 'pack');
  }

  async function mayReplace(paths: string[]): Promise<boolean> {
    const exists = (path: string): Thenable<string[]> =>
      vscode.workspace.fs.stat(workspace.uriOf(path)).then(
        () => [baseName(path)],
        () => [],
      );
    const [first, ...more] = (await Promise.all(paths.map(exists))).flat();
    if (first === undefined) return true;
    const question = `Replace ${first}${more.length > 0 ? ` and ${counted(more.length, 'other file')}` : ''}?`;
    return (await vscode.window.showWarningMessage(question, { modal: true }, 'Replace')) !== undefined;
  }

  async function run(name: ExportName, path: string): Promise<void> {
    const version = await sound(path);
    const key = `export:${name}:${path}`;
    const usual = { out: stemOf(path) + (EXPORTS[name].isFolder ? '-' : '.') + name };
    const form = await fillIn(memory.get<Form>(key, usual), name, version, workspace);
    if (!form) return;
    await memory.update(key, form);
    const { out, against, ...choices } = form;
    const target = targetOf(path, out);
    const uri = workspace.uriOf(target);
    const progress = {
      location: vscode.ProgressLocation.Notification,
      title: unlinked(`Writing ${out}`),
      cancellable: true,
    };
    const made = await vscode.window.withProgress(progress, async (_, token) => {
      const other = against ? await earlier(path, against) : undefined;
      return exported(name, version, { ...choices, url: choices.url ?? uri.toString(), against: other }, async () => {
        await setImmediate();
        if (token.isCancellationRequested) throw new vscode.CancellationError();
      });
    });
    const files = filesOf(made, target);
    refuseOwnFiles(version, [...files.keys()]);
    if (!(await mayReplace([...files.keys()]))) return;
    const placed = [...files].map(([each, content]) => ({ file: workspace.uriOf(each), content }));
    if (uri.scheme === 'file') writeTogether(placed.map(({ file, content }) => [file.fsPath, content]));
    else for (const { file, content } of placed) await vscode.workspace.fs.writeFile(file, Buffer.from(content));
    const said = unlinked(`Wrote ${out}: ${made.said}.`);
    const { problems } = made;
    const answer = await (problems.length > 0
      ? vscode.window.showWarningMessage(`${said} ${counted(problems.length, 'warning')}.`, 'Show Warnings', 'Reveal')
      : vscode.window.showInformationMessage(said, 'Reveal'));
    if (answer === 'Reveal') await vscode.commands.executeCommand('revealInExplorer', uri);
    else if (answer) await browse(problems);
  }

  return (Object.keys(EXPORTS) as ExportName[]).map((name) =>
    vscode.commands.registerCommand(`orrery.export${titled(name)}`, async (uri?: unknown) => {
      const path = await fileFor(uri);
      try {
        if (path !== undefined) await run(name, path);
      } catch (thrown) {
        if (!(thrown instanceof vscode.CancellationError))
          void vscode.window.showErrorMessage(unlinked((thrown as Error).message));
      }
    }),
  );
}
