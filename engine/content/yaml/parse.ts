// Text to plain data, within the limits.
import { CST, type Document, Lexer, LineCounter, Parser } from 'yaml';
import { type Json, sum } from '../../core/data';
import { LIMITS } from '../../core/limits';
import { mended } from '../fixes';
import { type Page, spanOf } from '../origins';
import { error, type Problem, startOf } from '../problem';
import { type Batches, composed, putBack, takeBatch } from './batches';
import { NESTING_LIMIT, NODE_LIMIT, toData } from './convert';
import { readQuickly } from './quick-yaml';
import { syntaxProblem } from './syntax';
import { secondDocument } from './syntax-fixes';

export interface Parsed {
  value?: Json;
  /** How many values it has, with aliases counted in full. */
  size?: number;
  problems: Problem[];
}

export const TOO_LARGE = `The file is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB. Split it into packs.`;

const TOKEN_LIMIT = `Here is a mistake or rare YAML, such as a tag. A file with either has a limit of ${LIMITS.tokens.toLocaleString('en')} words and marks. Write this plainly, or split the file into packs.`;

function refuse(problem: Problem): Parsed {
  return { problems: [problem] };
}

export function parse(file: string, source: string, mostNodes: number = LIMITS.nodes): Parsed {
  const text = source.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
  if (text.length > LIMITS.fileBytes) return refuse(error('limit', TOO_LARGE, startOf(file)));
  if (hasTooManyNodes(text, mostNodes)) return refuse(error('limit', NODE_LIMIT, startOf(file)));

  const page: Page = { file, text, lines: linesOf(text) };
  const { root, end } = readQuickly(text);
  return root ? toData(page, root, mostNodes) : parseInFull(page, end, mostNodes);
}

function linesOf(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines.addNewLine(at + 1);
  return lines;
}

/** Any YAML at all, and the first mistake in what is not. */
function parseInFull(page: Page, unusualAt: number, mostNodes: number): Parsed {
  const { text } = page;
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const batches: Batches = new Map();
  let held = 0;
  /** For each entry of the table in hand, how many tokens it has. */
  let sizes: number[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    const table = parser.stack[2];
    if (table?.type === 'block-map' && table.items.length !== sizes.length) {
      if (table.items.length < sizes.length) sizes = [];
      while (sizes.length < table.items.length) sizes.push(0);
      held -= sum(sizes.splice(1, takeBatch(parser.stack, batches)));
    }
    if (table?.type === 'block-map') sizes.push((sizes.pop() ?? 0) + 1);
    if (++held > LIMITS.tokens) return refuse(error('limit', TOKEN_LIMIT, spanOf(page, unusualAt, unusualAt + 1)));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) {
      return refuse(error('limit', NESTING_LIMIT, spanOf(page, parser.offset - 1, parser.offset)));
    }
  }
  tokens.push(...parser.end());

  const [document, second] = withoutBlanks(composed(tokens, text.length));
  const [mistake] = [
    ...(document?.errors ?? []),
    ...(document?.warnings ?? []).filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ];
  if (mistake) return refuse(syntaxProblem(page, mistake));
  if (second) {
    const message = 'A second document starts here. Remove the `---`, or move what follows it to a file of its own.';
    const problem = error('syntax', message, spanOf(page, second.range[0], second.range[0] + 3));
    return refuse(mended(problem, secondDocument(document?.contents?.range[1] ?? 0)));
  }
  if (document) putBack(document, batches);
  return toData(page, document?.contents, mostNodes);
}

/** The first counts even if it is blank. */
function* withoutBlanks(documents: Iterable<Document.Parsed>): Iterable<Document.Parsed> {
  let count = 0;
  for (const document of documents) if (count++ === 0 || !isBlank(document)) yield document;
}

function isBlank({ contents, errors }: Document.Parsed): boolean {
  return errors.length === 0 && (!contents || contents.range[0] === contents.range[1]);
}

/** A node is a mark, or follows one. An opening bracket or an alias can account for two. */
function mostNodesIn(text: string): number {
  const marks = /[\n:,?\]}"'&!]|-\s|([[{*])/g;
  let most = 1;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) most += mark[1] ? 2 : 1;
  return most;
}

/** Parsing a flat list of a few megabytes takes gigabytes; counting its tokens does not. */
function hasTooManyNodes(text: string, most: number): boolean {
  if (text.length <= most || mostNodesIn(text) <= most) return false;
  let nodes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === CST.SCALAR || /^["'*[{]/.test(lexeme)) nodes++;
    if (nodes > most) return true;
  }
  return false;
}
