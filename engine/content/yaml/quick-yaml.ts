// Reads everyday YAML in one pass, several times as fast as the library, into the nodes that the library would make.
// It never reports a mistake. At anything wrong or unusual it gives up, and the library reads the whole file.
import { Alias, isScalar, type Node, type Pair, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { newList, newMap, newPair, placed } from './quick-nodes';
import { blockScalarAt, scalarAt } from './quick-scalars';

/** Well inside the limit on nesting, which is left to the library's side. */
const DEEPEST = 32;
const DOCUMENT_START = /(?:#.*\r?\n){0,99}---\r?\n/y;
const NAME = /[\w-]+(?=[ \r\n,\]}]|$)/y;

class Unusual {}

/** Gives up on the text unless this holds. */
function demand<T>(found: T | undefined | null | false): T {
  if (!found) throw new Unusual();
  return found;
}

function startOf({ range }: Node): number {
  return range?.[0] ?? 0;
}

class Reader {
  at = 0;
  private depth = 0;
  /** How many brackets are open. */
  private brackets = 0;
  /** The indentation of the line in hand, or -1 at the end of the text. */
  private indent = 0;
  /** Where the last value ends, with the comments that the library counts as its own. */
  private end = 0;
  /** The deepest indentation of the other comments since then. */
  private commentIndent = -1;

  constructor(private readonly text: string) {}

