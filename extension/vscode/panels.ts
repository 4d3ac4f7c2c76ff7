// The playtester's panels: one for each file.
import * as vscode from 'vscode';
import { BUNDLED, baseName, stemOf } from '../../engine/content/files';
import { pageHtml } from '../../webview/host/page';
import { Session } from '../../webview/host/session';
import type { Kept } from '../../webview/protocol';
import { CursorLink } from './cursor';
import { afterTyping } from './debounce';
import { labFor } from './lab';
import { VIEW_TYPE } from './ours';
import { rangeOf, type Workspace } from './workspace';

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
    const viewColumn = [...this.open.values()].at(-1)?.panel.viewColumn ?? vscode.ViewColumn.Beside;
    return (
      existing?.session ??
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', { viewColumn, preserveFocus: true }), path)
    );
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
      post: (message) => void webview.postMessage(message),
      kept: () => context.workspaceState.get<Kept>(`game:${path}`),
      keep: (kept) => void context.workspaceState.update(`game:${path}`, kept),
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
    const pictures = vscode.workspace.createFileSystemWatcher('**/*.{png,jpg,jpeg,PNG,JPG,JPEG}');
    const redraw = (uri: vscode.Uri): void => {
      for (const each of session.art)
        if (workspace.isAmong([each], workspace.pathOf(uri))) void session.refreshArt(each);
    };
    const listeners = [
      link,
      pictures,
      ...[pictures.onDidChange, pictures.onDidCreate, pictures.onDidDelete].map((event) => event(redraw)),
      webview.onDidReceiveMessage((message) => session.receive(message)),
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
    panel.title = `Playtest: ${stemOf(path)}`;
    panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.png');
    webview.options = { enableScripts: true, enableForms: true, localResourceRoots: [dist] };
    webview.html = pageHtml(webview.cspSource, asset('playtester.js'), asset('playtester.css'));
    return session;
  }
}
