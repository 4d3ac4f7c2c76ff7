// "Try this card" over each card, and "Open in playtester" over each playtest.
import * as vscode from 'vscode';
import { outlineOf } from '../../engine/content/outline';
import { globFor } from './ours';
import { rangeOf, type Workspace } from './workspace';

const MOST_LENSES = 2000;

export function registerLenses(workspace: Workspace): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider(
    { pattern: globFor(['pack', 'scenario', 'playtest']) },
    {
      provideCodeLenses(document): vscode.CodeLens[] {
        const { cards, playtests } = outlineOf(workspace.pathOf(document.uri), document.getText());
        return [
          ...cards.slice(0, MOST_LENSES).map(
            ({ name, source }) =>
              new vscode.CodeLens(rangeOf(source), {
                title: 'Try this card',
                command: 'orrery.tryCard',
                arguments: [document.uri, name],
              }),
          ),
          ...playtests.map(
            ({ source }, index) =>
              new vscode.CodeLens(rangeOf(source), {
                title: 'Open in playtester',
                command: 'orrery.playtest',
                arguments: [document.uri, { index }],
              }),
          ),
        ];
      },
    },
  );
}
