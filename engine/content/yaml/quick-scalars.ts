// Finds where an everyday scalar ends. What it means, where that is not just its letters, is left to the library.
import { CST, isScalar, type Scalar, type ScalarTag, Schema } from 'yaml';
import { newScalar, type Placed, placed } from './quick-nodes';

// Groups repeat only so often, since millions of repeats overflow a pattern's stack.

/** On one line, with no tab. It stops before a `: `, a ` #` or one of `ends`. */
function plainPattern(ends: string): RegExp {
  const letter = String.raw`[^\0- :${ends}]`;
  const first = String.raw`(?!\.\.\.)(?:[^\0- \-?:,[\]{}#&*!|>'"%@\x60\ufeff]|-\w)`;
  return new RegExp(`${first}${letter}*(?:(?::| +(?!#))${letter}+){0,9999}`, 'y');
}

const PLAIN = plainPattern('');
const PLAIN_IN_FLOW = plainPattern(String.raw`,[\]{}`);
const QUOTED = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,9999}"|'[^'\r\n]*(?:''[^'\r\n]*){0,9999}'/y;
const BLOCK_HEAD = /([|>]-?)(\r?\n)( +)\S/y;

/** Numbers, flags and `null`, and how those can start. */
const TAGS = new Schema({ schema: 'core' }).tags.filter((tag): tag is ScalarTag => tag.test !== undefined);
const MAY_BE_TAGGED = /^(?:[-+.\d~]|(?:null|true|false)$)/i;

function valueOfPlain(source: string): unknown {
  const tag = MAY_BE_TAGGED.test(source) ? TAGS.find(({ test }) => test?.test(source)) : undefined;
  const value = tag ? tag.resolve(source, () => {}, {}) : source;
  return isScalar(value) ? value.value : value;
}

function resolved(token: CST.FlowScalar | CST.BlockScalar, end: number): Placed<Scalar> | undefined {
  let sound = true;
  const { value, type } = CST.resolveAsScalar(token, true, () => {
    sound = false;
  });
  return sound && type ? placed(newScalar(value, value, type), token.offset, end) : undefined;
}

export function scalarAt(text: string, offset: number, inFlow: boolean): Placed<Scalar> | undefined {
  const first = text[offset];
  const pattern = first === '"' || first === "'" ? QUOTED : inFlow ? PLAIN_IN_FLOW : PLAIN;
  pattern.lastIndex = offset;
  if (!pattern.test(text)) return undefined;
  const end = pattern.lastIndex;
  const source = text.slice(offset, end);
  if (pattern !== QUOTED) return placed(newScalar(valueOfPlain(source), source, 'PLAIN'), offset, end);
  return resolved(
    { type: first === '"' ? 'double-quoted-scalar' : 'single-quoted-scalar', offset, indent: 0, source },
    end,
  );
}

/** Text under a `|` or a `>`, in a block at `indent`. It ends with its last line that is not empty. */
export function blockScalarAt(text: string, offset: number, indent: number): Placed<Scalar> | undefined {
  BLOCK_HEAD.lastIndex = offset;
  const [, mark = '', lineBreak = '', margin = ''] = BLOCK_HEAD.exec(text) ?? [];
  if (margin.length <= indent) return undefined;
  const start = offset + mark.length + lineBreak.length;
  let end = start;
  for (let at = start; at < text.length; ) {
    const line = text.slice(at, text.indexOf('\n', at) + 1 || text.length);
    at += line.length;
    if (line === lineBreak) continue;
    // How a line of spaces counts depends on what follows it.
    if (line.trim() === '') return undefined;
    if (!line.startsWith(margin)) break;
    end = at;
  }
  const props: CST.SourceToken[] = [
    { type: 'block-scalar-header', offset, indent, source: mark },
    { type: 'newline', offset: offset + mark.length, indent, source: lineBreak },
  ];
  return resolved({ type: 'block-scalar', offset, indent, props, source: text.slice(start, end) }, end);
}
