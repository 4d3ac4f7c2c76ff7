// The playtester's panels: one for each file.
import * as vscode from 'vscode';
import { afterRename, BUNDLED, baseName, kindOf, stemOf } from '../../engine/content/files';
import { pageHtml } from '../../webview/host/page';
import { Session } from '../../webview/host/session';
import type { Kept, ToPage } from '../../webview/protocol';
import { CursorLink } from './cursor';
import { afterTyping } from './debounce';
import { labFor } from './lab';
import { VIEW_TYPE } from './ours';
import { PICTURE_FILES } from './pictures';
import { rangeOf, type Workspace } from './workspace';

/** The start of the key under which a file's games are kept. */
const GAME = 'game:';

export class Panels implements vscode.WebviewPanelSerializer<{ path?: string }> {
  /** The most recently used last. */
  private readonly open = new Map<string, { panel: vscode.WebviewPanel; session: Session }>();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly workspace: Workspace,
  ) {}

  show(path: string): Session {
    const existing = this.open.get(path);
    existing?.panel.reveal(undefined, true);
    return existing?.session ?? this.create(path, [...this.open.values()].at(-1)?.panel.viewColumn);
  }

  /** The file of the panel that has the focus. */
  get inFront(): string | undefined {
    return [...this.open].find(([, { panel }]) => panel.active)?.[0];
  }

  /** The latest table that loads a file or, with none, a new one on that file. */
  showTableWith(path: string): Session {
    return this.show(
      [...this.open.values()].findLast(({ session }) => this.workspace.isAmong(Object.keys(session.sources), path))
        ?.session.path ?? path,
    );
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: { path?: string } | undefined): Promise<void> {
    if (state?.path && !this.open.has(state.path)) this.adopt(panel, state.path);
    else panel.dispose();
  }

  /** Games and panels follow a file, or a folder above it, that is renamed in the editor. */
  follow(oldUri: vscode.Uri, newUri: vscode.Uri): void {
    const { workspaceState } = this.context;
    const [from, to] = [this.workspace.pathOf(oldUri), this.workspace.pathOf(newUri)];
    const newPathOf = (path: string): string | undefined => {
      const moved = afterRename(path, from, to);
      return moved !== path && kindOf(moved) === kindOf(path) ? moved : undefined;
    };
    for (const key of workspaceState.keys()) {
      const moved = key.startsWith(GAME) && newPathOf(key.slice(GAME.length));
      if (!moved) continue;
      void workspaceState.update(GAME + moved, workspaceState.get(key));
      void workspaceState.update(key, undefined);
    }
    for (const [path, { panel }] of [...this.open]) {
      const moved = newPathOf(path);
      if (!moved) continue;
      this.open.get(moved)?.panel.dispose();
      this.create(moved, panel.viewColumn);
      panel.dispose();
    }
  }

  private create(path: string, viewColumn: vscode.ViewColumn = vscode.ViewColumn.Beside): Session {
    return this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', { viewColumn, preserveFocus: true }), path);
  }

  /** A bundled file's saves go to the workspace, since the extension's own folder is replaced on update. */
  private folderFor(path: string): string {
    const root = vscode.workspace.workspaceFolders?.[0]?.uri;
    return path.startsWith(BUNDLED) && root ? `${this.workspace.pathOf(root)}/` : path.slice(0, -baseName(path).length);
  }

  private adopt(panel: vscode.WebviewPanel, path: string): Session {
    const { context, workspace } = this;
    const { webview } = panel;
    const dist = vscode.Uri.joinPath(context.extensionUri, 'dist');
    const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
    const link = new CursorLink(workspace, () => session);
    const folder = this.folderFor(path);
    const lab = labFor(workspace, path, folder, (message) => session.tellNow(message));
    const session: Session = new Session(path, {
      folder,
      lab,
      read: workspace.read,
      edit: (each, old, splice, save) => workspace.edit(each, old, splice, save),
      isUnsaved: (each) => workspace.isUnsaved(each),
      post: (message) => void webview.postMessage(message),
      kept: () => context.workspaceState.get<Kept>(GAME + path),
      keep: (kept) => void context.workspaceState.update(GAME + path, kept),
      reveal: (source) => void workspace.show(source.file, panel.viewColumn, rangeOf(source)),
      point: (source, scroll) => link.point(source, scroll),
      // The editor's undo acts on whatever has the focus, so the text borrows it for a moment.
      async step(file, direction): Promise<void> {
        await workspace.show(file, panel.viewColumn);
        await vscode.commands.executeCommand(direction);
        panel.reveal();
      },
    });
    const refresh = afterTyping(() => session.refresh());
    const pictures = vscode.workspace.createFileSystemWatcher(PICTURE_FILES);
    const redraw = (uri: vscode.Uri): void => {
      for (const each of session.art)
        if (workspace.isAmong([each], workspace.pathOf(uri))) void session.refreshArt(each);
    };
    const listeners = [
      link,
      pictures,
      ...[pictures.onDidChange, pictures.onDidCreate, pictures.onDidDelete].map((event) => event(redraw)),
      webview.onDidReceiveMessage((message) => {
        void webview.postMessage({ type: 'heard' } satisfies ToPage);
        return session.receive(message);
      }),
      workspace.onDidChange((changed) => workspace.isAmong(Object.keys(session.sources), changed) && refresh(changed)),
      panel.onDidChangeViewState(() => {
        if (!panel.visible) {
          session.pageGone();
          link.point(undefined, false);
        }
        if (panel.active && this.open.delete(path)) this.open.set(path, { panel, session });
      }),
    ];
    panel.onDidDispose(() => {
      this.open.delete(path);
      session.pageGone();
      lab.cancel();
      for (const listener of listeners) listener.dispose();
    });
    this.open.set(path, { panel, session });
    // A pack and its scenario often share a name, and set different tables.
    panel.title = `Playtest: ${stemOf(path)}${kindOf(path) === 'scenario' ? '' : ` (${kindOf(path)})`}`;
    panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.png');
    webview.options = { enableScripts: true, enableForms: true, localResourceRoots: [dist] };
    webview.html = pageHtml(webview.cspSource, asset('playtester.js'), asset('playtester.css'));
    return session;
  }
}
