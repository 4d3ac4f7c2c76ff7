// `# orrery: allow CODE` says that something is deliberate. A comment can stand where a key cannot, as among pins.
import type { Mend } from '../content/fixes';
import { indentAt, lineBreakOf } from '../content/lines';
import { lineStart } from '../content/splicing/layout';
import type { Span } from '../core/source';

const ALLOW = /(?:^|\s)#\s*orrery:\s*allow\s+([\w-]+(?:\s*,\s*[\w-]+)*)/;

/** The comment holds for its own line or else the next, and for all that is indented under that line. */
export function allowedIn(text: string): (code: string, span: Span) => boolean {
  const allowed: string[][] = [];
  let open: { indent: number; codes: string[] }[] = [];
  let waiting: string[] = [];
  for (const [index, line] of (text.includes('orrery:') ? text.split('\n') : []).entries()) {
    waiting.push(...(ALLOW.exec(line)?.[1]?.split(/\s*,\s*/) ?? []));
    if (/^\s*(#|$)/.test(line)) continue;
    // A list may stand at the indentation of its own key.
    const indent = line.search(/\S/) + (/^ *- /.test(line) ? 1 : 0);
    open = [...open.filter((outer) => outer.indent < indent), { indent, codes: waiting }];
    waiting = [];
    allowed[index + 1] = open.flatMap(({ codes }) => codes);
  }
  return (code, { line }) => allowed[line]?.includes(code) ?? false;
}

export function allowing(code: string): Mend {
  return (text, span) => {
    const start = lineStart(text, span.start);
    const comment = `${indentAt(text, start)}# orrery: allow ${code}${lineBreakOf(text)}`;
    return [{ title: `This is deliberate: allow \`${code}\` here`, splice: { start, end: start, text: comment } }];
  };
}
