// Warns of what does not fit on a card.
import type { Assembled } from '../content/assemble';
import { BUNDLED } from '../content/files';
import { locate, originsOf, spanOf } from '../content/origins';
import { error, type Problem } from '../content/problem';
import { isMapping, type Mapping, own } from '../core/data';
import { LIMITS } from '../core/limits';
import type { Span } from '../core/source';
import { counted, quoted, titled } from '../core/words';
import { LEAST_POINTS, type Overflow } from './fit';
import { FORMATS, type Format, formatOf, overflowsOn } from './layout';

/** The entries under one key of a pack. Where the files have errors, that key may hold anything. */
export function entriesOf({ content }: Assembled, key: string): Mapping {
  const table: unknown = own(content as unknown as Mapping, key);
  return isMapping(table) ? table : {};
}

/** Whether any file of the user's defines or patches a piece. */
export function isUsers(piece: object): boolean {
  return originsOf(piece).some(({ page }) => !page.file.startsWith(BUNDLED));
}

function textIn(piece: unknown, key: string): string | undefined {
  return isMapping(piece) && typeof piece[key] === 'string' ? piece[key] : undefined;
}

function messageOf({ part, cause, lost }: Overflow, noun: string): string {
  const least = `even at ${LEAST_POINTS} pt`;
  if (cause === 'word') return `${quoted(lost)} is wider than the ${noun}, ${least}. Put a space or a hyphen in it.`;
  const what = part === 'deck' ? "deck's name" : part;
  const cut = counted([...lost].length, 'character');
  return `The ${what} does not fit on the ${noun}, ${least}. Shorten it by about ${cut}: it is cut off at ${quoted(lost)}.`;
}

/** Within the span of a whole value, the word that is too wide or the words that find no room. */
function narrowed(span: Span, holder: object, { cause, lost }: Overflow): Span {
  const page = originsOf(holder).find((origin) => origin.page.file === span.file)?.page;
  const written = page?.text.slice(span.start, span.end) ?? '';
  // Quoting and folding change the characters between words, but not how many words there are.
  const firstLost = [...written.matchAll(/\S+/g)].at(-lost.split(/\s+/).length)?.index ?? -1;
  const start = cause === 'word' ? written.indexOf(lost) : firstLost;
  if (!page || start < 0) return span;
  return spanOf(page, span.start + start, cause === 'word' ? span.start + start + lost.length : span.end);
}

/** What a game prints in place of the bare text. That takes content with no errors. */
export function printedOn({ scenario }: Assembled, key: string, id: string): string | undefined {
  const card = key === 'cards' ? scenario?.program.cards.get(id) : undefined;
  return card && scenario?.vocabulary.printed?.(card, scenario);
}

/** The warnings for one piece. `key` is where it is in a pack, such as `cards`. */
export function overflowIn(assembled: Assembled, key: string, id: string, cards?: Format): Problem[] {
  const format = formatOf(key, cards);
  const pieces = entriesOf(assembled, key);
  const piece = own(pieces, id);
  if (!format || !isMapping(piece)) return [];
  const decks = entriesOf(assembled, 'decks');
  const deckId = textIn(piece, 'deck') ?? '';
  const face = {
    name: textIn(piece, 'name') ?? titled(id),
    text: printedOn(assembled, key, id) ?? textIn(piece, 'text'),
    flavor: textIn(piece, 'flavor'),
    deck: textIn(own(decks, deckId), 'name') ?? titled(deckId),
  };
  return overflowsOn(face, format).flatMap((overflow) => {
    const [table, entry, field] = overflow.part === 'deck' ? [decks, deckId, 'name'] : [pieces, id, overflow.part];
    const holder = own(table, entry);
    // A name that is not written is made from the id, and a game may print more than the text.
    const written = isMapping(holder) && textIn(holder, field) && (field !== 'text' || holder.text === face.text);
    const span = written ? locate(holder, field) : locate(table, entry, 'key');
    return span ? [error('text-overflow', messageOf(overflow, format.noun), narrowed(span, table, overflow))] : [];
  });
}

export function overflowProblems(assembled: Assembled): Problem[] {
  // A deck's long name is on each of its cards, and is one problem.
  const found = new Map<string, Problem>();
  for (const key of FORMATS.keys()) {
    for (const [id, piece] of Object.entries(entriesOf(assembled, key))) {
      if (found.size >= LIMITS.problems) break;
      if (!isMapping(piece) || !isUsers(piece)) continue;
      for (const problem of overflowIn(assembled, key, id)) {
        found.set(`${problem.span.file}:${problem.span.start}`, problem);
      }
    }
  }
  return [...found.values()];
}
