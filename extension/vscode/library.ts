// What language support reads from the editor: texts, the list of files, rules and pictures.
import * as vscode from 'vscode';
import { BUNDLED, decode, kindOf, type Source, withFiles } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { GAMES } from '../../engine/games';
import type { Position } from '../../engine/language/focus';
import type { Library } from '../../engine/language/library';
import { pictureOf } from '../../webview/drawing/svg-text';
import { rulesIn } from '../../webview/rules';
import { globFor, isOurs } from './ours';
import type { Workspace } from './workspace';

export const OUR_FILES: vscode.DocumentSelector = { pattern: globFor() };

function pictureAddress(scenario: EffectScenario, key: string, id: string): string | undefined {
  const svg = pictureOf(scenario, key, id);
  return svg && `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}

export class Librarian implements vscode.Disposable {
  private readonly rules: Promise<Map<string, Map<string, string>>>;
  private readonly bundled: Promise<string[]>;
  private own?: Promise<string[]>;
  /** What each file needed last time. Reading those first saves working everything out once for each file found. */
  private readonly needs = new Map<string, string[]>();
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly extension: vscode.Uri,
    readonly workspace: Workspace,
  ) {
    this.rules = this.readRules();
    this.bundled = this.listBundled();
    const forget = (): void => {
      this.own = undefined;
    };
    // Any path, since a folder that is moved or deleted is reported without its files.
    const watcher = vscode.workspace.createFileSystemWatcher('**', false, true, false);
    this.listeners = [
      watcher,
      watcher.onDidCreate(forget),
      watcher.onDidDelete(forget),
      vscode.workspace.onDidChangeWorkspaceFolders(forget),
    ];
  }

  private async readRules(): Promise<Map<string, Map<string, string>>> {
    const rules = new Map<string, Map<string, string>>();
    for (const game of GAMES.keys()) {
      const page = vscode.Uri.joinPath(this.extension, 'docs', game, 'rules.md');
      const text = await vscode.workspace.fs.readFile(page).then(decode, () => undefined);
      if (typeof text === 'string') rules.set(game, rulesIn(text));
    }
    return rules;
  }

  /** The paths of our files in a bundled folder, or with `Directory` those of its folders. */
  async listFolder(folder: string, wanted: vscode.FileType = vscode.FileType.File): Promise<string[]> {
    const entries = await vscode.workspace.fs.readDirectory(this.workspace.uriOf(folder));
    return entries
      .filter(([name, type]) => type & wanted && (wanted === vscode.FileType.Directory || kindOf(name)))
      .map(([name]) => (folder === BUNDLED ? folder + name : `${folder}/${name}`));
  }

  private async listBundled(): Promise<string[]> {
    const folders = await this.listFolder(BUNDLED, vscode.FileType.Directory);
    return (await Promise.all(folders.map((folder) => this.listFolder(folder)))).flat();
  }

  async listOwn(): Promise<string[]> {
    const found = await vscode.workspace.findFiles(globFor(), '**/{node_modules,.git}/**');
    return found.map((uri) => this.workspace.pathOf(uri));
  }

  /** A bundled file that is open has a second path, by which it would be loaded twice and could be edited. */
  pathOf(uri: vscode.Uri): string {
    const path = this.workspace.pathOf(uri);
    const home = `${this.workspace.pathOf(this.workspace.uriOf(BUNDLED)).replace(/\/$/, '')}/`;
    const isInstalled = path.startsWith(home) && !vscode.workspace.getWorkspaceFolder(uri);
    return isInstalled ? BUNDLED + path.slice(home.length) : path;
  }

  /**
   * Asks the engine about a spot in a document, as the editor has it now.
   * `everywhere` is for questions about the whole workspace, which is then listed afresh.
   */
  async ask<T>(
    document: vscode.TextDocument,
    at: vscode.Position,
    question: (library: Library, position: Position) => T,
    everywhere: boolean = false,
  ): Promise<{ result: T; sources: Record<string, Source> }> {
    const position = { path: this.pathOf(document.uri), offset: document.offsetAt(at) };
    const text = document.getText();
    if (everywhere || !this.own) this.own = this.listOwn();
    const [own, bundled, rules] = await Promise.all([this.own, this.bundled, this.rules]);
    const unsaved = vscode.workspace.textDocuments.filter(({ uri, isDirty }) => isDirty && isOurs(uri));
    const paths = [...own, ...(everywhere ? unsaved.map(({ uri }) => this.pathOf(uri)) : bundled)];
    const rulesOf = (game: string): Map<string, string> => rules.get(game) ?? new Map();
    const answer = await withFiles(
      async (path) => (path === position.path ? text : this.workspace.read(path)),
      (files) => question({ files, paths, rulesOf, pictureOf: pictureAddress }, position),
      distinct([position.path, ...(this.needs.get(position.path) ?? []), ...(everywhere ? paths : [])]),
    );
    const needed = Object.keys(answer.sources);
    if (!everywhere && needed.length > 1) this.needs.set(position.path, needed);
    return answer;
  }

  dispose(): void {
    for (const each of this.listeners) each.dispose();
  }
}
