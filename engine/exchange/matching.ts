// Which card each row is: one that there is already, or a new one.
import type { Mapping } from '../core/data';
import { ID_PATTERN } from '../core/schema';
import { quoted, titled } from '../core/words';
import { decksOf } from './decks';
import { idFor } from './header';
import { type CardRow, placeOf } from './rows';
import { ChoiceError, placeName, type Remark } from './sheet';
import type { Target } from './target';

export interface Match {
  from: CardRow;
  id: string;
  deck: string;
}

const AN_ID = new RegExp(ID_PATTERN, 'u');

function folded(text: unknown): string {
  return String(text ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

function statedIds(target: Target, rows: CardRow[], remark: Remark): Map<string, CardRow> {
  const owners = new Map<string, CardRow>();
  const known = new Map([...target.written.keys()].map((id) => [id.toLowerCase(), id]));
  const stated = new Set(rows.map(({ id }) => id));
  for (const row of rows) {
    if (row.id === undefined) continue;
    const typed = AN_ID.test(row.id) ? row.id : idFor(row.id);
    // A spreadsheet may have capitalised it.
    const other = target.cards.has(typed) ? undefined : known.get(typed.toLowerCase());
    const id = other !== undefined && !stated.has(other) ? other : typed;
    const first = owners.get(id);
    if (id === '')
      remark('sheet', placeOf(row, 'id'), `${quoted(row.id)} cannot be an id. Use letters, digits and hyphens.`);
    else if (first) {
      remark(
        'sheet',
        placeOf(row, 'id'),
        `${quoted(id)} is also the id in ${placeName(placeOf(first))}. Change one of them.`,
      );
    } else owners.set(id, row);
  }
  return owners;
}

/** Gives the rows with no id the cards of the pack that have their names, the surest pairs first. */
function pairByName(
  target: Target,
  rows: CardRow[],
  decks: Map<CardRow, string>,
  owners: Map<string, CardRow>,
): CardRow[] {
  type Mark = (card: { name: string; id: string; deck?: string; text: string; moves: boolean }) => unknown[];
  const marks: Mark[] = [
    ({ name, deck, text }) => [name, deck, text],
    ({ name, deck }) => [name, deck],
    ({ name, text, deck }) => [name, text || { deck }],
    // Two sheets for two decks may each have a card of this name, so only a deck column can move one whose text differs.
    ({ name, moves }) => [name, moves],
    ({ id, deck }) => [id, deck],
    ({ id, moves }) => [id, moves],
  ];
  return marks.reduce((left, mark) => {
    const free = new Map<string, string[]>();
    for (const id of left.length > 0 ? [...target.written.keys()].reverse() : []) {
      const { name = titled(id), deck, text } = target.cards.get(id) as Mapping;
      const key = JSON.stringify(mark({ name: folded(name), id, deck: String(deck), text: folded(text), moves: true }));
      if (!owners.has(id)) (free.get(key) ?? free.set(key, []).get(key))?.push(id);
    }
    return left.filter((row) => {
      const { name = '', values } = row;
      const moves = row.deck !== undefined || !decks.has(row);
      const card = {
        name: folded(name),
        id: idFor(name),
        deck: decks.get(row),
        text: folded(values.get('text')),
        moves,
      };
      const id = free.get(JSON.stringify(mark(card)))?.pop();
      if (id !== undefined) owners.set(id, row);
      return id === undefined;
    });
  }, rows);
}

/** Only an id in the sheet patches a card of the game. A name that happens to be the same must not. */
function coinIds({ cards, beneath }: Target, rows: CardRow[], owners: Map<string, CardRow>, remark: Remark): void {
  const numbers = new Map<string, number>();
  for (const row of rows) {
    const stem = idFor(row.name ?? '') || 'card';
    let id = stem;
    while (owners.has(id) || cards.has(id) || beneath.has(id)) {
      numbers.set(stem, (numbers.get(stem) ?? 1) + 1);
      id = `${stem}-${numbers.get(stem)}`;
    }
    owners.set(id, row);
    if (id === stem) continue;
    const message = beneath.has(stem)
      ? `The game has a card ${quoted(stem)} already, so this one is ${quoted(id)}. To change that one, put its id in an \`id\` column.`
      : `Another card is ${quoted(stem)}, so this one is ${quoted(id)}. Add an \`id\` column to tell them apart for good.`;
    remark('sheet-doubt', placeOf(row, 'name'), message);
  }
}

export function isLeftOut({ values, setAside }: CardRow): boolean {
  return values.get('count') === 0 && !setAside;
}

/** In the order of the rows. A row that is left out, and is no card yet, has no match. */
export function matchRows(target: Target, rows: CardRow[], fallback: string | undefined, remark: Remark): Match[] {
  const decks = decksOf(target, rows, fallback, remark);
  const owners = statedIds(target, rows, remark);
  const fresh = pairByName(
    target,
    rows.filter(({ id }) => id === undefined),
    decks,
    owners,
  );
  coinIds(
    target,
    fresh.filter((row) => !isLeftOut(row)),
    owners,
    remark,
  );
  const ids = new Map([...owners].map(([id, row]) => [row, id]));
  return rows.flatMap((from): Match[] => {
    const id = ids.get(from);
    if (id === undefined || (isLeftOut(from) && !target.cards.has(id))) return [];
    const old = target.written.has(id) ? String(target.cards.get(id)?.deck) : undefined;
    const deck = (from.deck === undefined ? old : undefined) ?? decks.get(from) ?? target.beneath.get(id)?.deck;
    if (deck !== undefined) return [{ from, id, deck: String(deck) }];
    if (!from.columns.some(({ key }) => key === 'deck')) {
      throw new ChoiceError(
        `The sheet has no \`deck\` column. Name a deck for its cards, as in ${quoted(`--deck ${[...target.decks.keys()][0]}`)}.`,
      );
    }
    remark(
      'sheet',
      placeOf(from, 'deck'),
      'This card has no deck. Fill it in, or name one for such rows with `--deck`.',
    );
    return [];
  });
}

/** With nothing sure to tie it to its old entry, a renamed card comes in as a new one. */
export function warnOfRenames({ cards }: Target, added: Match[], missing: string[], remark: Remark): void {
  const lost = new Map<string, string>();
  for (const id of missing) {
    const { name = titled(id), text, deck } = cards.get(id) as Mapping;
    for (const words of [name, text]) if (words) lost.set(`${deck} ${folded(words)}`, id);
  }
  for (const { from, id, deck } of added) {
    const old = lost.get(`${deck} ${folded(from.name)}`) ?? lost.get(`${deck} ${folded(from.values.get('text'))}`);
    if (old === undefined) continue;
    remark(
      'sheet-doubt',
      placeOf(from),
      `${quoted(id)} is new, but is like ${quoted(old)}, which is no longer in the sheet. If it is that card renamed, delete ${quoted(id)} from the pack and put ${quoted(old)} in an \`id\` column.`,
    );
  }
}
