// A plain message, and where it can a fix, for each way that YAML goes wrong.
import type { YAMLError } from 'yaml';
import { inBrackets, lineEnd, lineStart, textAt } from '../editing/splicing/layout';
import { type Mend, mended, rewritten } from '../fixes';
import { type Page, spanOf } from '../origins';
import { error, type Problem } from '../problem';
import { HASH, mendHash, quoteValue, quoting, valueStart } from './quoting';
import { plainSpaces, removeFences, tabsToSpaces } from './syntax-fixes';

const INDENTATION = 'This line does not line up with the ones above it. Indent entries of one mapping or list equally.';
const COLON = 'A `: ` in plain text starts a mapping. Put the text in quotes, or move this key to a line of its own.';
const NO_COLON = 'A key needs a `: ` after it, on the same line. Check this line and its indentation.';

const PLAIN_WORDS: Record<string, [string, Mend?]> = {
  TAB_AS_INDENT: ['YAML does not allow tabs for indentation. Replace them with spaces.', tabsToSpaces],
  MULTILINE_IMPLICIT_KEY: [NO_COLON],
  BAD_INDENT: [INDENTATION],
  TAG_RESOLVE_FAILED: ['A value that starts with `!` is read as a tag. Put it in quotes.', quoteValue],
  BAD_SCALAR_START: ['Plain text cannot start with this character. Put it in quotes.', quoteValue],
  BAD_DQ_ESCAPE: [
    'In double quotes a backslash starts an escape. Use single quotes, or `/` in a path.',
    rewritten('Double the backslash', (written) => `\\${written}`),
  ],
};

/** The words for a mistake, the characters to underline and the mend. */
type Finding = [message: string, from: number, to: number, mend?: Mend];

/** Only the first mistake is shown: the rest usually follow from it. */
export function syntaxProblem(page: Page, mistake: YAMLError): Problem {
  const { text } = page;
  const [message, from, to, mend] =
    pasted(text, mistake) ?? leftOpen(text, mistake) ?? unquoted(text, mistake) ?? other(text, mistake);
  return mended(error('syntax', message, spanOf(page, from, to)), mend);
}

/** What comes along from a web page or a chat. */
function pasted(text: string, { pos: [start] }: YAMLError): Finding | undefined {
  const [from, to] = [lineStart(text, start), lineEnd(text, start)];
  const noBreak = from + text.slice(from, to).indexOf('\u00a0');
  if (noBreak >= from) {
    const words = 'This is a no-break space, which YAML does not count as a space. Type a plain one.';
    return [words, noBreak, noBreak + 1, plainSpaces];
  }
  return text.startsWith('```', from)
    ? ['This is a Markdown fence, and not part of the YAML. Remove it.', from, to, removeFences]
    : undefined;
}

function leftOpen(text: string, { message, pos: [start] }: YAMLError): Finding | undefined {
  const open =
    /^Flow (map|sequence).* end with an? ([\]}])/.exec(message) ?? /^Missing closing (["'])quote/.exec(message);
  if (!open) return undefined;
  const closer = open[2] ?? open[1] ?? '';
  // A ` #` makes a comment of the closing bracket too.
  const last = lineStart(text, text.slice(0, start).trimEnd().length);
  const hash = last + text.slice(last, lineEnd(text, last)).search(/ #\S.*[\]}]\s*$/);
  if (open[2] && hash >= last && inBrackets(text, hash)) {
    const quote: Mend = (...where) => mendHash(...where).slice(0, 1);
    return [HASH, valueStart(text, hash), hash, quote];
  }
  const opener = unclosed(text, start, closer);
  return [`This ${text.charAt(opener)} is never closed. Add the missing ${closer}.`, opener, opener + 1];
}

/** Where the bracket or quote that is still open at `before` began. */
function unclosed(text: string, before: number, closer: string): number {
  const opener = { ']': '[', '}': '{' }[closer];
  if (!opener) return Math.max(0, text.lastIndexOf(closer, before - 1));
  let depth = 0;
  for (let at = before - 1; at > 0; at--) {
    if (text[at] === closer) depth++;
    else if (text[at] === opener && depth-- === 0) return at;
  }
  return 0;
}

function unquoted(text: string, { code, message, pos: [start] }: YAMLError): Finding | undefined {
  const end = lineEnd(text, start);
  if (message.endsWith('at node end')) {
    const words =
      'Text that starts with a quote, a bracket or `*` must be in quotes as a whole. Put single quotes round it.';
    return [words, start, end, quoteValue];
  }
  if (code !== 'BLOCK_AS_IMPLICIT_KEY' && code !== 'BLOCK_IN_FLOW') return undefined;
  const from = start + textAt(text, start, /\s*/y).length;
  const quote: Mend = (all) => [quoting(all, from)];
  if (/:(\s|$)/.test(text.slice(start, end))) {
    const to = code === 'BLOCK_IN_FLOW' ? quoting(text, from).splice.end : end;
    return [COLON, from, to, quote];
  }
  if (code === 'BLOCK_IN_FLOW') return undefined;
  // The colon is on a later line: in more of the text, or after a key that is indented too far.
  const next = end + textAt(text, end, /\s*/y).length;
  const isKey = textAt(text, next, /[a-z\d][\w.-]*:\s/y) !== '';
  return isKey ? [INDENTATION, next, lineEnd(text, next)] : [COLON, next, lineEnd(text, next), quote];
}

function other(text: string, { code, message, pos: [start, end] }: YAMLError): Finding {
  const from = start + (code === 'TAB_AS_INDENT' ? 0 : textAt(text, start, /\s*/y).length);
  const [words, mend] = PLAIN_WORDS[code] ?? [
    /^Implicit map keys need/.test(message) ? NO_COLON : `This is not valid YAML: ${message}.`,
  ];
  return [words, Math.min(from, text.length), Math.max(from + 1, Math.min(end, lineEnd(text, from))), mend];
}
