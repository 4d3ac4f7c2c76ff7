// What a page asks of a file, turned into an edit of the text as it is now.
import { clamp, type Json, valueAt } from '../../core/data';
import { WRITE_TEXT } from '../../text/fixes';
import { proofOf, rewritesOf, textProblems } from '../../text/proof';
import { checkFile } from '../check';
import { baseName, type Files, kindOf } from '../files';
import type { Key } from '../origins';
import type { Problem } from '../problem';
import { openTarget } from '../targets';
import { type Change, changed, dataOf, spliceFor } from './changes';
import { EditError, refuseBundled, type Splice, spliced } from './edits';

export interface Edit {
  file: string;
  splice: Splice;
  /** What it does, to tell the user. */
  said?: string;
}

/** Adds to a number, so that each of a burst of clicks counts. `from` is its value if the file does not write it. */
export interface Nudge {
  path: Key[];
  by: number;
  from: number;
  least?: number;
  most?: number;
}

/** A problem as the page saw it, and the title of one of its fixes. */
export interface WantedFix {
  problem: Pick<Problem, 'span' | 'code' | 'message'>;
  title: string;
  /** Which playtest or campaign game was open. */
  index?: number;
}

/** A piece that the page saw with no text. `key` is where it is in a pack: `cards`, `tiles`. */
export interface WantedText {
  key: string;
  id: string;
  /** Which playtest or campaign game was open. */
  index?: number;
}

const OUTDATED = 'That fix no longer applies: the file has changed.';

export function withEdit(files: Files, { file, splice }: Edit): Files {
  const text = spliced(textOf(files, file), splice);
  return (path) => (path === file ? text : files(path));
}

export function textOf(files: Files, file: string): string {
  const text = files(file);
  if (typeof text !== 'string') throw new EditError(`${baseName(file)} cannot be read.`);
  return text;
}

function resolved(text: string, changes: (Change | Nudge)[]): Change[] {
  let data: Json | undefined = changes.some((each) => 'by' in each) ? dataOf(text) : undefined;
  return changes.map((each) => {
    let change: Change = each;
    if ('by' in each) {
      const value = Number(valueAt(data, each.path) ?? each.from) + each.by;
      change = { path: each.path, value: clamp(value, each.least ?? -Infinity, each.most ?? Infinity) };
    }
    data &&= changed(data, change);
    return change;
  });
}

/** Changes `file`, unless that would give the table at `path` an error that it does not have now. */
export function editFor(files: Files, path: string, file: string, changes: (Change | Nudge)[]): Edit {
  refuseBundled(file);
  const errors = (texts: Files): string[] =>
    checkFile(texts, path).flatMap(({ severity, message }) => (severity === 'error' ? [message] : []));
  const text = textOf(files, file);
  const edit = { file, splice: spliceFor(text, resolved(text, changes)) };
  const found = errors(withEdit(files, edit));
  const old = found.length > 0 ? errors(files) : [];
  const fresh = found.find((message) => !old.includes(message));
  if (fresh) throw new EditError(`Nothing was changed, as the file would have an error: ${fresh}`);
  return edit;
}

/** Earlier edits may have moved the problem, so the nearest one that says the same is taken. */
export function fixFor(
  files: Files,
  path: string,
  { problem: { span, code, message }, title, index }: WantedFix,
): Edit {
  const away = (problem: Problem): number => Math.abs(problem.span.line - span.line);
  // The check of a playtest or campaign leaves out the text of its pieces, which a proof sheet shows.
  const played = kindOf(path) === 'playtest' || kindOf(path) === 'campaign';
  const table = played ? openTarget(files, { path, index }) : undefined;
  const inText = table?.assembled ? textProblems(table.assembled) : [];
  const [problem] = [...checkFile(files, path), ...inText]
    .filter((each) => each.span.file === span.file && each.code === code && each.message === message)
    .sort((a, b) => away(a) - away(b) || Math.abs(a.span.start - span.start) - Math.abs(b.span.start - span.start));
  const fix = problem?.fixes?.(files).find((each) => each.title === title);
  if (!fix) throw new EditError(OUTDATED);
  // A host reads only the files that are asked for, and needs the text that the splice is for.
  textOf(files, fix.file);
  return fix;
}

/** Writes a piece's text from its effect, but never over one that was typed since the page was drawn. */
export function textFor(files: Files, path: string, { key, id, index }: WantedText): Edit {
  const { assembled } = openTarget(files, { path, index });
  if (!assembled || proofOf(assembled, key, id).verdict !== 'no-text') throw new EditError(OUTDATED);
  const fix = rewritesOf(assembled, key, id, files).find(({ title }) => title === WRITE_TEXT);
  if (!fix) throw new EditError(`A text cannot be added to \`${id}\` as it is written. Type one in its file.`);
  return fix;
}
