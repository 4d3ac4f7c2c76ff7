import { existsSync, readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { EditError, spliceBetween } from '../../engine/content/editing/edits';
import { BUNDLED, kindOf } from '../../engine/content/files';
import { own } from '../../engine/core/data';
import { asId } from '../../engine/core/words';
import { checkSize, readBook } from '../../engine/exchange/book';
import { SEPARATORS } from '../../engine/exchange/delimited';
import { type Imported, importSheet } from '../../engine/exchange/import';
import { howToPlay, inBrief, inFull } from '../../engine/exchange/outcome';
import { mapIn } from '../../engine/exchange/remembered';
import { ChoiceError, problemAt, SheetError } from '../../engine/exchange/sheet';
import { enginePath, readFromDisk, UsageError } from '../../node/disk';
import { checkWritable, Refusal } from '../../node/lab/files';
import { editOnDisk } from '../../node/writing';
import { print, printJson, printProblems, problemJson, refuse } from '../output';

interface Flags {
  game?: string;
  deck?: string;
  out?: string;
  map?: Map<string, string>;
  sheet?: string[];
  separator?: string;
  lineBreak?: string;
  dryRun?: boolean;
  force?: boolean;
  json?: boolean;
}

export function columnMapping(text: string, earlier?: Map<string, string>): Map<string, string> {
  const [, header, key] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (header?.trim() && key?.trim()) return new Map(earlier).set(header.trim(), asId(key));
  throw new InvalidArgumentError('It must be like "Card Name=name": a header, then a key of a card or `skip`.');
}

/** A sheet's name may hold a comma. */
export function sheetNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function separator(text: string): string {
  const mark = own(SEPARATORS, text.toLowerCase()) ?? text.replace('\\t', '\t');
  if (/^[^"\r\n]$/.test(mark)) return mark;
  throw new InvalidArgumentError(`It must be one character, or one of ${Object.keys(SEPARATORS).join(', ')}.`);
}

async function imported(sheet: string, path: string | undefined, pack: string, flags: Flags): Promise<Imported> {
  const { map = new Map(), sheet: sheets = [] } = flags;
  const file = enginePath(sheet);
  try {
    checkSize(statSync(sheet).size);
    const book = await readBook(file, readFileSync(sheet), new Map([...mapIn(pack), ...map]), flags.separator);
    return importSheet(readFromDisk, book, { ...flags, path, map, sheets });
  } catch (thrown) {
    if (thrown instanceof SheetError) return { problems: [problemAt(file, thrown.place, thrown.code, thrown.message)] };
    throw thrown instanceof ChoiceError ? new UsageError(thrown.message) : thrown;
  }
}

async function run(sheet: string, flags: Flags): Promise<number> {
  const { out, json, dryRun } = flags;
  if (!existsSync(sheet)) throw new UsageError(`There is no file ${sheet}.`);
  if (!statSync(sheet).isFile()) throw new UsageError(`${sheet} is not a regular file. Name a .csv, .tsv or .xlsx.`);
  if (out !== undefined && (kindOf(out) !== 'pack' || out.startsWith(BUNDLED))) {
    throw new UsageError(`${out} will hold a pack, so it must be a file of your own whose name ends in .pack.yaml.`);
  }
  checkWritable(out, true);
  const path = out && enginePath(out);
  const old = path ? readFromDisk(path) : '';
  const pack = typeof old === 'string' ? old : '';
  const { result, problems } = await imported(sheet, path, pack, flags);
  const differs = result !== undefined && result.text !== old;
  if (path && differs && !dryRun) editOnDisk(path, old, spliceBetween(pack, result.text));
  if (json) {
    const places = problems.map((problem) => ({ ...problemJson(problem), sheet: problem.sheet, row: problem.row }));
    const files = out && differs && !dryRun ? [out] : [];
    printJson(result ? { files, pack: result.text, ...result.outcome, problems: places } : { problems: places });
    return result ? 0 : 1;
  }
  printProblems(problems, process.stderr);
  if (!result) return refuse('Nothing was imported.', false);
  const stream = out ? process.stdout : process.stderr;
  if (!out) process.stdout.write(result.text);
  for (const line of inFull(result.outcome)) print(line, stream);
  const done = !out ? 'Imported' : !differs ? `No change to ${out}:` : `${dryRun ? 'Would write' : 'Wrote'} ${out}:`;
  print(`${done} ${inBrief(result.outcome)}.`, stream);
  if (out && !dryRun && pack.trim() === '') print(howToPlay(out));
  return 0;
}

export async function importFile(sheet: string, flags: Flags): Promise<number> {
  try {
    return await run(sheet, flags);
  } catch (thrown) {
    if (thrown instanceof EditError || thrown instanceof Refusal) return refuse(thrown.message, flags.json);
    throw thrown;
  }
}
