// Finds the `orrery` blocks in a note's text. Obsidian does not say where a block in a callout or an embed is.

export const LANGUAGE = 'orrery';

export interface Fence {
  text: string;
  /** How many lines of the note come before its text. */
  line: number;
}

const OPENING = /^((?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t]))*[ \t]*)(`{3,}(?!.*`)|~{3,})\s*(\S*)/;

export function fencesIn(note: string, wanted: string = LANGUAGE): Fence[] {
  const lines = note.split(/\r?\n/);
  const fences: Fence[] = [];
  for (let at = 0; at < lines.length; ) {
    const [, lead = '', marks, language] = OPENING.exec(lines[at++] ?? '') ?? [];
    if (!marks) continue;
    const quotes = lead.split(/> ?/);
    const margin = new RegExp(`^(?:[ \\t]*> ?){${quotes.length - 1}}[ \\t]{0,${quotes.at(-1)?.length}}`);
    const closing = new RegExp(`^\\s*${marks}+\\s*$`);
    const line = at;
    const inside: string[] = [];
    // The end of a quotation closes the block too.
    while (at < lines.length && margin.test(lines[at] ?? '')) {
      const text = (lines[at++] ?? '').replace(margin, '');
      if (closing.test(text)) break;
      inside.push(text);
    }
    if (language?.toLowerCase() === wanted) fences.push({ text: inside.join('\n'), line });
  }
  return fences;
}

/** Obsidian hands a block over with its tabs and margins changed. */
export function sameWords(one: string, other: string): boolean {
  return one.replace(/\s+/g, '') === other.replace(/\s+/g, '');
}
