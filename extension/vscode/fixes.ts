// Offers the fixes that problems carry and the rewrites of a piece, and makes the one that is chosen.
import * as vscode from 'vscode';
import { EditError, spliced } from '../../engine/content/editing/edits';
import { BUNDLED, type Source, withFiles } from '../../engine/content/files';
import type { Fix, Problem } from '../../engine/content/problem';
import { sure } from '../../engine/core/data';
import { isEchoed } from '../../engine/language/echoes';
import { rewritesAt } from '../../engine/language/rewrites';
import { type Checked, type Diagnostics, diagnosticOf, marksIn } from './diagnostics';
import { type Librarian, OUR_FILES } from './library';
import { documentWith, rangeIn } from './text-edits';
import { unlinked } from './unlinked';

const APPLY = 'orrery.applyFix';
/** With a whole file selected, working out every fix would take long and fill the menu. */
const MOST_PROBLEMS = 10;
/** In characters. The light bulb asks at each move of the cursor, so in a longer file rewrites wait for a key. */
const SHORT_FILE = 30_000;
const { QuickFix, RefactorRewrite } = vscode.CodeActionKind;

function actionOf(fix: Fix, source: Source | undefined, kind: vscode.CodeActionKind): vscode.CodeAction {
  // A command and not an edit, so that the text is compared when the fix is chosen.
  const command = { title: fix.title, command: APPLY, arguments: [fix, source] };
  return Object.assign(new vscode.CodeAction(fix.title, kind), { command });
}

/** Two actions with different titles and splices may still leave the same file. */
function outcomeOf({ command }: vscode.CodeAction): string {
  const [{ file, splice }, source] = sure(command, 'the command').arguments as [Fix, string];
  return `${file}\n${spliced(source, splice)}`;
}

export function registerFixes(librarian: Librarian, diagnostics: Diagnostics): vscode.Disposable[] {
  const { workspace } = librarian;

  async function actionsFor(problem: Problem, { sources }: Checked): Promise<vscode.CodeAction[]> {
    const read = async (path: string): Promise<Source> => sources[path] ?? workspace.read(path);
    const { result, sources: used } = await withFiles(read, (files) => problem.fixes?.(files) ?? []);
    return result
      .filter(({ file }) => !file.startsWith(BUNDLED))
      .map((fix, index) =>
        Object.assign(actionOf(fix, sources[fix.file] ?? used[fix.file], QuickFix), {
          diagnostics: [diagnosticOf(problem)],
          isPreferred: index === 0,
        }),
      );
  }

  async function quickFixes({ uri }: vscode.TextDocument, range: vscode.Range): Promise<vscode.CodeAction[]> {
    const all = await diagnostics.current();
    const [first, last] = [range.start.line + 1, range.end.line + 1];
    const marks = marksIn(uri).filter(({ line, endLine }) => line <= last && first <= endLine);
    // A problem that is left to another extension is fixed from that one's mark too.
    const isHere = (problem: Problem): boolean =>
      problem.fixes !== undefined &&
      ((problem.span.line <= last && first <= problem.span.endLine) || isEchoed(problem, marks)) &&
      workspace.uriOf(problem.span.file).toString() === uri.toString();
    const isUnder = ({ problem }: { problem: Problem }): number =>
      Number(diagnosticOf(problem).range.intersection(range) !== undefined);
    const found = all.flatMap((checked) => checked.problems.filter(isHere).map((problem) => ({ problem, checked })));
    const actions = new Map<string, vscode.CodeAction>();
    for (const { problem, checked } of found.sort((a, b) => isUnder(b) - isUnder(a)).slice(0, MOST_PROBLEMS)) {
      // A pack is checked again with each open file that loads it, and two problems may share a fix.
      for (const action of await actionsFor(problem, checked)) {
        const name = JSON.stringify(action.command?.arguments?.[0]);
        if (!actions.has(name)) actions.set(name, action);
      }
    }
    return [...actions.values()];
  }

  async function provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
    { only, triggerKind }: vscode.CodeActionContext,
  ): Promise<vscode.CodeAction[]> {
    const isWanted = (kind: vscode.CodeActionKind): boolean => only?.intersects(kind) ?? true;
    const fixes = isWanted(QuickFix) ? await quickFixes(document, range) : [];
    const waits = triggerKind === vscode.CodeActionTriggerKind.Automatic && document.getText().length > SHORT_FILE;
    if (waits || !isWanted(RefactorRewrite)) return fixes;
    const { result, sources } = await librarian.ask(document, range.start, rewritesAt);
    const rewrites = result.map((fix) => actionOf(fix, sources[fix.file], RefactorRewrite));
    return [...fixes, ...rewrites.filter((rewrite) => !fixes.some((fix) => outcomeOf(fix) === outcomeOf(rewrite)))];
  }

  async function apply({ file, splice }: Fix, source: string): Promise<void> {
    try {
      const { uri } = await documentWith(workspace, file, source);
      const edit = new vscode.WorkspaceEdit();
      edit.replace(uri, rangeIn(source, splice), splice.text);
      if (!(await vscode.workspace.applyEdit(edit))) throw new EditError('The editor could not change the file.');
    } catch (thrown) {
      if (!(thrown instanceof EditError)) throw thrown;
      void vscode.window.showWarningMessage(unlinked(thrown.message));
    }
  }

  return [
    vscode.commands.registerCommand(APPLY, apply),
    vscode.languages.registerCodeActionsProvider(
      OUR_FILES,
      { provideCodeActions },
      { providedCodeActionKinds: [QuickFix, RefactorRewrite] },
    ),
  ];
}
