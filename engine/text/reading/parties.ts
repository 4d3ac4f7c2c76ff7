// Whom a clause is about.
import type { Party } from '../claims/claim';
import { flatMapped } from '../lists';
import { type Clause, isAmong, means, says, WHO, type Word, whoWords } from '../words/words';

const ONLY_YOU: ReadonlySet<Party> = new Set(['you']);

function partiesOf(word: Word): Party[] {
  if (means(word, 'each-other') || /other \w+s$/.test(word.text)) return ['each-other'];
  if (means(word, 'each-player')) return ['each-player'];
  if (means(word, 'they')) return [];
  return word.text.startsWith('any') ? ['one', means(word, 'other-player') ? 'each-other' : 'each-player'] : ['one'];
}

function playersIn(clauses: Clause[]): Word[] {
  return flatMapped(clauses, ({ players }) => players);
}

/** Everyone whom the clause could be about, the likeliest first. It has several where English leaves that open. */
export function partiesSaid(clause: Clause, clauses: Clause[]): ReadonlySet<Party> {
  if (clauses.every(({ players }) => players.length === 0)) return ONLY_YOU;
  const { words, sentence } = clause;
  const own = flatMapped(clause.players, partiesOf);
  // "For each player" may be a count, and in "when another ship lands gain 1" the ship is not who gains.
  const object =
    clause.marked || words.some((word, at) => means(word, 'for') && means(words[at + 1], 'each-player', 'each-other'));
  if (own.length > 0) {
    return new Set(object ? [...own, 'you', ...(clause.marked ? ['each-player' as const] : [])] : own);
  }
  const earlier = clauses.slice(0, clauses.indexOf(clause));
  const before = flatMapped(playersIn(earlier), partiesOf).reverse();
  if ((says(words, 'they') || words[0]?.text === 'it') && before.length > 0) {
    return new Set(
      earlier.some((each) => each.marked && each.players.length > 0)
        ? [...before, 'one', 'each-player', 'you']
        : before,
    );
  }
  if (words.slice(0, 2).some(({ text }) => text === 'you')) return ONLY_YOU;
  const subjects = playersIn(sentence.filter((each) => earlier.includes(each) && !each.marked));
  const agrees = words.some((word) => means(word, 'VERB') && /[^s]s$/.test(word.text) && words.indexOf(word) < 2);
  const lone = subjects.some((word) => word.clause.words.length <= 2 && !says(word.clause.words, 'VERB'));
  if ((agrees || lone) && subjects.length > 0) {
    // "That player repairs and reloads" is about whoever that player is.
    const meant = (word: Word): Party[] =>
      means(word, 'they') ? [...partiesSaid(word.clause, clauses)] : partiesOf(word);
    return new Set(subjects.toReversed().flatMap(meant));
  }
  const around = flatMapped(playersIn(sentence.filter(({ marked }) => !marked)), partiesOf);
  const previous = sentence[sentence.indexOf(clause) - 1];
  const carried = previous && !previous.marked ? partiesSaid(previous, clauses) : [];
  return new Set([
    'you',
    ...around,
    ...carried,
    ...(says(words, 'them', 'their', 'it', 'its', 'each', 'that') ? before : []),
  ]);
}

export function isYou({ text }: Word): boolean {
  return /\b(you|your|yours|yourself|own)\b/.test(text);
}

/** "Each player" or "each other player". */
export function isSeveral(word: Word | undefined): boolean {
  return means(word, 'each-player', 'each-other');
}

/** The player whom a clause names before a word of it, unless "you" is named there too. */
export function subjectBefore(word: Word): Word | undefined {
  const before = word.clause.words.filter(({ start }) => start < word.start);
  return before.some((each) => isYou(each) && !isAmong(each, WHO)) ? undefined : whoWords(before).at(-1);
}

/** The "may" that surely governs a clause: its own, or that of a lead-in such as "you may then". */
export function mayFor(clause: Clause): Word | undefined {
  if (!clause.sentence.some(({ words }) => says(words, 'may'))) return undefined;
  const before = clause.sentence[clause.sentence.indexOf(clause) - 1]?.words ?? [];
  const words = [...(before.length <= 3 && !says(before, 'VERB', 'this') ? before : []), ...clause.words];
  return words.find((word, at) => means(word, 'may') && !word.aside && !means(words[at + 1], 'this', 'play', 'not'));
}
