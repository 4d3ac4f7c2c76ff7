// The questions of Import Sheet. Each throws a `CancellationError` if it is dismissed.
import * as vscode from 'vscode';
import type { GameDefinition } from '../../engine/content/definition';
import { baseName, kindOf, resolvePath } from '../../engine/content/files';
import { counted, stemFor, titled } from '../../engine/core/words';
import { type Grid, gridsIn, likelyGrids } from '../../engine/exchange/book';
import { bodyOf, type Column, columnsOf } from '../../engine/exchange/columns';
import { type ColumnMap, SKIP } from '../../engine/exchange/header';
import { keysToMap } from '../../engine/exchange/keys';
import { type Book, ChoiceError, isBlank } from '../../engine/exchange/sheet';
import type { Target } from '../../engine/exchange/target';
import { GAMES } from '../../engine/games';
import { globFor } from './ours';
import type { Workspace } from './workspace';

const ASKING = { title: 'Import Sheet', ignoreFocusOut: true };

async function answer<T>(question: Thenable<T | undefined>): Promise<T> {
  const given = await question;
  if (given === undefined) throw new vscode.CancellationError();
  return given;
}

function pick<T extends vscode.QuickPickItem>(placeHolder: string, items: T[]): Promise<T> {
  return answer(vscode.window.showQuickPick(items, { ...ASKING, placeHolder }));
}

function lastFirst<T>(items: T[], wasLast: (item: T) => boolean): T[] {
  return items.toSorted((a, b) => Number(wasLast(b)) - Number(wasLast(a)));
}

