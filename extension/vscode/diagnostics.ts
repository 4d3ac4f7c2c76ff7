// Underlines the problems of every open file, in whichever file holds them.
import * as vscode from 'vscode';
import { checkFile } from '../../engine/content/check';
import { kindOf, type Source, withFiles } from '../../engine/content/files';
import { type Problem, tidied } from '../../engine/content/problem';
import { isEchoed, type Mark } from '../../engine/language/echoes';
import { afterTyping } from './debounce';
import { isOurs } from './ours';
import { Pictures } from './pictures';
import { rangeOf, type Workspace } from './workspace';

const SOURCE = 'orrery';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

/** The problems found from one open file, and the texts that they were found in. */
export interface Checked {
  problems: Problem[];
  sources: Record<string, Source>;
}

export function diagnosticOf({ span, message, severity, code }: Problem): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(rangeOf(span), message, SEVERITIES[severity]), { source: SOURCE, code });
}

/** What other extensions underline in a file. */
export function marksIn(uri: vscode.Uri): Mark[] {
  return vscode.languages
    .getDiagnostics(uri)
    .filter(({ source }) => source !== SOURCE)
    .map(({ source = '', message, range }) => ({
      source,
      message,
      line: range.start.line + 1,
      endLine: range.end.line + 1,
    }));
}

export class Diagnostics implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection(SOURCE);
  private readonly checked = new Map<string, Checked>();
  private readonly changed = new Set<string>();
  private readonly listeners: vscode.Disposable[];
  private readonly pictures: Pictures;
  private queue = Promise.resolve();
  /** The marks of others that were allowed for, by file. */
  private heeded = new Map<string, string>();

  constructor(private readonly workspace: Workspace) {
    const soon = afterTyping(() => this.current());
    const note = (path: string): void => {
      this.changed.add(path);
      soon(path);
    };
    this.pictures = new Pictures(workspace, note);
    this.listeners = [
      this.pictures,
      workspace.onDidChange(note),
      // Our own marks fire this too, so it matters only if those of others have changed.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        const isNews = (uri: vscode.Uri): boolean => {
          const known = this.heeded.get(uri.toString());
          return known !== undefined && known !== JSON.stringify(marksIn(uri));
        };
        if (uris.some(isNews)) this.show();
      }),
    ];
    note('');
  }

  /** Checks what has changed without waiting for a pause. */
  async current(): Promise<Checked[]> {
    this.queue = this.queue.then(() => this.recheck()).catch(console.error);
    await this.queue;
    return [...this.checked.values()];
  }

  private async recheck(): Promise<void> {
    const { workspace, checked } = this;
    const changed = [...this.changed];
    if (changed.length === 0) return;
    this.changed.clear();
    const open = vscode.workspace.textDocuments
      .filter(({ uri }) => isOurs(uri))
      .map(({ uri }) => workspace.pathOf(uri));
    for (const path of checked.keys()) if (!open.includes(path)) checked.delete(path);
    for (const path of open) {
      const { sources: old } = checked.get(path) ?? {};
      if (old && !changed.some((each) => workspace.isAmong(Object.keys(old), each))) continue;
      const { result, sources } = await withFiles(
        (each) => (kindOf(each) ? workspace.read(each) : this.pictures.glance(each)),
        (files) => checkFile(files, path, files),
        Object.keys(old ?? {}),
      );
      checked.set(path, { problems: result, sources });
    }
    this.show();
  }

  private show(): void {
    const byFile = new Map<string, { uri: vscode.Uri; marks: Mark[]; shown: vscode.Diagnostic[] }>();
    for (const problem of tidied([...this.checked.values()].flatMap(({ problems }) => problems))) {
      const uri = this.workspace.uriOf(problem.span.file);
      const file = byFile.get(uri.toString()) ?? { uri, marks: marksIn(uri), shown: [] };
      byFile.set(uri.toString(), file);
      if (!isEchoed(problem, file.marks)) file.shown.push(diagnosticOf(problem));
    }
    this.heeded = new Map([...byFile].map(([name, { marks }]) => [name, JSON.stringify(marks)]));
    this.collection.clear();
    this.collection.set([...byFile.values()].map(({ uri, shown }) => [uri, shown]));
  }

  dispose(): void {
    for (const each of [this.collection, ...this.listeners]) each.dispose();
  }
}
