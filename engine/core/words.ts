import { distance } from 'fastest-levenshtein';

/** `red-moon` becomes "Red Moon". */
export function titled(id: string): string {
  return id.split('-').map(capitalised).join(' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The kind of thing under a key of a pack: `card` for `cards`, `story` for `stories`. */
export function kindUnder(key: string): string {
  return key.replace(/ies$/, 'ys').slice(0, -1);
}

export function keyFor(kind: string): string {
  return `${kind}s`.replace(/(?<![aeiou])ys$/, 'ies');
}

export function counted(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function joined(items: string[], conjunction: string = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `\`${text.length > 60 ? `${text.slice(0, 57)}...` : text}\``;
}

/** The known word that a mistyped one most likely means. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = asId(word.slice(0, 80));
  const letters = [...typed].sort().join('');
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 0.5;
  const all = [...known];
  for (const candidate of all) {
    if (Math.abs(candidate.length - typed.length) > bestDistance) continue;
    const edits = distance(typed, candidate.toLowerCase());
    // Two swapped letters are one slip of the hand, though two edits.
    const gap = edits === 2 && [...candidate.toLowerCase()].sort().join('') === letters ? 0.9 : edits;
    if (gap < bestDistance) [best, bestDistance] = [candidate, gap];
  }
  const words = typed.split('-');
  const longer = all.filter((candidate) => candidate.startsWith(`${typed}-`));
  // `end-of-turn` is far from `turn-end` in letters, but has all its words.
  return (
    best ??
    all.find((candidate) => candidate.includes('-') && candidate.split('-').every((each) => words.includes(each))) ??
    (longer.length === 1 ? longer[0] : undefined)
  );
}

export function didYouMean(word: string): string {
  return `Did you mean ${quoted(word)}?`;
}

/** Reads a `didYouMean` back, with the word that the message quotes just before it. */
export function suggestionIn(message: string): { typed?: string; meant: string } | undefined {
  const [, typed, meant] = /(?:`([^`]*)`[^`]*)?Did you mean `([^`]+)`\?/.exec(message) ?? [];
  return meant === undefined || meant.endsWith('...') ? undefined : { typed, meant };
}

/** `Semi Coop` becomes `semi-coop`, as it does when typed in full-width letters. */
export function asId(word: string): string {
  return word
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

/** `Ion Reef!` gives `ion-reef`, and an apostrophe parts no words. Empty for a title with no letter or digit. */
export function stemFor(title: string): string {
  const words =
    title
      .normalize()
      .toLowerCase()
      .replace(/['‘’ʼ`´]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  // The cut may leave half a character, which no disk takes in a name.
  return words
    .join('-')
    .slice(0, 80)
    .replace(/\p{Cs}/u, '');
}

/** The way out of a wrong word: its likely meaning, or else what there is to choose from. */
export function wayOut(word: string, known: Iterable<string>): string {
  const all = [...known];
  const near = nearest(word, all);
  if (near !== undefined) return didYouMean(near);
  if (all.length === 0) return 'There are none here.';
  if (all.length <= 14) return `Use ${joined(all.map(quoted), 'or')}.`;
  return `Known ones include ${all.slice(0, 8).map(quoted).join(', ')}.`;
}

export function unknown(kind: string, word: string, known: Iterable<string>): string {
  return `Unknown ${kind.replaceAll('-', ' ')} ${quoted(word)}. ${wayOut(word, known)}`;
}

/** A sentence about a player, from the words that follow their name: "moves." or "'s turn ends." */
export function ofPlayer(player: string, rest: string): string {
  return titled(player) + (rest.startsWith("'") ? '' : ' ') + rest;
}
