// Each piece's text beside what its effect does.
import { entriesOf, isUsers, printedOn } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { definitionsOf, kindsOf } from '../content/file-schemas';
import { BUNDLED, type Files } from '../content/files';
import { locate, originsOf, setOrigins } from '../content/origins';
import { error, type Fix, type Problem } from '../content/problem';
import { isMapping, type Mapping, own } from '../core/data';
import { LIMITS } from '../core/limits';
import { inOwnWords } from '../effects/english';
import { describePiece } from '../effects/english-pieces';
import type { Piece } from './claims/claims';
import { compare, restatedBy, without } from './compare';
import { type Context, contextOf } from './context';
import { draft } from './draft';
import { doubt, type Finding, mismatch } from './finding';
import { fixesFor, rewrites } from './fixes';
import { glossaryFindings } from './glossary';
import type { Subject } from './mends';
import { spanOfWords } from './places';
import { waiverFor } from './waiver';

/** `by-hand` is text with no effect, `no-text` an effect with no text, and `blank` neither. A `printed` card is all data. */
export type Verdict = 'agrees' | 'mismatch' | 'unverified' | 'waived' | 'by-hand' | 'no-text' | 'printed' | 'blank';

export interface Proof {
  /** Its text, and then those of its parts. */
  text: string;
  /** The piece's effect in English. */
  english: string;
  verdict: Verdict;
  problems: Problem[];
}

const contexts = new WeakMap<Assembled, Context>();

function subjectOf(assembled: Assembled, key: string, id: string): Subject | undefined {
  const { content, effects, errors } = assembled;
  const piece = own(entriesOf(assembled, key), id);
  if (!isMapping(piece)) return undefined;
  const holdsError = originsOf(piece).some(({ page, node }) =>
    errors.some(
      ({ span }) =>
        span.file === page.file && span.end >= (node.range?.[0] ?? 0) && span.start < (node.range?.[1] ?? 0),
    ),
  );
  if (holdsError || errors.length >= LIMITS.problems) return undefined;
  const context = contexts.get(assembled) ?? contextOf(effects.definition, content, effects.names);
  contexts.set(assembled, context);
  const { zones } = definitionsOf(effects.definition)[kindsOf(effects.definition)[key] ?? '']?.properties ?? {};
  const text = typeof piece.text === 'string' ? piece.text : '';
  const forAll = key === 'powers' || (context.vocabulary.wording.forAll?.(key, piece) ?? false);
  return { context, key, id, piece: piece as Piece, text, onBoard: zones !== undefined, forAll };
}

/** A piece, and each of its parts that says or does something. Only a part's text and effect are its own business. */
function withParts(subject: Subject): Subject[] {
  const { context, piece: whole } = subject;
  const parts = (context.vocabulary.parts?.(whole) ?? []).filter(({ part }) => part.text ?? part.effect);
  return [
    subject,
    ...parts.map(({ path, part }) => {
      const { cost: _, ...piece } = part;
      const text = typeof part.text === 'string' ? part.text : '';
      return { ...subject, piece: setOrigins(piece, originsOf(part)) as Piece, within: { whole, path, part }, text };
    }),
  ];
}

function judge(subject: Subject): [Verdict, Finding[]] {
  const { key, piece, text } = subject;
  const acts = piece.effect !== undefined || piece.abilities !== undefined;
  // A part with no text is printed in Orrery's own English.
  if (text.trim() === '') return [acts ? (subject.within ? 'agrees' : 'no-text') : 'blank', []];
  if (piece.waiver !== undefined && piece.waiver === waiverFor(piece)) return ['waived', []];
  // A goal's text tells a story, and a card that is only held has nothing to resolve.
  if (key === 'goals' || (!acts && piece.play === 'never')) return ['by-hand', []];
  const restated = restatedBy(subject);
  // What a card with no effect says beside its restated keys is played by hand, so no step is missing.
  const checkable =
    acts || (restated.length > 0 && (subject.within !== undefined || without(text, restated).trim() === ''));
  const findings = checkable || piece.zones || restated.length > 0 ? compare(subject) : undefined;
  if (findings?.length === 0) return ['agrees', []];
  if (findings && checkable)
    return [findings.some(({ code }) => code === 'text-mismatch') ? 'mismatch' : 'unverified', findings];
  const message = `There is no ${piece.deck || subject.within ? '`effect`' : 'ability'} to check this text against, so players resolve it by hand. Add one, move any story to \`flavor\`, or waive it.`;
  const wrongs = restated.flatMap((each) => (each.wrong ? mismatch([each], each.wrong) : []));
  return [
    wrongs.length > 0 ? 'mismatch' : 'by-hand',
    [doubt([{ start: 0, end: text.trimEnd().length }], message), ...wrongs],
  ];
}

