// Ties the text's cursor to a page, both ways.
import * as vscode from 'vscode';
import type { Span } from '../../engine/core/source';
import type { Session } from '../../webview/host/session';
import { rangeOf, type Workspace } from './workspace';

export class CursorLink implements vscode.Disposable {
  private readonly mark = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    outline: '1px solid',
    outlineColor: new vscode.ThemeColor('focusBorder'),
    overviewRulerColor: new vscode.ThemeColor('focusBorder'),
  });
  private readonly listener = vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
    // With no kind, an edit has only pushed the cursor along.
    if (kind !== undefined || vscode.window.activeTextEditor === textEditor) this.tell(textEditor);
  });

  constructor(
    private readonly workspace: Workspace,
    private readonly session: () => Session,
  ) {}

  private tell({ document, selection: { active } }: vscode.TextEditor): void {
    const path = this.workspace.pathOf(document.uri);
    const file = Object.keys(this.session().sources).find((each) => this.workspace.isAmong([each], path));
    if (file)
      this.session().tellNow({ type: 'cursor', cursor: { file, line: active.line + 1, column: active.character + 1 } });
  }

  /** Marks text in the editors that show it. It opens nothing, and takes neither the focus nor the cursor. */
  point(source: Span | undefined, scroll: boolean): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const shows = source && this.workspace.isAmong([source.file], this.workspace.pathOf(editor.document.uri));
      editor.setDecorations(this.mark, shows ? [rangeOf(source)] : []);
      if (shows && scroll) editor.revealRange(rangeOf(source), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  dispose(): void {
    this.listener.dispose();
    this.mark.dispose();
  }
}
