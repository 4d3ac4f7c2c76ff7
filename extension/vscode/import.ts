// Import Sheet: asks what the command line takes as flags, and changes the pack in one edit that can be undone.
import * as vscode from 'vscode';
import { EditError, spliceBetween } from '../../engine/content/editing/edits';
import { baseName, type Source, withFiles } from '../../engine/content/files';
import { counted } from '../../engine/core/words';
import { checkSize, type Grid, gridsIn, readBook } from '../../engine/exchange/book';
import type { ColumnMap } from '../../engine/exchange/header';
import { type Imported, importSheet, openPack, type Request } from '../../engine/exchange/import';
import { howToPlay, inBrief, inFull } from '../../engine/exchange/outcome';
import { recalled } from '../../engine/exchange/remembered';
import { type Book, ChoiceError, problemAt, SheetError, type SheetProblem } from '../../engine/exchange/sheet';
import { diagnosticOf } from './diagnostics';
import { pickColumns, pickDeck, pickPack, pickSheet, pickTabs } from './import-pickers';
import { unlinked } from './unlinked';
import type { Workspace } from './workspace';

/** The answers that were last given for a sheet. */
interface Answers {
  path?: string;
  game?: string;
  deck?: string;
  sheets: string[];
  map: [string, string][];
}

async function bytesOf(uri: vscode.Uri): Promise<Uint8Array> {
  const open = vscode.workspace.textDocuments.find((each) => each.isDirty && each.uri.toString() === uri.toString());
  if (open) return new TextEncoder().encode(open.getText());
  const { type, size } = await vscode.workspace.fs.stat(uri);
  if (!(type & vscode.FileType.File))
    throw new ChoiceError(`${baseName(uri.path)} is not a regular file. Choose a .csv, .tsv or .xlsx.`);
  checkSize(size);
  return vscode.workspace.fs.readFile(uri);
}