function problemOf(assembled: Assembled, subject: Subject, finding: Finding): Problem[] {
  const { key, id, piece, text } = subject;
  const { code, start, end } = finding;
  const words = spanOfWords(piece, text, start, end);
  // A patch that changes only the effect leaves the text in a file that the user cannot edit.
  const inherited = words?.file.startsWith(BUNDLED) && isUsers(piece);
  const span = inherited ? locate(entriesOf(assembled, key), id, 'key') : words;
  const lapsed = piece.waiver !== undefined && code !== 'glossary' ? ' Its waiver lapsed when it changed.' : '';
  if (!span || (code === 'glossary' && words?.file.startsWith(BUNDLED))) return [];
  return [
    {
      ...error(code, inOwnWords(finding.message, subject.context) + lapsed, span),
      fixes: (files) => fixesFor(assembled, subject, finding, files),
    },
  ];
}

/** An error elsewhere, such as behind an alias, can leave a piece in any shape. */
function guarded<T>({ errors }: Assembled, work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (errors.length === 0) throw thrown;
    return undefined;
  }
}

const WORST_FIRST: Verdict[] = ['mismatch', 'unverified', 'by-hand', 'no-text', 'waived', 'agrees'];

function verdictOn(assembled: Assembled, whole: Subject): Pick<Proof, 'verdict' | 'problems'> {
  const verdicts: Verdict[] = [];
  const problems = withParts(whole).flatMap((subject) => {
    const [verdict, findings] = judge(subject);
    verdicts.push(verdict);
    const all = [...findings, ...glossaryFindings(subject.context.glossary, subject.text)];
    return all.flatMap((finding) => problemOf(assembled, subject, finding));
  });
  const worst = WORST_FIRST.find((verdict) => verdicts.includes(verdict));
  return { verdict: worst ?? (printedOn(assembled, whole.key, whole.id) ? 'printed' : 'blank'), problems };
}

function ofEachPart(whole: Subject, words: (subject: Subject) => string): string {
  return withParts(whole).map(words).filter(Boolean).join(' / ');
}

/** `key` is where the piece is in a pack: `cards`, `tiles`, `pilots`. */
export function proofOf(assembled: Assembled, key: string, id: string): Proof {
  const subject = subjectOf(assembled, key, id);
  const proof =
    subject &&
    guarded(assembled, () => ({
      text: ofEachPart(subject, ({ text }) => text),
      english: ofEachPart(subject, ({ piece, context }) => describePiece(piece, context)),
      ...verdictOn(assembled, subject),
    }));
  return proof ?? { text: '', english: '', verdict: 'unverified', problems: [] };
}

/** What can be written for a piece though nothing is wrong with it, such as a text where it has none. */
export function rewritesOf(assembled: Assembled, key: string, id: string, files: Files): Fix[] {
  const subject = subjectOf(assembled, key, id);
  return (subject && guarded(assembled, () => rewrites(assembled, subject, files))) ?? [];
}

/** No card has room for more, and a longer text is slow to read. */
const LONGEST_DRAFTED = 1000;

/** The keys that say what a piece does, if its text is plain enough to tell. */
export function draftOf(assembled: Assembled, key: string, id: string): Mapping | undefined {
  const subject = subjectOf(assembled, key, id);
  return subject?.text && subject.text.length <= LONGEST_DRAFTED ? guarded(assembled, () => draft(subject)) : undefined;
}

/** For the user's own pieces. A flood of doubts must not crowd out the mismatches, so each has its own limit. */
export function textProblems(assembled: Assembled): Problem[] {
  const [warnings, doubts]: [Problem[], Problem[]] = [[], []];
  const hasParts = assembled.effects.definition.vocabulary.parts !== undefined;
  for (const key of Object.keys(kindsOf(assembled.effects.definition))) {
    for (const [id, piece] of Object.entries(entriesOf(assembled, key))) {
      const subject =
        isMapping(piece) && (piece.text || hasParts) && isUsers(piece) ? subjectOf(assembled, key, id) : undefined;
      for (const problem of (subject && guarded(assembled, () => verdictOn(assembled, subject).problems)) ?? []) {
        const list = problem.severity === 'info' ? doubts : warnings;
        if (list.length < LIMITS.problems) list.push(problem);
      }
      if (warnings.length >= LIMITS.problems) return [...warnings, ...doubts];
    }
  }
  return [...warnings, ...doubts];
}
