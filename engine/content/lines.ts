// The lines of a text, by offset.

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** Before the line break. */
export function lineEnd(text: string, offset: number): number {
  return offset + matchAt(text, offset, /[^\r\n]*/y).length;
}

export function indentAt(text: string, offset: number): string {
  return matchAt(text, lineStart(text, offset), / */y);
}

export function lineBreakOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** What a sticky pattern matches at an offset. */
export function matchAt(text: string, offset: number, pattern: RegExp): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

/** Makes a comment of each line, at its own indentation. */
export function commentedOut(lines: string): string {
  return lines.replace(/^([ \t]*)(?=\S)/gm, '$1# ');
}
