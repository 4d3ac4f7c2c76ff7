// Offers the fixes that problems carry, and makes the one that is chosen.
import * as vscode from 'vscode';
import { EditError } from '../../engine/content/edits';
import { BUNDLED, type Source, withFiles } from '../../engine/content/files';
import type { Fix, Problem } from '../../engine/content/problem';
import { isEchoed } from '../../engine/language/echoes';
import { type Checked, type Diagnostics, diagnosticOf, marksIn } from './diagnostics';
import { OUR_FILES } from './library';
import { documentWith, rangeIn } from './text-edits';
import type { Workspace } from './workspace';

const APPLY = 'orrery.applyFix';
/** With a whole file selected, working out every fix would take long and fill the menu. */
const MOST_PROBLEMS = 10;

export function registerFixes(workspace: Workspace, diagnostics: Diagnostics): vscode.Disposable[] {
  async function actionsFor(problem: Problem, { sources }: Checked): Promise<vscode.CodeAction[]> {
    const read = async (path: string): Promise<Source> => sources[path] ?? workspace.read(path);
    const { result, sources: used } = await withFiles(read, (files) => problem.fixes?.(files) ?? []);
    return result
      .filter(({ file }) => !file.startsWith(BUNDLED))
      .map((fix, index) =>
        Object.assign(new vscode.CodeAction(fix.title, vscode.CodeActionKind.QuickFix), {
          diagnostics: [diagnosticOf(problem)],
          isPreferred: index === 0,
          // A command and not an edit, so that the text is compared when the fix is chosen.
          command: { title: fix.title, command: APPLY, arguments: [fix, sources[fix.file] ?? used[fix.file]] },
        }),
      );
  }

  async function provideCodeActions({ uri }: vscode.TextDocument, range: vscode.Range): Promise<vscode.CodeAction[]> {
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

  async function apply({ file, splice }: Fix, source: string): Promise<void> {
    try {
      const { uri } = await documentWith(workspace, file, source);
      const edit = new vscode.WorkspaceEdit();
      edit.replace(uri, rangeIn(source, splice), splice.text);
      if (!(await vscode.workspace.applyEdit(edit))) throw new EditError('The editor could not change the file.');
    } catch (thrown) {
      if (!(thrown instanceof EditError)) throw thrown;
      void vscode.window.showWarningMessage(thrown.message);
    }
  }

  return [
    vscode.commands.registerCommand(APPLY, apply),
    vscode.languages.registerCodeActionsProvider(
      OUR_FILES,
      { provideCodeActions },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  ];
}
