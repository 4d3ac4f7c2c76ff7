// Which of the editor's files are Orrery's. This loads before anything else, so it must stay light.
import type * as vscode from 'vscode';
import { FILE_KINDS, type FileKind, kindOf } from '../../engine/content/files';

export const VIEW_TYPE = 'orrery.playtester';

export function globFor(kinds: readonly FileKind[] = FILE_KINDS): string {
  return `**/*.{${kinds.flatMap((kind) => [`${kind}.yaml`, `${kind}.yml`]).join(',')}}`;
}

/** An old version in a diff is not a file to check or play. */
export function isOurs({ path, scheme }: vscode.Uri): boolean {
  return kindOf(path) !== undefined && !['git', 'vscode-local-history', 'vscode-scm'].includes(scheme);
}

/** Not in the palette: the status bar uses it to lead to a run without starting another. */
export const SHOW_RUN = 'orrery.showRun';