  document(): YAMLMap {
    this.take(DOCUMENT_START);
    this.findLine();
    demand(this.indent === 0);
    const root = this.blockMap(0, this.key());
    demand(this.at === this.text.length);
    return root;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private skip(char: string): boolean {
    const found = this.text[this.at] === char;
    if (found) this.at++;
    return found;
  }

  private skipSpaces(): number {
    const from = this.at;
    while (this.text[this.at] === ' ') this.at++;
    return this.at - from;
  }

  /** Passes the rest of the line, if that is blank or a comment. */
  private skipLineEnd(): boolean {
    const { text, at } = this;
    const char = text[at];
    const isComment = char === '#' && (at === 0 || text[at - 1] === ' ' || text[at - 1] === '\n');
    if (char !== '\n' && char !== '\r' && char !== undefined && !isComment) return false;
    this.at = text.indexOf('\n', at) + 1 || text.length;
    return true;
  }

  /** From the start of a line to the next thing written. Comments indented past `owner` go with the last value. */
  private findLine(owner: number = Infinity): void {
    this.end = this.at;
    this.commentIndent = -1;
    for (;;) {
      this.indent = this.skipSpaces();
      if (this.at === this.text.length) break;
      const isComment = this.text[this.at] === '#';
      if (!this.skipLineEnd()) return;
      if (isComment && this.indent > owner && this.commentIndent < 0) this.end = this.at;
      else if (isComment) this.commentIndent = Math.max(this.commentIndent, this.indent);
    }
    this.indent = -1;
  }

  /** Whether a `:` or a `-` here is a mark, and not part of a word. */
  private isAt(mark: string): boolean {
    if (this.text[this.at] !== mark) return false;
    const next = this.text[this.at + 1];
    return next === ' ' || next === '\n' || next === '\r';
  }

  private scalar(inFlow: boolean): Scalar {
    const scalar = demand(scalarAt(this.text, this.at, inFlow));
    this.at = scalar.range[1];
    return scalar;
  }

  private key(): Scalar {
    const key = this.scalar(false);
    demand(this.isAt(':'));
    return key;
  }

  private anchor(): string | undefined {
    if (!this.skip('&')) return undefined;
    const name = demand(this.take(NAME));
    demand(this.skipSpaces() > 0 || this.text[this.at] === '\n' || this.text[this.at] === '\r');
    demand(this.text[this.at] !== '*');
    return name;
  }

  private closed<T extends Node>(block: T, start: number, indent: number): T {
    demand(this.indent <= indent);
    placed(block, start, this.end);
    // A comment that lines up with a block belongs to it, and so lengthens the block round it.
    if (indent > 0 && this.commentIndent >= indent) this.end = this.at;
    this.depth--;
    return block;
  }

  /** From the colon of its first key. */
  private blockMap(indent: number, first: Scalar): YAMLMap {
    demand(++this.depth < DEEPEST);
    const pairs: Pair[] = [];
    for (let key = first; ; key = this.key()) {
      // YAML limits the length of a key.
      demand(this.at++ - startOf(key) < 1000);
      pairs.push(newPair(key, this.blockValue(indent, false)));
      if (this.indent !== indent) return this.closed(newMap(pairs, false), startOf(first), indent);
    }
  }

  private blockList(indent: number): YAMLSeq {
    demand(++this.depth < DEEPEST);
    const items: Node[] = [];
    const start = this.at;
    do {
      this.at++;
      items.push(this.blockValue(indent, true));
    } while (this.indent === indent && this.isAt('-'));
    return this.closed(newList(items, false), start, indent);
  }

  /** What follows a key's colon or a list's dash, in a block at `indent`. */
  private blockValue(indent: number, inList: boolean): Node {
    const column = indent + 1 + this.skipSpaces();
    const anchor = this.anchor();
    // After a dash a block can start on the same line, where an anchor would be that of its first key.
    const node = this.skipLineEnd()
      ? this.valueBelow(indent, inList)
      : this.valueHere(indent, inList && !anchor ? column : undefined);
    if (anchor) node.anchor = anchor;
    return node;
  }

  private valueBelow(indent: number, inList: boolean): Node {
    this.findLine();
    const isList = this.isAt('-');
    demand(this.indent > indent || (this.indent === indent && isList && !inList));
    if (isList) return this.blockList(this.indent);
    const char = this.text[this.at];
    return char === '[' || char === '{' ? this.valueHere(indent) : this.blockMap(this.indent, this.key());
  }

  /** `column` is given where a block may start. */
  private valueHere(indent: number, column?: number): Node {
    if (column !== undefined && this.isAt('-')) return this.blockList(column);
    const char = this.text[this.at];
    if (char === '|' || char === '>') {
      const scalar = demand(blockScalarAt(this.text, this.at, indent));
      this.at = scalar.range[1];
      this.findLine();
      demand(this.commentIndent <= indent);
      return scalar;
    }
    const node = this.flowNode(indent, false);
    if (column !== undefined && this.isAt(':')) return this.blockMap(column, this.asKey(node));
    this.skipSpaces();
    demand(this.skipLineEnd());
    this.findLine(indent);
    return node;
  }

  private asKey(node: Node): Scalar {
    return demand(isScalar(node) && !node.anchor && this.at - startOf(node) < 1000 && node);
  }

  private flowNode(indent: number, inFlow: boolean): Node {
    const start = this.at;
    if (this.skip('[')) return placed(newList(this.flowEntries(']', indent, this.listEntry), true), start, this.at);
    if (this.skip('{')) return placed(newMap(this.flowEntries('}', indent, this.flowPair), true), start, this.at);
    return this.skip('*') ? placed(new Alias(demand(this.take(NAME))), start, this.at) : this.scalar(inFlow);
  }

  /** Only the outermost closing bracket may stand as far left as the block that holds it. */
  private skipInFlow(indent: number, outermost: boolean): void {
    this.skipSpaces();
    if (!this.skipLineEnd()) return;
    this.findLine();
    const char = this.text[this.at];
    const closes = outermost && (char === ']' || char === '}');
    demand(this.commentIndent < 0 && this.indent >= (closes ? indent : indent + 1));
  }

  /** `finish` reads the rest of an entry, given its first node. */
  private flowEntries<T>(closer: string, indent: number, finish: (first: Node, indent: number) => T): T[] {
    demand(++this.depth < DEEPEST);
    const outermost = this.brackets++ === 0;
    const entries: T[] = [];
    this.skipInFlow(indent, outermost);
    while (!this.skip(closer)) {
      entries.push(finish.call(this, this.flowItem(indent), indent));
      this.skipInFlow(indent, outermost);
      if (this.skip(',')) this.skipInFlow(indent, outermost);
      else demand(this.text[this.at] === closer);
    }
    this.depth--;
    this.brackets--;
    return entries;
  }

  private flowItem(indent: number): Node {
    const anchor = this.anchor();
    const node = this.flowNode(indent, true);
    if (anchor) node.anchor = anchor;
    return node;
  }

  private flowPair(key: Node, indent: number): Pair {
    demand(this.asKey(key) && this.isAt(':') && this.skip(':'));
    this.skipInFlow(indent, false);
    return newPair(key, this.flowItem(indent));
  }

  /** `[repair: 1]` holds a mapping. */
  private listEntry(node: Node, indent: number): Node {
    return this.isAt(':') ? placed(newMap([this.flowPair(node, indent)], true), startOf(node), this.at) : node;
  }
}

/** With no `root`, the text is for the library to read, and `end` is where that became clear. */
export function readQuickly(text: string): { root?: YAMLMap; end: number } {
  const reader = new Reader(text);
  try {
    return { root: reader.document(), end: text.length };
  } catch (thrown) {
    if (thrown instanceof Unusual) return { end: reader.at };
    throw thrown;
  }
}
