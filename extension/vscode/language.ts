// Completion, hover, definitions, references and the outline, as VS Code wants them.
import * as vscode from 'vscode';
import { type Completion, completionsAt } from '../../engine/language/complete';
import { type Hover, hoverAt } from '../../engine/language/hover';
import { definitionAt, referencesAt } from '../../engine/language/mentions';
import { type Outline, symbolsOf } from '../../engine/language/symbols';
import { type Librarian, OUR_FILES } from './library';
import { rangeOf } from './workspace';

const ITEM_KINDS: Record<Completion['sort'], vscode.CompletionItemKind> = {
  key: vscode.CompletionItemKind.Property,
  verb: vscode.CompletionItemKind.Function,
  name: vscode.CompletionItemKind.Variable,
  id: vscode.CompletionItemKind.Reference,
  fact: vscode.CompletionItemKind.Field,
  value: vscode.CompletionItemKind.EnumMember,
  file: vscode.CompletionItemKind.File,
  snippet: vscode.CompletionItemKind.Snippet,
};

const SYMBOL_KINDS: Record<Outline['sort'], vscode.SymbolKind> = {
  section: vscode.SymbolKind.Module,
  entry: vscode.SymbolKind.Class,
  playtest: vscode.SymbolKind.Method,
  value: vscode.SymbolKind.Field,
};

/** VS Code cuts longer Markdown short, which would show a picture's address as text. */
const LONGEST_PICTURE = 90_000;

function itemOf(completion: Completion, index: number, range: vscode.Range): vscode.CompletionItem {
  const { label, sort, detail, about, snippet, partial } = completion;
  // The pane for `documentation` is closed until the user opens it, so our own words also go beside the label.
  const description = detail ?? (sort === 'id' ? undefined : about?.replaceAll('`', ''));
  const item = new vscode.CompletionItem({ label, description: description?.slice(0, 200) }, ITEM_KINDS[sort]);
  const stopsAtBlank = snippet.includes('$1');
  return Object.assign(item, {
    range,
    insertText: new vscode.SnippetString(snippet),
    keepWhitespace: true,
    sortText: String(index).padStart(6, '0'),
    documentation: about && new vscode.MarkdownString(about),
    command: partial || stopsAtBlank ? { title: 'Suggest', command: 'orrery.suggest' } : undefined,
  });
}

function contentsOf({ markdown, picture }: Hover): vscode.MarkdownString {
  if (!picture || picture.length > LONGEST_PICTURE) return new vscode.MarkdownString(markdown);
  // Side by side, or the picture would push the words out of sight.
  const cells = `<td><img src="${picture}" alt=""></td><td>&nbsp;</td><td width="340">`;
  const contents = new vscode.MarkdownString(`<table><tr>${cells}\n\n${markdown}\n\n</td></tr></table>`);
  return Object.assign(contents, { supportHtml: true });
}

function symbolOf({ name, detail, sort, span, label, children }: Outline): vscode.DocumentSymbol {
  const range = rangeOf(span).union(rangeOf(label));
  const symbol = new vscode.DocumentSymbol(name, detail, SYMBOL_KINDS[sort], range, rangeOf(label));
  return Object.assign(symbol, { children: children.map(symbolOf) });
}

export function registerLanguage(librarian: Librarian): vscode.Disposable[] {
  const { workspace } = librarian;

  async function provideCompletionItems(
    document: vscode.TextDocument,
    at: vscode.Position,
  ): Promise<vscode.CompletionItem[]> {
    const offset = document.offsetAt(at);
    const { result } = await librarian.ask(document, at, completionsAt);
    if (!result) return [];
    // The document may have moved on, but the word is on the cursor's line as it was.
    const range = new vscode.Range(at.translate(0, result.start - offset), at.translate(0, result.end - offset));
    return result.items.map((completion, index) => itemOf(completion, index, range));
  }

  /** After a key, goes on to its values, but does not show an empty list where free text is wanted. */
  async function suggest(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor && (await provideCompletionItems(editor.document, editor.selection.active)).length > 0) {
      await vscode.commands.executeCommand('editor.action.triggerSuggest');
    }
  }

  return [
    vscode.commands.registerCommand('orrery.suggest', suggest),
    vscode.languages.registerCompletionItemProvider(OUR_FILES, { provideCompletionItems }, '.', '/'),
    vscode.languages.registerHoverProvider(OUR_FILES, {
      async provideHover(document, at): Promise<vscode.Hover | undefined> {
        const { result } = await librarian.ask(document, at, hoverAt);
        return result && new vscode.Hover(contentsOf(result), rangeOf(result.span));
      },
    }),
    vscode.languages.registerDefinitionProvider(OUR_FILES, {
      async provideDefinition(document, at): Promise<vscode.LocationLink[]> {
        const { result } = await librarian.ask(document, at, ({ files }, position) => definitionAt(files, position));
        if (!result) return [];
        const { from, to } = result;
        return [{ originSelectionRange: rangeOf(from), targetUri: workspace.uriOf(to.file), targetRange: rangeOf(to) }];
      },
    }),
    vscode.languages.registerReferenceProvider(OUR_FILES, {
      async provideReferences(document, at, { includeDeclaration }): Promise<vscode.Location[]> {
        const { result } = await librarian.ask(document, at, referencesAt, true);
        return result
          .filter(({ defines }) => includeDeclaration || !defines)
          .map(({ span }) => new vscode.Location(workspace.uriOf(span.file), rangeOf(span)));
      },
    }),
    vscode.languages.registerDocumentSymbolProvider(
      OUR_FILES,
      {
        provideDocumentSymbols: (document) =>
          symbolsOf(librarian.pathOf(document.uri), document.getText()).map(symbolOf),
      },
      { label: 'Orrery' },
    ),
  ];
}
