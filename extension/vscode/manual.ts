// The manual is packed with the extension, and is read in VS Code's own Markdown preview.
import * as vscode from 'vscode';

export const OPEN_MANUAL = 'orrery.manual';

interface Page extends vscode.QuickPickItem {
  uri: vscode.Uri;
}

/** Each is named by its heading. */
async function pagesIn(folder: vscode.Uri): Promise<Page[]> {
  const { fs } = vscode.workspace;
  const found = (await fs.readDirectory(folder)).map(async ([name, type]): Promise<Page[]> => {
    const uri = vscode.Uri.joinPath(folder, name);
    if (type === vscode.FileType.Directory) return pagesIn(uri);
    if (!name.endsWith('.md')) return [];
    const [, label = name] = /^# (.+)/m.exec(new TextDecoder().decode(await fs.readFile(uri))) ?? [];
    return [{ label, uri }];
  });
  return (await Promise.all(found)).flat().sort((a, b) => a.label.localeCompare(b.label));
}

export async function openManual(extension: vscode.Uri): Promise<void> {
  const pages = pagesIn(vscode.Uri.joinPath(extension, 'docs'));
  const page = await vscode.window.showQuickPick(pages, { placeHolder: 'Which page of the manual?' });
  if (page) await vscode.commands.executeCommand('markdown.showPreview', page.uri);
}
