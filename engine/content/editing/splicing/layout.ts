// Where things stand in a file's text.
import { CST, isCollection, isNode, isPair, isScalar, Lexer, type Node, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Splice } from '../edits';

export type Collection = YAMLMap | YAMLSeq;

/** One entry of a mapping or a list. */
export interface Entry {
  key?: Node;
  value?: Node;
  /** Its key or its dash. */
  start: number;
  /** Just past its colon or dash, and any anchor. */
  lead: number;
  end: number;
}

export function startOf(node: Node): number {
  return node.range?.[0] ?? 0;
}

/** Past a node's last character. The library's own range takes in the comments and blank lines after a block. */
export function endOf(text: string, node: Node): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  const inner = isPair(last) ? (last.value ?? last.key) : last;
  return isNode(inner) ? endOf(text, inner) : backOverSpace(text, node.range?.[1] ?? 0);
}

function backOverSpace(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && ' \t\r\n'.includes(text.charAt(at - 1))) at--;
  return at;
}

/** What a sticky pattern matches at an offset. */
export function textAt(text: string, offset: number, pattern: RegExp): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** Before the line break. */
export function lineEnd(text: string, offset: number): number {
  return offset + textAt(text, offset, /[^\r\n]*/y).length;
}

/** Before the line break that ends the line above. */
export function endOfLineAbove(text: string, offset: number): number {
  const start = lineStart(text, offset);
  return Math.max(0, start - (text[start - 2] === '\r' ? 2 : 1));
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() === '';
}

/** Whether a bracket is open at an offset. What follows the offset may be broken. */
export function inBrackets(text: string, offset: number): boolean {
  let depth = 0;
  for (const lexeme of new Lexer().lex(text.slice(0, offset))) {
    if (lexeme === '[' || lexeme === '{') depth++;
    else if (lexeme === ']' || lexeme === '}') depth--;
    else if (lexeme === CST.FLOW_END) depth = 0;
  }
  return depth > 0;
}

export function entriesOf(text: string, collection: Collection): Entry[] {
  let from = startOf(collection) + (collection.flow ? 1 : 0);
  return collection.items.map((item): Entry => {
    const [key, value] = (isPair(item) ? [item.key, item.value] : [undefined, item]).map((each) =>
      isNode(each) ? each : undefined,
    );
    const start = from + textAt(text, from, /(?:[\s,]|#.*)*/y).length;
    const mark = key ? endOf(text, key) : start;
    const lead = mark + textAt(text, mark, key || !collection.flow ? /[ \t]*[:-](?:[ \t]+[&!]\S+)*/y : /(?:)/y).length;
    from = Math.max(lead, value ? endOf(text, value) : 0);
    return { key, value, start, lead, end: from };
  });
}

/** The comments that have a line to themselves, each with the line break before it. They outlive the entries around them. */
export function commentLines(text: string, from: number, to: number, within: Node): string {
  const found = [...text.slice(from, to).matchAll(/\r?\n[ \t]*#[^\r\n]*/g)];
  const texts: Node[] = [];
  if (found.length > 0) visit(within, (_, node) => void (isScalar(node) && texts.push(node)));
  const isText = (at: number): boolean => texts.some((node) => startOf(node) < at && at < endOf(text, node));
  return found.flatMap((match) => (isText(from + match.index) ? [] : [match[0]])).join('');
}

/** Keeps a comment in its column if it was set out in one, when the line before it grows or shrinks. */
function realigned(text: string, splices: Splice[]): Splice[] {
  const lines = new Map<number, { growth: number; end: number }>();
  for (const { start, end, text: added } of splices) {
    if (/[\r\n]/.test(added + text.slice(start, end))) continue;
    const line = lineStart(text, start);
    lines.set(line, { growth: (lines.get(line)?.growth ?? 0) + added.length - (end - start), end });
  }
  return [...lines].flatMap(([line, { growth, end }]) => {
    const [, code = '', gap = ''] =
      /^((?:[^"'#]|"[^"]*"|'[^']*')*?)(?<! )( +)#/.exec(text.slice(end, lineEnd(text, end))) ?? [];
    const start = end + code.length;
    const column = start + gap.length - line;
    const neighbours = [lineStart(text, Math.max(0, line - 1)), text.indexOf('\n', end) + 1 || line];
    const shared = neighbours.some(
      (at) => at !== line && text.slice(at, lineEnd(text, at)).startsWith(' #', column - 1),
    );
    if (gap === '' || (gap.length <= 2 && !shared)) return [];
    return [{ start, end: start + gap.length, text: ' '.repeat(Math.max(1, gap.length - growth)) }];
  });
}

export function applied(text: string, splices: Splice[]): string {
  const inOrder = (list: Splice[]): Splice[] => list.toSorted((a, b) => a.start - b.start || a.end - b.end);
  let result = '';
  let at = 0;
  for (const splice of inOrder([...splices, ...realigned(text, inOrder(splices))])) {
    result += text.slice(at, splice.start) + splice.text;
    at = Math.max(at, splice.end);
  }
  return result + text.slice(at);
}
