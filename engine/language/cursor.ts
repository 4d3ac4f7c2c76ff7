// Makes whatever is being typed into a whole word of a file that parses, so that it has a slot.
import { CST, Lexer } from 'yaml';
import { blocksOf } from './blocks';
import type { Range } from './nodes';

export interface Cursor extends Range {
  /** The part of the word before the cursor. */
  typed: string;
  /** The file, with a stand-in at `start` in place of the word. */
  mended: string;
  /** Inside `{}` or `[]`. */
  flow: boolean;
  /** The word is a key that has its colon already, or is in quotes, so only the word may change. */
  wordOnly: boolean;
  /** Spaces as far as the word's own column. */
  indent: string;
  /** A space, if the word would otherwise touch the `:` or `-` before it. */
  gap: string;
}

export const STAND_IN = 'orrery-cursor';

const LETTER = String.raw`[\p{L}\p{N}_./-]`;
const HEAD = new RegExp(`(?:orrery:)?(?!-)${LETTER}*$`, 'u');
const TAIL = new RegExp(`^${LETTER}*`, 'u');
const NEARBY = 300;

/** The start of the smallest part of the file that can be read alone. */
function blockStart(text: string, offset: number): number {
  let blocks = blocksOf(text);
  for (;;) {
    const block = blocks.findLast(({ start }) => start <= offset);
    if (!block?.heading || offset < (block.heading.blocks[0]?.start ?? 0)) return block?.start ?? 0;
    ({ blocks } = block.heading);
  }
}

/** What the text is in the middle of, where it stops. */
function stateAfter(text: string): { depth: number; last: string } {
  let depth = 0;
  let last = '';
  let plain = false;
  for (const lexeme of new Lexer().lex(text)) {
    const type: string = plain ? 'scalar' : (CST.tokenType(lexeme) ?? '');
    plain = lexeme === CST.SCALAR;
    if (type === 'flow-error-end') depth = 0;
    else if (/^flow-.*-start$/.test(type)) depth++;
    else if (/^flow-.*-end$/.test(type)) depth--;
    if (lexeme !== CST.FLOW_END) last = type;
  }
  return { depth, last };
}

/** Undefined in a comment. */
export function cursorAt(text: string, offset: number): Cursor | undefined {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const [typed = ''] = HEAD.exec(text.slice(Math.max(lineStart, offset - NEARBY), offset)) ?? [];
  const start = offset - typed.length;
  const end = offset + (TAIL.exec(text.slice(offset, offset + NEARBY))?.[0].length ?? 0);
  const before = text.slice(lineStart, start).replace(/^\uFEFF/, '');
  const gap = /(:|^\s*-)$/.test(before) ? ' ' : '';
  const head = text.slice(0, start) + gap + STAND_IN;
  const { depth, last } = stateAfter(head.slice(blockStart(head, start)));
  if (last === 'comment') return undefined;
  const [rest = ''] = /^[^\r\n]*/.exec(text.slice(end, end + NEARBY)) ?? [];
  const hasColon = /^["']?\s*:/.test(rest);
  const quoted = last.endsWith('quoted-scalar');
  const flow = depth > 0;
  const startsEntry = !flow && !hasColon && /^\s*(-\s*)*$/.test(before);
  const closer = quoted && !/["']/.test(rest) ? before.slice(-1) : '';
  return {
    start,
    end,
    typed,
    mended: head + closer + (startsEntry ? ': ' : '') + text.slice(end),
    flow,
    wordOnly: hasColon || quoted,
    indent: ' '.repeat(before.length + gap.length),
    gap,
  };
}
