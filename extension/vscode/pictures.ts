// Whether the pictures that cards name can be drawn, without reading them again at each key.
import * as vscode from 'vscode';
import { isPicture, type Source } from '../../engine/content/files';
import type { Workspace } from './workspace';

export const PICTURE_FILES = '**/*.{png,jpg,jpeg,PNG,JPG,JPEG}';

/** Enough of a `data:` address to tell that it is a picture. */
const HEAD = 40;

export class Pictures implements vscode.Disposable {
  /** Only good ones, since a bad one may be mended where no watcher sees it. */
  private readonly heads = new Map<string, string>();
  private readonly watcher = vscode.workspace.createFileSystemWatcher(PICTURE_FILES);

  constructor(
    private readonly workspace: Workspace,
    changed: (path: string) => void,
  ) {
    for (const event of [this.watcher.onDidChange, this.watcher.onDidCreate, this.watcher.onDidDelete]) {
      event((uri) => {
        const path = workspace.pathOf(uri);
        for (const each of this.heads.keys()) if (workspace.isAmong([each], path)) this.heads.delete(each);
        changed(path);
      });
    }
  }

  /** The start of a picture, or else whatever is at that path. */
  async glance(path: string): Promise<Source> {
    const source = this.heads.get(path) ?? (await this.workspace.read(path));
    if (typeof source !== 'string' || !isPicture(source)) return source;
    // A copy, since a slice would keep the whole picture in memory.
    const head = [...source.slice(0, HEAD)].join('');
    this.heads.set(path, head);
    return head;
  }

  dispose(): void {
    this.watcher.dispose();
  }
}
