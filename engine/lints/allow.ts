// `# orrery: allow CODE` says that something is deliberate. A comment can stand where a key cannot, as among pins.

import { lineStart } from '../content/editing/splicing/layout';
import type { Mend } from '../content/fixes';
import { indentAt, lineBreakOf } from '../content/lines';
import type { Span } from '../core/source';

const ALLOW = /(?:^|\s)#\s*orrery:\s*allow\s+([\w-]+(?:\s*,\s*[\w-]+)*)/;

/** A line that has codes allowed, within the nearest line around it that has some too. */
interface Allowance {
  indent: number;
  codes: Set<string>;
  outer?: Allowance;
}

function allows(allowance: Allowance | undefined, code: string): boolean {
  return allowance !== undefined && (allowance.codes.has(code) || allows(allowance.outer, code));
}

/** The comment holds for its own line or else the next, and for all that is indented under that line. */
export function allowedIn(text: string): (code: string, span: Span) => boolean {
  const allowed: (Allowance | undefined)[] = [];
  let open: Allowance | undefined;
  let waiting = new Set<string>();
  for (const [index, line] of (text.includes('orrery:') ? text.split('\n') : []).entries()) {
    for (const code of ALLOW.exec(line)?.[1]?.split(',') ?? []) waiting.add(code.trim());
    if (/^\s*(#|$)/.test(line)) continue;
    // A list may stand at the indentation of its own key.
    const indent = line.search(/\S/) + (/^ *- /.test(line) ? 1 : 0);
    while (open && open.indent >= indent) open = open.outer;
    if (waiting.size > 0) {
      open = { indent, codes: waiting, outer: open };
      waiting = new Set();
    }
    allowed[index + 1] = open;
  }
  return (code, { line }) => allows(allowed[line], code);
}

export function allowing(code: string): Mend {
  return (text, span) => {
    const start = lineStart(text, span.start);
    const comment = `${indentAt(text, start)}# orrery: allow ${code}${lineBreakOf(text)}`;
    return [{ title: `This is deliberate: allow \`${code}\` here`, splice: { start, end: start, text: comment } }];
  };
}
