// Which of our problems a general YAML checker, such as Red Hat's, is showing already.
import type { Problem } from '../content/problem';

/** One of the other checker's marks in the same file. Lines count from 1. */
export interface Mark {
  source: string;
  message: string;
  line: number;
  endLine: number;
}

/** As yaml-language-server signs them. The second comes only if the user has given it our schemas. */
const PARSER = /^YAML$/;
const SCHEMA = /^yaml-schema\b/;
/** Its remarks on what we allow. */
const STYLE = /^(Unused anchor|Flow style|Wrong ordering)/;
/** Its marks on mistakes that do not stop a file from being parsed. */
const LOCAL = /^(Map keys must be unique|Unresolved alias)/;

export function isEchoed({ code, span }: Problem, marks: Mark[]): boolean {
  return marks.some(({ source, message, line, endLine }) => {
    if (STYLE.test(message)) return false;
    const isBeside = line <= span.endLine && span.line <= endLine;
    if (SCHEMA.test(source)) return code === 'schema' && isBeside;
    // We report only the first failure to parse, and at its cause, which may be lines before their mark.
    return PARSER.test(source) && code === 'syntax' && (isBeside || !LOCAL.test(message));
  });
}
