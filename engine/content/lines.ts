// What a fix needs to write whole lines.
import { lineStart, textAt } from './editing/splicing/layout';

export function indentAt(text: string, offset: number): string {
  return textAt(text, lineStart(text, offset), / */y);
}

export function lineBreakOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** Makes a comment of each line, at its own indentation. */
export function commentedOut(lines: string): string {
  return lines.replace(/^([ \t]*)(?=\S)/gm, '$1# ');
}
