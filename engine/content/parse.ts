// Text to plain data, within the limits, with a plain message for each way that YAML goes wrong.
import { Composer, CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from 'yaml';
import type { Json } from '../core/data';
import { LIMITS } from '../core/limits';
import { NESTING_LIMIT, NODE_LIMIT, toData } from './convert';
import { type Page, spanOf } from './origins';
import { error, type Problem, startOf } from './problem';

export interface Parsed {
  value?: Json;
  problems: Problem[];
}

export const TOO_LARGE = `The file is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB. Split it into packs.`;

export function parse(file: string, source: string): Parsed {
  const text = source.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
  const refuse = (problem: Problem): Parsed => ({ problems: [problem] });
  if (text.length > LIMITS.fileBytes) return refuse(error('limit', TOO_LARGE, startOf(file)));
  if (hasTooManyNodes(text)) return refuse(error('limit', NODE_LIMIT, startOf(file)));

  const page: Page = { file, text, lines: new LineCounter() };
  const parser = new Parser(page.lines.addNewLine);
  const tokens: CST.Token[] = [];
  page.lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) {
      return refuse(error('limit', NESTING_LIMIT, spanOf(page, parser.offset - 1, parser.offset)));
    }
  }
  tokens.push(...parser.end());

  // Duplicate keys and `<<` are ours to handle: the library's check is quadratic and misses 1 and "1".
  const documents = [
    ...new Composer({ uniqueKeys: false, merge: false, schema: 'core' }).compose(tokens, true, text.length),
  ];
  const [document, second] = documents.filter((each, index) => index === 0 || !isBlank(each));
  const [mistake] = [
    ...(document?.errors ?? []),
    ...(document?.warnings ?? []).filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ];
  if (mistake) return refuse(syntaxProblem(page, mistake));
  if (second) {
    const message = 'A second document starts here. Remove the `---`, or move what follows it to a file of its own.';
    return refuse(error('syntax', message, spanOf(page, second.range[0], second.range[0] + 3)));
  }
  return toData(page, document?.contents);
}

function isBlank({ contents, errors }: Document.Parsed): boolean {
  return errors.length === 0 && (!contents || contents.range[0] === contents.range[1]);
}

/** Parsing a flat list of a few megabytes takes gigabytes; counting its tokens does not. */
function hasTooManyNodes(text: string): boolean {
  if (text.length <= LIMITS.nodes) return false;
  let nodes = 0;
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === CST.SCALAR || /^["'*[{]/.test(lexeme)) nodes++;
    if (nodes > LIMITS.nodes || ++lexemes > 4 * LIMITS.nodes) return true;
  }
  return false;
}

const INDENTATION = 'This line does not line up with the ones above it. Indent entries of one mapping or list equally.';
const COLON = 'A `: ` in plain text starts a mapping. Put the text in quotes, or move this key to a line of its own.';

const PLAIN_WORDS: Record<string, string> = {
  TAB_AS_INDENT: 'YAML does not allow tabs for indentation. Replace them with spaces.',
  BLOCK_AS_IMPLICIT_KEY: COLON,
  MULTILINE_IMPLICIT_KEY: 'A key needs a `: ` after it, on the same line. Check this line and its indentation.',
  TAG_RESOLVE_FAILED: 'A value that starts with `!` is read as a tag. Put it in quotes.',
  BAD_SCALAR_START: 'Plain text cannot start with this character. Put it in quotes.',
  BAD_DQ_ESCAPE: 'In double quotes a backslash starts an escape. Use single quotes, or `/` in a path.',
};

/** Only the first mistake is shown: the rest usually follow from it. */
function syntaxProblem(page: Page, { code, message, pos: [start, end] }: YAMLError): Problem {
  const { text } = page;
  const problem = (words: string, from: number, to: number): Problem => error('syntax', words, spanOf(page, from, to));
  const lineEnd = (from: number): number => from + (/.*/.exec(text.slice(from, from + 500))?.[0].length ?? 0);
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const noBreak = text.slice(lineStart, lineEnd(start)).indexOf('\u00a0');
  if (noBreak >= 0) {
    return problem(
      'This is a no-break space, which YAML does not count as a space. Type a plain one.',
      lineStart + noBreak,
      lineStart + noBreak + 1,
    );
  }
  if (text.startsWith('```', lineStart)) {
    return problem('This is a Markdown fence, and not part of the YAML. Remove it.', lineStart, lineEnd(start));
  }
  if (message.endsWith('at node end')) {
    return problem(
      'Text that starts with a quote, a bracket or `*` must be in quotes as a whole. Put single quotes round it.',
      start,
      lineEnd(start),
    );
  }
  const open =
    /^Flow (map|sequence).* end with an? ([\]}])/.exec(message) ?? /^Missing closing (["'])quote/.exec(message);
  if (open) {
    const closer = open[2] ?? open[1] ?? '';
    const opener = unclosed(text, start, closer);
    return problem(`This ${text.charAt(opener)} is never closed. Add the missing ${closer}.`, opener, opener + 1);
  }
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && text.slice(start, lineEnd(start)).search(/:(\s|$)/) < 0) {
    // The colon is on the next line, which is indented too far to be a key of its own.
    const next = lineEnd(start) + (/^\s*/.exec(text.slice(lineEnd(start)))?.[0].length ?? 0);
    return problem(INDENTATION, next, lineEnd(next));
  }
  const from = start + (code === 'TAB_AS_INDENT' ? 0 : (/^\s*/.exec(text.slice(start, start + 500))?.[0].length ?? 0));
  const needsColon = /^Implicit map keys need/.test(message) ? PLAIN_WORDS.MULTILINE_IMPLICIT_KEY : undefined;
  const words =
    PLAIN_WORDS[code] ?? needsColon ?? (code === 'BAD_INDENT' ? INDENTATION : `This is not valid YAML: ${message}.`);
  return problem(
    words,
    Math.min(from, text.length),
    words === COLON ? lineEnd(from) : Math.max(from + 1, Math.min(end, lineEnd(from))),
  );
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
