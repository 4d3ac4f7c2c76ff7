// Writes the rows into the pack's text, drafts what effects it can, and has the gate judge the result.
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { type Change, changed, dataOf, spliceFor } from '../content/changes';
import { emptyMapping } from '../content/convert';
import { spliced } from '../content/edits';
import type { Loaded } from '../content/gate';
import { locate, originsOf } from '../content/origins';
import type { Problem } from '../content/problem';
import { same } from '../content/splicing/reconcile';
import { isMapping, type Json, type Mapping, own } from '../core/data';
import { quoted } from '../core/words';
import { MECHANICS } from '../text/draft';
import { draftOf } from '../text/proof';
import { draftIn, marked } from './drafts';
import { holdsEffect, type Merged } from './merge';
import { placeOf } from './rows';
import type { Remark } from './sheet';
import type { Target } from './target';

export interface Written extends Loaded {
  text: string;
}

export type Load = (text: string) => Loaded;

/** The gate reports 100 errors at a time, so that a large sheet may take several tries. */
const MOST_TRIES = 10;

/** One change for the whole table, since each change copies every mapping on its path. */
function edited(text: string, rows: Merged[], decks: string[]): string {
  const cards: Mapping = Object.assign(emptyMapping(), dataOf(text).cards);
  const touched = rows.filter(({ changes }) => changes.length > 0);
  for (const { id, changes } of touched) cards[id] = changes.reduce<Json | undefined>(changed, cards[id] ?? {}) ?? {};
  const changes: Change[] = decks.map((deck) => ({ path: ['decks', deck], value: {} }));
  if (touched.length > 0) changes.push({ path: ['cards'], value: cards });
  return spliced(text, spliceFor(text, changes));
}

/** The card and the key in which a problem lies. */
export function blamer({ assembled }: Loaded, text: string): (problem: Problem) => { id?: string; key?: string } {
  const root = assembled?.layers[0].root ?? dataOf(text);
  const startsIn = (table: Json | undefined): [string, number][] =>
    Object.keys(isMapping(table) ? table : {})
      .map((key): [string, number] => [key, locate(table as Mapping, key, 'key')?.start ?? 0])
      .sort((a, b) => a[1] - b[1]);
  const [tops, ids] = [startsIn(root), startsIn(root.cards)];
  return ({ span }) => {
    const last = (starts: [string, number][]): string | undefined =>
      starts.findLast(([, start]) => start <= span.start)?.[0];
    const isHere = !assembled || span.file === originsOf(root)[0]?.page.file;
    const id = isHere && last(tops) === 'cards' ? last(ids) : undefined;
    return { id, key: id && last(startsIn(own(root.cards as Mapping, id))) };
  };
}

const isMechanic = (key: unknown): boolean => (MECHANICS as readonly unknown[]).includes(key);

/**
 * A sheet has no place for counters, tokens or tiles. An effect that names one that the pack lacks is put by under
 * `x-effect`, so that the card still comes in, unless it would replace an effect that works.
 */
export function withRows(
  text: string,
  target: Target,
  rows: Merged[],
  decks: string[],
  load: Load,
  remark: Remark,
): Written {
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (let tries = 1; ; tries++) {
    const result = edited(text, rows, decks);
    const loaded = load(result);
    if (loaded.scenario || tries === MOST_TRIES) return { ...loaded, text: result };
    const blame = blamer(loaded, result);
    const parked = loaded.problems.filter((problem) => {
      const { id = '', key } = blame(problem);
      const row = byId.get(id);
      const works = MECHANICS.some((each) => own(target.cards.get(id), each) !== undefined);
      if (
        problem.code !== 'unknown-id' ||
        !isMechanic(key) ||
        works ||
        !row?.changes.some(({ path }) => path[0] === key)
      )
        return false;
      row.changes = row.changes.map(({ path, value }) => ({
        path: isMechanic(path[0]) ? [`x-${path[0]}`] : path,
        value,
      }));
      const message = `${problem.message} Until the pack has it, the cell is kept as ${quoted(`x-${key}`)}, and the card is played by hand.`;
      remark('sheet-doubt', placeOf(row.from, key), message);
      return true;
    });
    if (parked.length === 0) return { ...loaded, text: result };
  }
}

/** Undefined for a card whose effect is not the import's to write. */
function redraft(target: Target, now: Assembled, row: Merged): { changes: Change[]; isDraft: boolean } | undefined {
  const { id, from, changes } = row;
  const card = own(entriesOf(now, 'cards'), id) as Mapping;
  const isStated = (key: string): boolean => from.values.get(key) !== undefined;
  if (changes.length === 0) return undefined;
  if (isStated('effect') || isStated('abilities')) {
    return changes.some(({ path }) => path[0] === 'effect') ? { changes: [], isDraft: false } : undefined;
  }
  if (same(card.text, target.cards.get(id)?.text)) return undefined;
  const old = target.written.has(id) ? draftIn(target.assembled, id) : undefined;
  if (!old && (holdsEffect(card) || card.abilities || card.play === 'never')) return undefined;
  const draft = draftOf(now, 'cards', id);
  const ours = MECHANICS.filter((key) => !isStated(key) && (card[key] === undefined || own(old, key) !== undefined));
  const differing = ours.filter((key) => !same(card[key], draft?.[key]));
  return { changes: differing.map((key) => ({ path: [key], value: draft?.[key] })), isDraft: draft !== undefined };
}

/** A draft that the game's own checks refuse, as on a kind of card that has no effect, is left out. */
export function withDrafts(
  plain: Written,
  now: Assembled,
  target: Target,
  rows: Merged[],
  load: Load,
): Written & { drafted: string[] } {
  const drafts = new Map(
    rows.flatMap((row) => {
      const draft = redraft(target, now, row);
      return draft ? [[row.id, { ...row, ...draft }]] : [];
    }),
  );
  for (let tries = 1; tries <= MOST_TRIES && drafts.size > 0; tries++) {
    const all = [...drafts.values()];
    const text = marked(edited(plain.text, all, []), new Map(all.map(({ id, isDraft }) => [id, isDraft])));
    const loaded = load(text);
    if (loaded.scenario) return { ...loaded, text, drafted: all.filter(({ isDraft }) => isDraft).map(({ id }) => id) };
    const blame = blamer(loaded, text);
    if (loaded.problems.filter((problem) => drafts.delete(blame(problem).id ?? '')).length === 0) break;
  }
  return { ...plain, drafted: [] };
}
