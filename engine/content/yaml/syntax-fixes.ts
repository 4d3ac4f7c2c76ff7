// Fixes for a file's layout. Each mends the whole file at once, since only its first mistake is shown.
import { parseDocument } from 'yaml';
import { spliceBetween } from '../editing/edits';
import { lineStart } from '../editing/splicing/layout';
import type { Edit, Mend } from '../fixes';
import { commentedOut } from '../lines';

function whole(title: string, text: string, edited: string): Edit {
  return { title, splice: spliceBetween(text, edited) };
}

function expanded(text: string, width: number): string {
  return text.replace(/^[ \t]*(-[ \t]+)*/gm, (lead) =>
    lead.split('\t').reduce((done, part) => done + ' '.repeat(width - (done.length % width)) + part),
  );
}

/** How many lines neither line up with the line above nor open a block under it. */
function steps(text: string): number {
  const lines = text.split(/\r?\n/).filter((line) => /^\s*[^\s#]/.test(line));
  return lines.filter((line, index) => {
    const above = lines[index - 1] ?? line;
    const deeper = line.search(/\S/) - above.search(/\S/);
    return above.trimEnd().endsWith(':') ? deeper <= 0 : deeper !== 0;
  }).length;
}

/** The file does not say how wide its editor drew a tab, so the width that reads best is taken. */
export const tabsToSpaces: Mend = (text) =>
  [2, 4, 8]
    .map((width) => expanded(text, width))
    .map((edited) => ({ edited, errors: parseDocument(edited).errors.length, steps: steps(edited) }))
    .sort((a, b) => a.errors - b.errors || a.steps - b.steps)
    .slice(0, 1)
    .map(({ edited }) => whole('Indent with spaces', text, edited));

/** One inside a text is left, as it may be meant. */
export const plainSpaces: Mend = (text, { start, end }) => {
  const edited = `${text.slice(0, start)} ${text.slice(end)}`.replace(/^[ \u00a0-]*([\w.-]+:[ \u00a0]+)?/gm, (lead) =>
    lead.replaceAll('\u00a0', ' '),
  );
  return [whole('Use plain spaces', text, edited)];
};

export const removeFences: Mend = (text) => [
  whole('Remove the fences', text, text.replace(/^```\w*[ \t]*(\r?\n|$)/gm, '')),
];

/** `firstEnd` is where the first document's content ends. */
export function secondDocument(firstEnd: number): Mend {
  return (text) => {
    const marker = /^(---|\.\.\.)(?=\s|$)/gm;
    marker.lastIndex = lineStart(text, firstEnd);
    const at = marker.exec(text)?.index ?? text.length;
    const [first, rest] = [text.slice(0, at), text.slice(at)];
    const said = first.split(/\r?\n/);
    const joined = rest
      .replace(/^(---|\.\.\.)([ \t]*(\r?\n|$)|[ \t]+)/gm, '')
      .replace(/^((?:game|format|edition):.*)(\r?\n|$)/gm, (line, entry) => (said.includes(entry) ? '' : line));
    return [
      whole('Join the documents', text, first + joined),
      whole('Comment out the second document', text, first + commentedOut(rest)),
    ];
  };
}
