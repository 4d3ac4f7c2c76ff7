// The quick fixes for a piece's text: change the text, change the effect, or waive the difference.
import type { Assembled } from '../content/assemble';
import { type Change, changed } from '../content/editing/changes';
import { spliced } from '../content/editing/edits';
import type { Files } from '../content/files';
import { loadScenario } from '../content/gate';
import type { Fix, Problem } from '../content/problem';
import type { Json, Mapping } from '../core/data';
import { describePiece } from '../effects/english-pieces';
import type { Piece } from './claims/claims';
import { compare } from './compare';
import { draft, MECHANICS } from './draft';
import type { Finding } from './finding';
import type { Subject } from './mends';
import { fixFor, textFix } from './places';
import { waiverFor } from './waiver';

export const WRITE_TEXT = 'Write the text from the effect';

function errorsIn(problems: Problem[]): number {
  return problems.filter(({ severity }) => severity === 'error').length;
}

/** A change to an effect is offered only if the gate still lets the file through. */
function effectFix(assembled: Assembled, subject: Subject, files: Files, title: string, changes: Change[]): Fix[] {
  return fixFor(assembled, subject, files, title, changes).filter(({ file, splice }) => {
    const edited: Files = (path) => (path === file ? spliced(String(files(path)), splice) : files(path));
    const [after, before] = [edited, files].map((each) => loadScenario(each, assembled.layers[0].file).problems);
    return errorsIn(after ?? []) <= errorsIn(before ?? []);
  });
}

/** Writes the whole text from the effect, or the whole effect from the text. */
export function rewrites(assembled: Assembled, subject: Subject, files: Files): Fix[] {
  const { context, piece, text } = subject;
  const english = describePiece(piece, context);
  const mechanics = text === '' ? undefined : draft(subject);
  const keys = [...new Set([...MECHANICS, ...Object.keys(mechanics ?? {})])];
  const changes = keys
    .filter((key) => JSON.stringify((piece as Mapping)[key]) !== JSON.stringify(mechanics?.[key]))
    .map((key): Change => ({ path: [key], value: mechanics?.[key] }));
  return [
    ...(english && english !== text ? textFix(assembled, subject, files, WRITE_TEXT, english) : []),
    ...(mechanics && changes.length > 0
      ? effectFix(assembled, subject, files, 'Draft the effect from the text', changes)
      : []),
  ];
}

export function fixesFor(
  assembled: Assembled,
  subject: Subject,
  { code, retext, reeffect }: Finding,
  files: Files,
): Fix[] {
  if (code === 'glossary') return retext ? textFix(assembled, subject, files, retext.title, retext.text) : [];
  const faults = compare(subject).length;
  const helps = (changes: Partial<Subject>): boolean => compare({ ...subject, ...changes }).length < faults;
  const piece = reeffect?.changes.reduce<Json | undefined>(changed, subject.piece as Mapping) as Piece | undefined;
  const waiver = [{ path: ['waiver'], value: waiverFor(subject.piece) }];
  const fixes = [
    ...(retext && helps({ text: retext.text }) ? textFix(assembled, subject, files, retext.title, retext.text) : []),
    ...(reeffect && piece && helps({ piece })
      ? effectFix(assembled, subject, files, reeffect.title, reeffect.changes)
      : []),
    ...rewrites(assembled, subject, files),
    ...fixFor(assembled, subject, files, 'Waive this until the text or the effect changes', waiver),
  ];
  const result = ({ file, splice }: Fix): string => spliced(String(files(file)), splice);
  return fixes.filter((fix, at) => fixes.findIndex((other) => result(other) === result(fix)) === at);
}
