// An effect that the import drafted bears a comment, and follows its text until someone edits either.
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { dataOf } from '../content/changes';
import type { Splice } from '../content/edits';
import { locate, originOfEntry } from '../content/origins';
import { applied, lineEnd } from '../content/splicing/layout';
import { same } from '../content/splicing/reconcile';
import { isMapping, type Json, type Mapping, own } from '../core/data';
import { draftOf } from '../text/proof';

export const MARK = ' # drafted from the text';

/** From the key `effect` to the end of its line. */
function effectLine(card: Json | undefined): Splice | undefined {
  const origin = isMapping(card) ? originOfEntry(card, 'effect') : undefined;
  const start = origin && locate(card as Mapping, 'effect', 'key')?.start;
  if (!origin || start === undefined) return undefined;
  const end = lineEnd(origin.page.text, start);
  return { start, end, text: origin.page.text.slice(start, end) };
}

function isMarked(line: Splice | undefined): boolean {
  return line?.text.trimEnd().endsWith(MARK) === true;
}

/** The keys of a card that were drafted, if they are still as they were. */
export function draftIn(assembled: Assembled, id: string): Mapping | undefined {
  const card = own(entriesOf(assembled, 'cards'), id);
  const draft = isMarked(effectLine(card)) ? draftOf(assembled, 'cards', id) : undefined;
  return draft && Object.entries(draft).every(([key, value]) => same(own(card as Mapping, key), value))
    ? draft
    : undefined;
}

/** `marks` says by card whether its effect is a draft. */
export function marked(text: string, marks: Map<string, boolean>): string {
  if (marks.size === 0) return text;
  const data = dataOf(text);
  const shift = text.startsWith('\uFEFF') ? 1 : 0;
  const splices = [...marks].flatMap(([id, isDraft]): Splice[] => {
    const line = effectLine(own(data.cards as Mapping, id));
    if (!line || isMarked(line) === isDraft) return [];
    const start = shift + (isDraft ? line.end : line.end - MARK.length);
    if (isDraft) return [{ start, end: start, text: MARK }];
    return line.text.endsWith(MARK) ? [{ start, end: start + MARK.length, text: '' }] : [];
  });
  const result = applied(text, splices);
  // The line may end inside a text in quotes.
  return same(dataOf(result), data) ? result : text;
}
