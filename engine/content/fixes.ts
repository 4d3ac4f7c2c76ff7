import { oncePer } from '../core/once';
import type { Span } from '../core/source';
import { quoted, suggestionIn } from '../core/words';
import { columnOf, inBrackets } from './editing/splicing/layout';
import { BUNDLED } from './files';
import { lineBreakOf } from './lines';
import { type Key, keysOf, locate, originOfEntry, type Part } from './origins';
import { error, type Fix, type Problem, type ProblemCode, startOf } from './problem';

export type Edit = Omit<Fix, 'file'>;

/** Works out the edits for a problem, from the text of its file and the characters that it underlines. */
export type Mend = (text: string, span: Span) => Edit[];

export function mended(problem: Problem, mend: Mend | undefined): Problem {
  const { span } = problem;
  const { file } = span;
  if (!mend || file.startsWith(BUNDLED)) return problem;
  return {
    ...problem,
    fixes(files): Fix[] {
      const text = files(file);
      if (typeof text !== 'string') return [];
      // Spans do not count a byte-order mark.
      const mark = text.startsWith('\uFEFF') ? 1 : 0;
      return mend(text.slice(mark), span).map(({ title, splice }) => ({
        title,
        file,
        splice: { start: splice.start + mark, end: splice.end + mark, text: splice.text },
      }));
    },
  };
}

/** A problem on an entry. With no mend of its own, it gets the one that its message suggests. */
export function problemOn(
  file: string,
  code: ProblemCode,
  message: string,
  parent: object,
  key: Key,
  part: Part = 'value',
  mend?: Mend,
): Problem {
  const problem = error(code, message, locate(parent, key, part) ?? startOf(file));
  return mended(problem, mend ?? suggested(message, part === 'key' ? keysBeside(parent, key) : []));
}

const keysIn = oncePer((node: object) => keysOf(node));

/** The keys of the mapping in which an entry is written, which a renamed key must not repeat. */
export function keysBeside(parent: object, key: Key): string[] {
  const origin = originOfEntry(parent, key);
  return origin ? keysIn(origin.node) : [];
}

/** The mend for a "Did you mean". Of a dotted name, only the part that the message blames is replaced. */
export function suggested(message: string, taken: string[] = []): Mend | undefined {
  const { typed, meant } = suggestionIn(message) ?? {};
  if (meant === undefined) return undefined;
  return (text, span) => {
    const written = text.slice(span.start, span.end);
    // Where a whole list or mapping is underlined, the word is somewhere inside it.
    if (/^[[{]|^- |^[\w.-]+:\s/.test(written)) {
      const word = [...written.matchAll(/[\p{L}\p{N}_-]+/gu)].find(([each]) => each === typed);
      const start = span.start + (word?.index ?? 0);
      return word ? replacedBy(meant)(text, { ...span, start, end: start + word[0].length }) : [];
    }
    const dotted = `.${written.replace(QUOTES, '$2')}.`;
    const isPart = dotted.includes(`.${typed}.`) && (!meant.includes('.') || typed?.includes('.'));
    const word = isPart ? dotted.replace(`.${typed}.`, `.${meant}.`).slice(1, -1) : meant;
    return replacedBy(word, taken)(text, span);
  };
}

const QUOTES = /^(["'])(.*)\1$/s;

/** Puts a word in place of the underlined one, in the same quotes. */
export function replacedBy(word: string, taken: string[] = []): Mend {
  return (text, { start, end }) => {
    const quote = QUOTES.exec(text.slice(start, end))?.[1] ?? '';
    const splice = { start, end, text: quote + word + quote };
    return taken.includes(word) ? [] : [{ title: `Change to ${quoted(word)}`, splice }];
  };
}

/** Rewrites the underlined characters. */
export function rewritten(title: string, rewrite: (written: string) => string): Mend {
  return (text, { start, end }) => [{ title, splice: { start, end, text: rewrite(text.slice(start, end)) } }];
}

/** Adds an entry to a mapping, before the key that is underlined. */
export function entryBefore(entry: string): Mend {
  return (text, { start }) => {
    const gap = inBrackets(text, start) ? ', ' : lineBreakOf(text) + ' '.repeat(columnOf(text, start));
    return [{ title: `Add ${quoted(entry)}`, splice: { start, end: start, text: entry + gap } }];
  };
}
