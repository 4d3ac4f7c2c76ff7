// An effect that the import drafted bears a comment with its fingerprint, and follows its text until someone edits it.
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { dataOf } from '../content/editing/changes';
import type { Splice } from '../content/editing/edits';
import { applied, lineEnd } from '../content/editing/splicing/layout';
import { locate, originOfEntry } from '../content/origins';
import { distinct, isMapping, type Json, type Mapping, own, same } from '../core/data';
import { hashOf } from '../core/random';
import { draftOf } from '../text/proof';

export const MARK = / ?# drafted from the text \(([a-z\d ]+)\)$/;

/** Without the fingerprint, an effect and a text that were edited to agree would pass for a draft. */
function fingerprintOf(draft: Mapping): string {
  return (hashOf(0, JSON.stringify(draft)) >>> 0).toString(36);
}

/** There are several where cards share a line. */
function fingerprintsOn(line: Splice): string[] {
  return MARK.exec(line.text.trimEnd())?.[1]?.split(' ') ?? [];
}

/** From a key to the end of its line. */
function lineOf(card: Json | undefined, key: string): Splice | undefined {
  const origin = isMapping(card) ? originOfEntry(card, key) : undefined;
  const start = origin && locate(card as Mapping, key, 'key')?.start;
  if (!origin || start === undefined) return undefined;
  const end = lineEnd(origin.page.text, start);
  return { start, end, text: origin.page.text.slice(start, end) };
}

function markedLine(card: Json | undefined): Splice | undefined {
  return Object.keys(isMapping(card) ? card : {})
    .map((key) => lineOf(card, key))
    .find((line) => line && MARK.test(line.text.trimEnd()));
}

/** The keys of a card that were drafted, if they are still as they were. */
export function draftIn(assembled: Assembled, id: string): Mapping | undefined {
  const card = own(entriesOf(assembled, 'cards'), id);
  const line = markedLine(card);
  const draft = line && draftOf(assembled, 'cards', id);
  if (!draft || !fingerprintsOn(line).includes(fingerprintOf(draft))) return undefined;
  return Object.entries(draft).every(([key, value]) => same(own(card as Mapping, key), value)) ? draft : undefined;
}

/** `drafts` has undefined for a card whose effect is no longer a draft. */
export function marked(text: string, drafts: Map<string, Mapping | undefined>): string {
  if (drafts.size === 0) return text;
  const data = dataOf(text);
  const shift = text.startsWith('\uFEFF') ? 1 : 0;
  const lines = new Map<number, { line: Splice; prints: string[] }>();
  for (const [id, card] of Object.entries(isMapping(data.cards) ? data.cards : {})) {
    const draft = drafts.get(id);
    const line = markedLine(card) ?? (draft && lineOf(card, draft.effect ? 'effect' : (Object.keys(draft)[0] ?? '')));
    if (!line) continue;
    const { prints } = lines.get(line.end) ?? { prints: [] as string[] };
    if (draft) prints.push(fingerprintOf(draft));
    else if (!drafts.has(id)) prints.push(...fingerprintsOn(line));
    lines.set(line.end, { line, prints: distinct(prints) });
  }
  const splices = [...lines.values()].flatMap(({ line, prints }): Splice[] => {
    if (same(prints, fingerprintsOn(line))) return [];
    const start = shift + line.start + line.text.trimEnd().replace(MARK, '').length;
    const mark = prints.length > 0 ? ` # drafted from the text (${prints.join(' ')})` : '';
    return [{ start, end: shift + line.end, text: mark }];
  });
  const result = applied(text, splices);
  // The line may end inside a text in quotes.
  return same(dataOf(result), data) ? result : text;
}
