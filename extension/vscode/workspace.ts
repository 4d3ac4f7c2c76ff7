// The editor's files as the engine sees them.
import * as vscode from 'vscode';
import { EditError, type Splice, spliced } from '../../engine/content/editing/edits';
import { BUNDLED, baseName, decode, type Source } from '../../engine/content/files';
import { LIMITS } from '../../engine/core/limits';
import type { Span } from '../../engine/core/source';
import { globFor, isOurs } from './ours';
import { documentWith, rangeIn } from './text-edits';

export function rangeOf({ line, column, endLine, endColumn }: Span): vscode.Range {
  return new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export class Workspace implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<string>();
  /** Fires with the path of a file that was typed in, saved, made or removed. */
  readonly onDidChange = this.changes.event;
  private readonly disposables: vscode.Disposable[];
  /** Every path that has been read, or looked for. */
  private readonly asked = new Set<string>();

  constructor(private readonly extension: vscode.Uri) {
    const watcher = vscode.workspace.createFileSystemWatcher(globFor());
    const changed = (uri: vscode.Uri): void => void (isOurs(uri) && this.changes.fire(this.pathOf(uri)));
    // A folder that is moved or deleted is reported without its files.
    const folders = vscode.workspace.createFileSystemWatcher('**', false, true, false);
    const moved = (uri: vscode.Uri): void => {
      const folder = `${this.pathOf(uri)}/`;
      for (const path of this.asked) if (path.startsWith(folder)) this.changes.fire(path);
    };
    this.disposables = [
      this.changes,
      folders,
      folders.onDidCreate(moved),
      folders.onDidDelete(moved),
      watcher,
      watcher.onDidChange(changed),
      watcher.onDidCreate(changed),
      watcher.onDidDelete(changed),
      vscode.workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && changed(document.uri),
      ),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => changed(uri)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => changed(uri)),
    ];
  }

  /** The scheme and authority are the path's first folder, so that relative paths stay within them. */
  pathOf({ scheme, authority, path }: vscode.Uri): string {
    return `/${scheme}@${authority}${path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase())}`;
  }

  /** Whether one of these paths, however it is spelt, is that file. Some disks ignore case. */
  isAmong(paths: string[], path: string): boolean {
    const spelling = (each: string): string => this.pathOf(this.uriOf(each)).toLowerCase();
    return paths.some((each) => spelling(each) === spelling(path));
  }

  uriOf(path: string): vscode.Uri {
    if (path.startsWith(BUNDLED)) return vscode.Uri.joinPath(this.extension, 'scenarios', path.slice(BUNDLED.length));
    const [, scheme, authority, rest] = /^\/([\w+.-]+)@([^/]*)(.*)$/s.exec(path) ?? [];
    return scheme ? vscode.Uri.from({ scheme, authority, path: rest }) : vscode.Uri.file(path);
  }

  private openDocument(path: string): vscode.TextDocument | undefined {
    const wanted = this.pathOf(this.uriOf(path));
    return vscode.workspace.textDocuments.find(({ uri }) => this.pathOf(uri) === wanted);
  }

  isUnsaved(path: string): boolean {
    return this.openDocument(path)?.isDirty === true;
  }

  /** Unsaved text if there is any, and otherwise the file. */
  readonly read = async (path: string): Promise<Source> => {
    this.asked.add(path);
    const document = this.openDocument(path);
    if (document?.isDirty) return document.getText();
    try {
      const { type, size } = await vscode.workspace.fs.stat(this.uriOf(path));
      if (!(type & vscode.FileType.File)) return { unreadable: 'not-a-file' };
      return size > LIMITS.fileBytes
        ? { unreadable: 'too-large' }
        : decode(await vscode.workspace.fs.readFile(this.uriOf(path)));
    } catch (thrown) {
      return { unreadable: (thrown as vscode.FileSystemError).code === 'NoPermissions' ? 'denied' : 'missing' };
    }
  };

  /** An edit goes through the editor, so that it can be undone. It is never saved along with unsaved work. */
  async edit(path: string, old: Source, splice: Splice, save: boolean): Promise<void> {
    const uri = this.uriOf(path);
    const edit = new vscode.WorkspaceEdit();
    let document: vscode.TextDocument | undefined;
    if (typeof old === 'string') {
      document = await documentWith(this, path, old);
      edit.replace(uri, rangeIn(old, splice), splice.text);
    } else edit.createFile(uri, { contents: new TextEncoder().encode(splice.text) });
    const hadUnsavedWork = document?.isDirty;
    if (!(await vscode.workspace.applyEdit(edit))) {
      throw new EditError(
        `${baseName(path)} could not be written. Check that it and its folder are writable, and that the disk has room.`,
      );
    }
    // The editor takes an edit of a file that its settings make read-only, and then neither marks nor saves it.
    if (document?.isDirty === false && (await this.read(path)) === old && spliced(String(old), splice) !== old) {
      throw new EditError(`${baseName(path)} is read-only in the editor, so it was not changed.`);
    }
    if (save && document && !hadUnsavedWork && !(await document.save())) {
      throw new EditError(
        `The change is in the editor, but ${baseName(path)} could not be saved. Save it from its tab, or with Save As.`,
      );
    }
    this.changes.fire(path);
  }

  /** Gives a file the focus: where it is on show, or else in another column than `avoid`. */
  async show(path: string, avoid: vscode.ViewColumn | undefined, selection?: vscode.Range): Promise<void> {
    const uri = this.uriOf(path);
    const showing = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
    const viewColumn =
      showing?.viewColumn ?? (avoid === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One);
    await vscode.window.showTextDocument(uri, { selection, viewColumn });
  }

  dispose(): void {
    for (const each of this.disposables) each.dispose();
  }
}
