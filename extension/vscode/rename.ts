// Renames an id across files, and says so if playtests then go differently.
import * as vscode from 'vscode';
import { EditError } from '../../engine/content/editing/edits';
import type { Files } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import { counted } from '../../engine/core/words';
import { type Renaming, renameAt, renameRange } from '../../engine/language/rename';
import { type Librarian, OUR_FILES } from './library';
import { documentWith } from './text-edits';
import { rangeOf } from './workspace';

/** Lets the edit show before the playtests are played. */
const PAUSE_MS = 500;

/** A refusal may come only of a file that has yet to be read, so it is held until all have been. */
function held<T>(work: () => T): T | EditError {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof EditError) return thrown;
    throw thrown;
  }
}

function unlessRefused<T>(result: T | EditError): T {
  if (result instanceof EditError) throw result;
  return result;
}

function warnOfUpsets({ old, upsets }: Renaming, id: string, files: Files): void {
  const names = upsets(files);
  if (names.length === 0) return;
  // A notification makes links of Markdown, and these names are a stranger's words.
  const shown = names.slice(0, 3).map((name) => `"${name.replace(/[[\]]/g, '')}"`);
  void vscode.window.showWarningMessage(
    `With ${id} in place of ${old}, ${counted(names.length, 'playtest')} will fail: ${shown.join(', ')}. ` +
      'Shuffles and deals go by id. Pin the tiles or set the decks that a playtest relies on, or undo.',
  );
}

export function registerRename(librarian: Librarian): vscode.Disposable {
  const { workspace } = librarian;
  return vscode.languages.registerRenameProvider(OUR_FILES, {
    async prepareRename(document, at): Promise<vscode.Range> {
      const { result } = await librarian.ask(document, at, ({ files }, position) =>
        held(() => renameRange(files, position)),
      );
      return rangeOf(unlessRefused(result));
    },
    async provideRenameEdits(document, at, typed): Promise<vscode.WorkspaceEdit> {
      const id = typed.trim();
      const { result, sources } = await librarian.ask(
        document,
        at,
        (library, position) => held(() => renameAt(library, position, id)),
        true,
      );
      const renaming = unlessRefused(result);
      for (const path of distinct(renaming.spans.map(({ file }) => file))) {
        await documentWith(workspace, path, sources[path]);
      }
      const edit = new vscode.WorkspaceEdit();
      for (const span of renaming.spans) edit.replace(workspace.uriOf(span.file), rangeOf(span), id);
      setTimeout(() => warnOfUpsets(renaming, id, (path) => sources[path] ?? { unreadable: 'missing' }), PAUSE_MS);
      return edit;
    },
  });
}
