// The commands that open the page on one of its views.
import * as vscode from 'vscode';
import { kindOf } from '../../engine/content/files';
import { VIEW_NAMES } from '../../webview/protocol';
import { SHOW_RUN } from './ours';
import type { Panels } from './panels';

/** `fileFor` gives the file that a command is about, and may ask for one. */
export function registerViews(
  panels: Panels,
  fileFor: (uri: unknown) => Promise<string | undefined>,
): vscode.Disposable[] {
  const showRun = vscode.commands.registerCommand(SHOW_RUN, async (uri?: unknown) => {
    const path = await fileFor(uri);
    if (path !== undefined) panels.show(path).tell({ type: 'show-view', view: 'lab' });
  });
  const views = VIEW_NAMES.filter((view) => view !== 'play').map((view) =>
    vscode.commands.registerCommand(`orrery.${view === 'lab' ? 'simulate' : view}`, async (uri?: unknown) => {
      const path = await fileFor(uri);
      if (path === undefined) return;
      // Whoever edits a pack beside its scenario's Lab means that table, and its previous run.
      const session = view === 'lab' && kindOf(path) === 'pack' ? panels.showTableWith(path) : panels.show(path);
      session.tell({ type: 'show-view', view });
      if (view === 'lab') session.tell({ type: 'simulate' });
    }),
  );
  return [...views, showRun];
}
