// Which deck each row is in.
import { distinct } from '../core/data';
import { LIMITS } from '../core/limits';
import { didYouMean, nearest, quoted } from '../core/words';
import { idFor } from './header';
import type { Match } from './matching';
import { type CardRow, placeOf } from './rows';
import { ChoiceError, type Remark, SheetError } from './sheet';
import type { Target } from './target';

/** Finds a deck by its id or its name, in any case, or coins an id for it. One that looks like a slip has a `mistake`. */
function deckFinder({ decks }: Target): (word: string) => { deck: string; mistake?: string } {
  const known = new Map(
    [...decks].flatMap(([id, { name = id }]) => [id, String(name)].map((each) => [idFor(each), id])),
  );
  return (word) => {
    const id = idFor(word);
    const deck = decks.has(word) ? word : (known.get(id) ?? known.get(`${id}s`));
    if (deck !== undefined) return { deck };
    const near = nearest(id, decks.keys());
    if (id !== '' && near === undefined) return { deck: id };
    const advice = near
      ? `${didYouMean(near)} If it is a new one, add it under \`decks\` in the pack first.`
      : 'Use letters or digits.';
    return { deck: id, mistake: `Unknown deck ${quoted(word)}. ${advice}` };
  };
}

export function decksOf(
  target: Target,
  rows: CardRow[],
  fallback: string | undefined,
  remark: Remark,
): Map<CardRow, string> {
  const find = deckFinder(target);
  const usual = fallback === undefined ? undefined : find(fallback);
  if (usual?.mistake) throw new ChoiceError(usual.mistake);
  const decks = new Map<CardRow, string>();
  for (const row of rows) {
    const ofTab = usual || row.tab.name === undefined ? undefined : find(row.tab.name);
    const found =
      row.deck === undefined ? (usual ?? (ofTab && target.decks.has(ofTab.deck) ? ofTab : undefined)) : find(row.deck);
    if (found?.mistake) remark('unknown-id', placeOf(row, 'deck'), found.mistake);
    if (found) decks.set(row, found.deck);
  }
  // Merged cells leave blanks that look filled.
  const blank = rows.find((row) => row.deck === undefined && placeOf(row, 'deck').column !== undefined);
  if (blank && usual)
    remark('sheet-note', placeOf(blank, 'deck'), `A new card with a blank deck goes into ${quoted(usual.deck)}.`);
  return decks;
}

export function newDecks(target: Target, matches: Match[], remark: Remark): string[] {
  const decks = distinct(matches.map(({ deck }) => deck)).filter((deck) => !target.decks.has(deck));
  if (decks.length > LIMITS.problems) {
    throw new SheetError(
      `The sheet names ${decks.length} new decks. Check that its \`deck\` column holds decks.`,
      {},
      'limit',
    );
  }
  for (const deck of decks) {
    const { from } = matches.find((match) => match.deck === deck) as Match;
    const message = `The game has no deck ${quoted(deck)}, so the pack adds it. Nothing draws from it until an effect does.`;
    remark('sheet-doubt', from.deck === undefined ? {} : placeOf(from, 'deck'), message);
  }
  return decks;
}