export async function pickSheet(clicked: unknown): Promise<vscode.Uri> {
  if (clicked instanceof vscode.Uri) return clicked;
  // A workbook in front is a tab, but no text editor.
  const { uri: front } = (vscode.window.tabGroups.activeTabGroup.activeTab?.input ?? {}) as { uri?: vscode.Uri };
  if (front && /\.(csv|tsv|xlsx)$/i.test(front.path)) return front;
  const found = await vscode.workspace.findFiles('**/*.{csv,tsv,xlsx,CSV,TSV,XLSX}', '**/node_modules/**', 200);
  // Excel keeps a lock file beside an open workbook.
  const items = found
    .filter(({ path }) => !baseName(path).startsWith('~$'))
    .map((uri) => ({ uri, label: vscode.workspace.asRelativePath(uri) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const browse = { uri: undefined, label: '$(folder-opened) Browse...' };
  const { uri } = items.length > 0 ? await pick('Which spreadsheet?', [...items, browse]) : browse;
  const options = { openLabel: 'Import', filters: { Spreadsheets: ['csv', 'tsv', 'xlsx', 'txt'] } };
  return uri ?? answer(vscode.window.showOpenDialog(options).then((uris) => uris?.[0]));
}

/** A new pack goes beside the sheet, or into the workspace if the sheet is outside it. */
export async function pickPack(
  workspace: Workspace,
  sheet: vscode.Uri,
  last: { path?: string; game?: string },
): Promise<{ path: string; game?: string }> {
  const found = await vscode.workspace.findFiles(globFor(['pack']), '**/node_modules/**', 200);
  const packs = found
    .map((uri) => ({
      path: workspace.pathOf(uri),
      label: vscode.workspace.asRelativePath(uri),
      description: 'merge by id',
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const items = lastFirst([{ path: '', label: '$(new-file) A new pack' }, ...packs], ({ path }) => path === last.path);
  const { path } = packs.length > 0 ? await pick('Into which pack?', items) : { path: '' };
  if (path) return { path };
  const { id: game } = await pick(
    'For which game?',
    lastFirst(
      [...GAMES].map(([id, { game }]) => ({ id, label: game.name })),
      ({ id }) => id === last.game,
    ),
  );
  const root = vscode.workspace.getWorkspaceFolder(sheet) ? undefined : vscode.workspace.workspaceFolders?.[0]?.uri;
  const pathFor = (name: string): string =>
    resolvePath(root ? `${workspace.pathOf(root)}/` : workspace.pathOf(sheet), name, 'pack');
  async function validateInput(name: string): Promise<string | undefined> {
    if (kindOf(pathFor(name)) !== 'pack') return 'The name of a pack ends in .pack.yaml.';
    return typeof (await workspace.read(pathFor(name))) === 'string'
      ? `${name} exists. Choose another name.`
      : undefined;
  }
  const value = `${stemFor(baseName(sheet.path).replace(/\.\w+$/, '')) || 'cards'}.pack.yaml`;
  const name = await answer(
    vscode.window.showInputBox({ ...ASKING, prompt: 'The file of the new pack.', value, validateInput }),
  );
  return { path: pathFor(name), game };
}

/** By name, or none for a file with only one. */
export async function pickTabs(book: Book, map: ColumnMap, last: string[]): Promise<string[]> {
  const grids = gridsIn(book, map);
  if (grids.length < 2) return [];
  const likely = likelyGrids(grids);
  const items = grids.map((grid) => ({
    label: String(grid.tab.name),
    description: counted(bodyOf(grid).length, 'row'),
    detail: grid.header.row.cells
      .filter((cell) => !isBlank(cell))
      .join(', ')
      .slice(0, 200),
    picked: last.length > 0 ? last.includes(String(grid.tab.name)) : likely.includes(grid),
  }));
  const options = { ...ASKING, placeHolder: 'Which sheets hold cards?', canPickMany: true } as const;
  const chosen = await answer(vscode.window.showQuickPick(items, options));
  if (chosen.length === 0) throw new vscode.CancellationError();
  return chosen.map(({ label }) => label);
}

/** Asks only if a column is left over, or was mapped before. Also gives the columns as they are then read. */
export async function pickColumns(
  gridsWith: (map: ColumnMap) => Grid[],
  definition: GameDefinition,
  last: ColumnMap,
): Promise<{ map: ColumnMap; columns: Column[][] }> {
  const columnsWith = (map: ColumnMap): Column[][] =>
    gridsWith(map).map((grid) => columnsOf(grid, { definition, map }));
  const headings = new Set(
    columnsWith(new Map([...last].filter(([, key]) => key !== SKIP)))
      .flat()
      .map(({ heading }) => heading),
  );
  let map: ColumnMap = new Map([...last].filter(([heading]) => headings.has(heading)));
  for (let first = true; ; first = false) {
    const columns = columnsWith(map);
    const isLeftOver = ({ heading, key }: Column): boolean => key.startsWith('x-') && !heading.startsWith('x-');
    if (first && map.size === 0 && !columns.flat().some(isLeftOver)) return { map, columns };
    const items = [...headings].map((heading) => {
      const column = columns.flat().find((each) => each.heading === heading);
      const samples = column?.readings.flatMap((each) => (each?.value ? [JSON.stringify(each.value)] : [])) ?? [];
      const description = !column ? 'skipped' : `${isLeftOver(column) ? 'kept as' : 'read as'} ${column.key}`;
      return { heading, label: heading, description, detail: samples.slice(0, 3).join(', ').slice(0, 120) };
    });
    const named = columns.every((each) => each.some(({ key }) => key === 'name' || key === 'id'));
    const { heading } = await pick<vscode.QuickPickItem & { heading?: string }>(
      named ? 'Pick a column to read it another way, or go on' : "Which column holds the cards' names?",
      [...(named ? [{ label: '$(check) Go on with these columns' }] : []), ...items],
    );
    if (heading === undefined) return { map, columns };
    const { key } = !named
      ? { key: 'name' }
      : await pick(`What does "${heading}" hold?`, [
          ...keysToMap(definition).map((key) => ({ key, label: key })),
          { key: `x-${stemFor(heading).replace(/^x-/, '') || 'column'}`, label: '$(note) Something of my own' },
          { key: SKIP, label: '$(close) Skip it' },
        ]);
    // A key that was given to another column moves to this one.
    const next = new Map([...map].filter(([, each]) => each !== key || key === SKIP)).set(heading, key);
    if (!named && map.get(heading) === key)
      throw new ChoiceError('Each sheet needs a column of names. Import them one at a time.');
    map = next;
  }
}

/** Undefined where each sheet's name is to be its deck. */
export async function pickDeck({ decks, cards }: Target, tabs: string[], last?: string): Promise<string | undefined> {
  const items = [...decks].map(([id, { name }]) => ({
    id,
    label: String(name ?? titled(id)),
    description: counted([...cards.values()].filter(({ deck }) => deck === id).length, 'card'),
  }));
  const byTab = tabs.length > 0 && tabs.every((tab) => decks.has(stemFor(tab)));
  const { id } = await pick<vscode.QuickPickItem & { id?: string }>(
    'Which deck takes the new cards whose rows state none?',
    [
      ...(byTab ? [{ label: "$(files) The deck of each sheet's name" }] : []),
      ...lastFirst(items, ({ id }) => id === last),
      { id: '', label: '$(add) A new deck' },
    ],
  );
  if (id !== '') return id;
  const validateInput = (name: string): string | undefined =>
    stemFor(name) ? undefined : 'Type a name with a letter or a digit in it.';
  return answer(vscode.window.showInputBox({ ...ASKING, prompt: 'The name of the new deck.', validateInput }));
}
