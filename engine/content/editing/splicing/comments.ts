// Keeps the comments that an edit would take with the lines that it rewrites or removes.

import { CST, Lexer } from 'yaml';
import { same } from '../../../core/data';
import { parse } from '../../yaml/parse';
import { EditError, type Splice, spliceBetween, spliced } from '../edits';
import { lineEnd, lineStart } from './layout';

function commentsIn(text: string): string[] {
  const lexemes = [...new Lexer().lex(text)];
  // A block of text may start with a `#` too, but it follows the lexer's mark for a scalar.
  return lexemes
    .filter((each, at) => each.startsWith('#') && lexemes[at - 1] !== CST.SCALAR)
    .map((each) => each.trimEnd());
}

export function lostComments(before: string, after: string): string[] {
  const kept = new Map<string, number>();
  for (const comment of commentsIn(after)) kept.set(comment, (kept.get(comment) ?? 0) + 1);
  return commentsIn(before).filter((comment) => {
    const left = kept.get(comment) ?? 0;
    kept.set(comment, left - 1);
    return left <= 0;
  });
}

/** The text with lost comments put back at the first line that changed, in each way that might do. */
function placings(before: string, after: string, lost: string[]): string[] {
  const eol = before.includes('\r\n') ? '\r\n' : '\n';
  const [old, now] = [before, after].map((text) => text.split(/(?<=\n)/)) as [string[], string[]];
  const at = old.findIndex((line, index) => line.trimEnd() !== now[index]?.trimEnd());
  const [was = '', is = ''] = [old[at], now[at]];
  const [head, tail] = [now.slice(0, at).join(''), now.slice(at + 1).join('')];
  const lines = lost.map((comment) => /^ */.exec(was)?.[0] + comment + eol).join('');
  const above = head + (head === '' || head.endsWith('\n') ? '' : eol) + lines + is + tail;
  const [only = '', second] = lost;
  const rewritten = now.length >= old.length && was.trimEnd().endsWith(only) && !is.includes('#');
  if (second !== undefined || !rewritten) return [above];
  const gap = /[ \t]*$/.exec(was.trimEnd().slice(0, -only.length))?.[0];
  return [head + is.replace(/[ \t]*(?=\r?\n|$)/, () => gap + only) + tail, above];
}

/** The same change to the data, with every comment still in the file. Throws an `EditError` if they have no place. */
export function keepingComments(text: string, splice: Splice): Splice {
  if (!text.slice(lineStart(text, splice.start), lineEnd(text, splice.end)).includes('#')) return splice;
  const edited = spliced(text, splice);
  const lost = lostComments(text, edited);
  if (lost.length === 0) return splice;
  const { value } = parse('', edited);
  const result = placings(text, edited, lost).find((each) => same(parse('', each).value, value));
  if (result === undefined) throw new EditError('This change would lose a comment. Make it in the text.');
  return spliceBetween(text, result);
}
