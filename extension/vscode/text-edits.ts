// Edits that were worked out on one text, made only on that same text.
import * as vscode from 'vscode';
import { EditError, refuseBundled, type Splice } from '../../engine/content/editing/edits';
import { baseName, type Source } from '../../engine/content/files';
import type { Workspace } from './workspace';

const LINE_END = /\r\n?|\n/g;

/** The editor gives every line the same ending, so offsets differ from the file's but lines and columns do not. */
function positionIn(text: string, offset: number): vscode.Position {
  const lines = text.slice(0, offset).split(LINE_END);
  return new vscode.Position(lines.length - 1, lines.at(-1)?.length ?? 0);
}

export function rangeIn(text: string, { start, end }: Pick<Splice, 'start' | 'end'>): vscode.Range {
  return new vscode.Range(positionIn(text, start), positionIn(text, end));
}

function isSameText(document: vscode.TextDocument, source: Source | undefined): boolean {
  return typeof source === 'string' && document.getText().replace(LINE_END, '\n') === source.replace(LINE_END, '\n');
}

/** The document of a file, if the editor holds just what the engine read. Throws an `EditError` if not. */
export async function documentWith(
  workspace: Workspace,
  path: string,
  source: Source | undefined,
): Promise<vscode.TextDocument> {
  refuseBundled(path);
  const document = await vscode.workspace.openTextDocument(workspace.uriOf(path));
  if (isSameText(document, source)) return document;
  throw new EditError(
    document.getText().includes('\uFFFD')
      ? `${baseName(path)} is open in the wrong encoding, and saving would spoil it. Use "Reopen with Encoding" first.`
      : `${baseName(path)} has changed in the meantime. Try again.`,
  );
}