export function registerImport(memory: vscode.Memento, workspace: Workspace): vscode.Disposable[] {
  const marks = vscode.languages.createDiagnosticCollection('orrery-import');
  const log = vscode.window.createOutputChannel('Orrery Import');

  async function ask(sheet: vscode.Uri, file: string): Promise<{ book: Book; request: Request & { path: string } }> {
    const last = memory.get<Answers>(`import:${file}`, { sheets: [], map: [] });
    const book = await readBook(file, await bytesOf(sheet), new Map(last.map));
    const pack = await pickPack(workspace, sheet, last);
    const { result } = await withFiles(workspace.read, (files) => openPack(files, file, pack), [pack.path]);
    const request = { ...pack, sheets: [], map: new Map() };
    if (!result.target) return { book, request };
    const { definition } = result.target.assembled.effects;
    const { map: ofPack } = recalled(definition, result.text, book, new Map());
    const known = ofPack.size > 0 ? ofPack : new Map(last.map);
    const sheets = await pickTabs(book, known, last.sheets);
    const gridsWith = (map: ColumnMap): Grid[] =>
      gridsIn(book, map).filter(({ tab }) => sheets.length === 0 || sheets.includes(String(tab.name)));
    const { map, columns } = await pickColumns(gridsWith, definition, known);
    const stated = columns.every((each) =>
      each.some(({ key, readings }) => key === 'deck' && !readings.includes(undefined)),
    );
    const deck = stated ? undefined : await pickDeck(result.target, sheets, last.deck);
    await memory.update(`import:${file}`, { ...pack, deck, sheets, map: [...map] } satisfies Answers);
    return { book, request: { ...pack, deck, sheets, map } };
  }

  async function merged(book: Book, request: Request & { path: string }): Promise<Imported & { old: Source }> {
    const progress = { location: vscode.ProgressLocation.Window, title: `Importing ${baseName(book.file)}` };
    const { result, sources } = await vscode.window.withProgress(progress, () =>
      withFiles(workspace.read, (files) => importSheet(files, book, request), [request.path]),
    );
    const kept = result.problems.filter(({ code }) => code === 'effect-kept' || code === 'value-kept');
    if (kept.length > 0) {
      const question = 'The sheet would replace or remove what the pack has. Which do you want?';
      const detail = kept
        .slice(0, 5)
        .map(({ message }) => message.replace(/, which was kept.*/, '.'))
        .concat(kept.length > 5 ? `And ${kept.length - 5} more.` : [])
        .join('\n');
      const choice = await vscode.window.showWarningMessage(
        question,
        { modal: true, detail },
        "The Pack's",
        "The Sheet's",
      );
      if (choice === undefined) throw new vscode.CancellationError();
      if (choice === "The Sheet's") return merged(book, { ...request, force: true });
    }
    return { ...result, old: sources[request.path] ?? { unreadable: 'missing' } };
  }

  /** A pack's own errors are underlined once it is open. A column of cells is no column of text, so the line is marked. */
  function show(sheet: vscode.Uri, problems: SheetProblem[], lines: string[], marked: SheetProblem[] = problems): void {
    const own = marked.filter(({ span }) => span.file === workspace.pathOf(sheet));
    marks.set(
      sheet,
      own.map((each) => diagnosticOf({ ...each, span: { ...each.span, column: 1, endColumn: 10_000 } })),
    );
    const listed = problems.map(
      ({ span, severity, message }) => `${baseName(span.file)}:${span.line}: ${severity}: ${message}`,
    );
    log.replace([...lines, '', ...listed, ''].join('\n'));
  }

  async function refuse(sheet: vscode.Uri, problems: SheetProblem[]): Promise<void> {
    show(sheet, problems, ['Nothing was imported.']);
    const [first, ...more] = problems.filter(({ severity }) => severity === 'error');
    if (!first) return;
    if (first.span.file !== workspace.pathOf(sheet)) await workspace.show(first.span.file, undefined);
    await vscode.commands.executeCommand('workbench.actions.view.problems');
    const rest = more.length > 0 ? ` Problems lists ${counted(more.length, 'more error')}.` : '';
    void vscode.window
      .showErrorMessage(
        unlinked(`Nothing was imported. ${baseName(first.span.file)}: ${first.message}${rest}`),
        'Details',
      )
      .then((chosen) => chosen && log.show(true));
  }

  async function run(sheet: vscode.Uri, file: string): Promise<void> {
    const { book, request } = await ask(sheet, file);
    const { result, problems, old } = await merged(book, request);
    if (!result) return refuse(sheet, problems);
    const { path } = request;
    const differs = result.text !== old;
    if (differs) await workspace.edit(path, old, spliceBetween(typeof old === 'string' ? old : '', result.text), true);
    await workspace.show(path, undefined);
    const said = `${differs ? 'Imported into' : 'No change to'} ${baseName(path)}: ${inBrief(result.outcome)}.`;
    // The rest are now the pack's, and their marks on the sheet would outlive their fixes there.
    const ofSheet = problems.filter(({ code }) => /^sheet|-kept$/.test(code));
    show(sheet, problems, [said, ...inFull(result.outcome)], ofSheet);
    const warnings = problems.filter(({ severity }) => severity === 'warning').length;
    const { missing } = result.outcome;
    const gone = missing.length > 0 ? ` The pack keeps ${counted(missing.length, 'card')} that the sheet lacks.` : '';
    const next = typeof old === 'string' ? '' : ` ${howToPlay(baseName(path))}`;
    const told =
      warnings > 0
        ? vscode.window.showWarningMessage(
            unlinked(`${said}${gone} ${counted(warnings, 'warning')}.${next}`),
            'Details',
          )
        : vscode.window.showInformationMessage(unlinked(said + gone + next), 'Details');
    void told.then((chosen) => chosen && log.show(true));
  }

  return [
    marks,
    log,
    // The rows may have moved.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => marks.delete(uri)),
    vscode.commands.registerCommand('orrery.import', async (clicked?: unknown) => {
      try {
        const sheet = await pickSheet(clicked);
        const file = workspace.pathOf(sheet);
        await run(sheet, file).catch((thrown: unknown) => {
          if (!(thrown instanceof SheetError)) throw thrown;
          return refuse(sheet, [problemAt(file, thrown.place, thrown.code, thrown.message)]);
        });
      } catch (thrown) {
        if (thrown instanceof ChoiceError || thrown instanceof EditError) {
          void vscode.window.showErrorMessage(unlinked(thrown.message));
        } else if (!(thrown instanceof vscode.CancellationError)) throw thrown;
      }
    }),
  ];
}
