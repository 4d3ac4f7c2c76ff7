// A spreadsheet's cards, as a new pack or merged into one. Nothing comes of a sheet that has an error.
import { EditError } from '../content/editing/edits';
import { baseName, type Files, stemOf } from '../content/files';
import { loadScenario } from '../content/gate';
import { error, hasErrors, type Problem, startOf } from '../content/problem';
import { type Mapping, sum } from '../core/data';
import { LIMITS } from '../core/limits';
import { asId, joined, quoted, titled, unknown } from '../core/words';
import { GAMES } from '../games';
import { textProblems } from '../text/proof';
import { remarkOnColumns } from './advice';
import { gridsToRead } from './book';
import { checkMap, columnsOf } from './columns';
import { newDecks } from './decks';
import { definitionsToAdd } from './definitions';
import type { ColumnMap } from './header';
import { type Match, matchRows, warnOfRenames } from './matching';
import { mergeRow } from './merge';
import { type Outcome, outcomeOf } from './outcome';
import { relay } from './relay';
import { recalled, remembering } from './remembered';
import { cardRowsOf, placeOf } from './rows';
import { type Book, ChoiceError, type Remark, remarker, SheetError, type SheetProblem } from './sheet';
import { respell } from './spelling';
import { emptyPack, loadAs, type Target, targetOf } from './target';
import { type Load, warnOfLostDrafts, withDrafts, withRows } from './write';

export interface Request {
  /** The pack, which need not exist. With none, a new one is named after the sheet. */
  path?: string;
  /** Needed for a new pack. */
  game?: string;
  /** For a row that states none. */
  deck?: string;
  map: ColumnMap;
  sheets: string[];
  lineBreak?: string;
  force?: boolean;
}

export interface Imported {
  problems: SheetProblem[];
  /** The whole pack, and what changed in it. Missing if any problem is an error. */
  result?: { text: string; outcome: Outcome };
}

interface Opened {
  path: string;
  text: string;
  isNew: boolean;
  /** Missing if the pack has errors. */
  target?: Target;
  problems: Problem[];
}

export function openPack(files: Files, sheet: string, request: Pick<Request, 'path' | 'game'>): Opened {
  const { path = `${sheet.replace(/\.\w+$/, '')}.pack.yaml` } = request;
  const game = request.game === undefined ? undefined : asId(request.game);
  if (game !== undefined && !GAMES.has(game)) throw new ChoiceError(unknown('game', game, GAMES.keys()));
  const source = request.path === undefined ? '' : files(path);
  const isNew = typeof source === 'string' ? source.trim() === '' : source.unreadable === 'missing';
  if (isNew && game === undefined) {
    throw new ChoiceError(`A new pack needs a game: ${joined([...GAMES.keys()].map(quoted), 'or')}.`);
  }
  const text = isNew ? emptyPack(String(game), titled(stemOf(path))) : String(source);
  const { scenario, assembled, problems } = isNew ? loadAs(files, path, text) : loadScenario(files, path);
  if (scenario && game !== undefined && scenario.game.id !== game) {
    throw new ChoiceError(`${baseName(path)} is a pack for ${scenario.game.name}. Name that game, or another pack.`);
  }
  return { path, text, isNew, target: scenario && assembled && targetOf(assembled), problems };
}

function checkTotal(matches: Match[]): void {
  const copies = ({ from }: Match): number => Number(from.values.get('count') ?? 1);
  const total = sum(matches.map(copies));
  if (total <= LIMITS.cards) return;
  const most = matches.reduce((a, b) => (copies(b) > copies(a) ? b : a));
  throw new SheetError(
    `The sheet has ${total.toLocaleString('en')} cards with copies, over the limit of ${LIMITS.cards.toLocaleString('en')}. Check that this column holds counts.`,
    placeOf(most.from, 'count'),
    'limit',
  );
}

function merge(
  files: Files,
  book: Book,
  request: Request,
  pack: Opened,
  target: Target,
  problems: SheetProblem[],
  remark: Remark,
): Imported['result'] {
  const { definition } = target.assembled.effects;
  const { map, all } = recalled(definition, pack.text, book, request.map);
  const grids = gridsToRead(book, map, request.sheets, remark);
  checkMap({ ...request, definition }, grids);
  const rows = grids.flatMap((grid) => {
    const columns = columnsOf(grid, { ...request, definition, map });
    remarkOnColumns(target, grid, columns, remark);
    return cardRowsOf(grid, columns, remark);
  });
  const defined = definitionsToAdd(
    target.assembled,
    rows.map(({ definitions }) => definitions),
  );
  for (const {
    path: [kind, id],
    value,
  } of defined)
    if (kind === 'decks') target.decks.set(String(id), value as Mapping);
  const matches = matchRows(target, rows, request.deck, remark);
  if (hasErrors(problems)) return undefined;
  if (rows.length === 0) throw new SheetError('There are no cards under the header. Add a row for each.');
  checkTotal(matches);
  respell(target, matches);

  const merging = { whole: pack.isNew, force: request.force === true };
  const merged = matches.map((match) => mergeRow(target, match, merging, remark));
  const load: Load = (text) => loadAs(files, pack.path, text);
  const more = [...defined, ...newDecks(target, matches, remark).map((deck) => ({ path: ['decks', deck], value: {} }))];
  const plain = withRows(remembering(pack.text, all), merged, more, load);
  if (!plain.scenario || !plain.assembled) return void relay(target, plain.problems, plain, merged, remark);
  const written = withDrafts(plain, plain.assembled, target, merged, load);
  const after = targetOf(written.assembled ?? plain.assembled);
  const outcome = {
    ...outcomeOf(target, after, rows, merged, pack.isNew),
    form: book.form,
    drafted: written.drafted,
    defined: more.map(({ path }) => path.join('.')),
  };
  warnOfLostDrafts(target, after, merged, remark);
  const added = new Set(outcome.added);
  warnOfRenames(
    target,
    matches.filter(({ id }) => added.has(id)),
    outcome.missing,
    remark,
  );
  relay(
    target,
    textProblems(after.assembled).filter(({ severity }) => severity === 'warning'),
    written,
    merged,
    remark,
  );
  return { text: written.text, outcome };
}

/** Throws a `ChoiceError` where the request does not fit the sheet or the pack. */
export function importSheet(files: Files, book: Book, request: Request): Imported {
  const pack = openPack(files, book.file, request);
  if (!pack.target) return { problems: pack.problems };
  const problems: SheetProblem[] = [];
  const remark = remarker(book.file, problems);
  let result: Imported['result'];
  try {
    result = merge(files, book, request, pack, pack.target, problems, remark);
  } catch (thrown) {
    if (thrown instanceof SheetError) remark(thrown.code, thrown.place, thrown.message);
    else if (thrown instanceof EditError) problems.push(error('file', thrown.message, startOf(pack.path)));
    else throw thrown;
  }
  const tabOf = ({ sheet }: SheetProblem): number => book.tabs.findIndex(({ name }) => name === sheet);
  // What was noted on the way is not true of an import that did not happen.
  const told = problems.filter(({ severity }) => result || severity === 'error');
  return { result, problems: told.sort((a, b) => tabOf(a) - tabOf(b) || a.span.line - b.span.line) };
}
