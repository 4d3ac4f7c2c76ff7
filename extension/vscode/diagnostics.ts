// Underlines the problems of every open file, in whichever file holds them.
import * as vscode from 'vscode';
import { checkFile } from '../../engine/content/check';
import { withFiles } from '../../engine/content/files';
import { type Problem, tidied } from '../../engine/content/problem';
import { afterTyping } from './debounce';
import { isOurs, rangeOf, type Workspace } from './workspace';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

function diagnosticOf({ span, message, severity, code }: Problem): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(rangeOf(span), message, SEVERITIES[severity]), { source: 'orrery', code });
}

export function registerDiagnostics(workspace: Workspace): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('orrery');
  const checked = new Map<string, { problems: Problem[]; loads: string[] }>();
  let queue = Promise.resolve();

  async function recheck(changed: Set<string>): Promise<void> {
    const open = vscode.workspace.textDocuments
      .filter(({ uri }) => isOurs(uri))
      .map(({ uri }) => workspace.pathOf(uri));
    for (const path of checked.keys()) if (!open.includes(path)) checked.delete(path);
    for (const path of open) {
      const { loads } = checked.get(path) ?? {};
      if (loads && ![...changed].some((each) => workspace.isAmong(loads, each))) continue;
      const { result, sources } = await withFiles(workspace.read, (files) => checkFile(files, path));
      checked.set(path, { problems: result, loads: Object.keys(sources) });
    }
    const problems = tidied([...checked.values()].flatMap((each) => each.problems));
    collection.clear();
    collection.set(
      problems.map((problem): [vscode.Uri, vscode.Diagnostic[]] => [
        workspace.uriOf(problem.span.file),
        [diagnosticOf(problem)],
      ]),
    );
  }

  const changed = afterTyping((paths) => {
    queue = queue.then(() => recheck(paths)).catch(console.error);
  });
  changed('');
  return [collection, workspace.onDidChange(changed)];
}
