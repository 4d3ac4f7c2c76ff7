// Writes the rows into the pack's text, drafts what effects it can, and has the gate judge the result.
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { type Change, changed, dataOf, spliceFor } from '../content/editing/changes';
import { spliced } from '../content/editing/edits';
import type { Loaded } from '../content/gate';
import { type Key, originsOf } from '../content/origins';
import type { Problem } from '../content/problem';
import { emptyMapping } from '../content/yaml/convert';
import { distinct, type Mapping, own, same } from '../core/data';
import { quoted } from '../core/words';
import { MECHANICS } from '../text/draft';
import { draftOf } from '../text/proof';
import { startsIn, withComments } from './comments';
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

/** One change for each table, since a change copies every mapping on its path. */
function edited(text: string, rows: Merged[], more: Change[]): string {
  const data = dataOf(text);
  const tables = new Map<Key, Mapping>();
  const ofCards = rows.flatMap(({ id, changes }) =>
    changes.map(({ path, value }) => ({ path: ['cards', id, ...path], value })),
  );
  for (const {
    path: [kind = '', id = '', ...path],
    value,
  } of [...more, ...ofCards]) {
    const table: Mapping = tables.get(kind) ?? Object.assign(emptyMapping(), data[kind]);
    table[id] = changed(table[id] ?? {}, { path, value }) ?? {};
    tables.set(kind, table);
  }
  const changes = [...tables].map(([kind, value]) => ({ path: [kind], value }));
  return withComments(text, spliced(text, spliceFor(text, changes)));
}

/** The card and the key in which a problem lies. */
export function blamer({ assembled }: Loaded, text: string): (problem: Problem) => { id?: string; key?: string } {
  const root = assembled?.layers[0].root ?? dataOf(text);
  const [tops, ids] = [startsIn(root), startsIn(root.cards)];
  return ({ span }) => {
    const last = (starts: [string, number][]): string | undefined =>
      starts.findLast(([, start]) => start <= span.start)?.[0];
    const isHere = !assembled || span.file === originsOf(root)[0]?.page.file;
    const id = isHere && last(tops) === 'cards' ? last(ids) : undefined;
    return { id, key: id && last(startsIn(own(root.cards as Mapping, id))) };
  };
}

export function withRows(text: string, rows: Merged[], more: Change[], load: Load): Written {
  const result = edited(text, rows, more);
  return { ...load(result), text: result };
}

/** Undefined for a card whose effect is not the import's to write. */
function redraft(target: Target, now: Assembled, row: Merged): { changes: Change[]; draft?: Mapping } | undefined {
  const { id, from, changes } = row;
  const card = own(entriesOf(now, 'cards'), id) as Mapping;
  const isStated = (key: string): boolean => from.values.get(key) !== undefined;
  if (changes.length === 0) return undefined;
  if (isStated('effect') || isStated('abilities')) {
    return changes.some(({ path }) => path[0] === 'effect') ? { changes: [] } : undefined;
  }
  if (same(card.text, target.cards.get(id)?.text)) return undefined;
  const old = target.written.has(id) ? draftIn(target.assembled, id) : undefined;
  if (!old && (holdsEffect(card) || card.abilities || card.play === 'never')) return undefined;
  const draft = draftOf(now, 'cards', id);
  const keys = distinct([...MECHANICS, ...Object.keys({ ...old, ...draft })]);
  const ours = keys.filter((key) => !isStated(key) && (card[key] === undefined || own(old, key) !== undefined));
  const differing = ours.filter((key) => !same(card[key], draft?.[key]));
  return { changes: differing.map((key) => ({ path: [key], value: draft?.[key] })), draft };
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
    const text = marked(edited(plain.text, all, []), new Map(all.map(({ id, draft }) => [id, draft])));
    const loaded = load(text);
    if (loaded.scenario) return { ...loaded, text, drafted: all.filter(({ draft }) => draft).map(({ id }) => id) };
    const blame = blamer(loaded, text);
    if (loaded.problems.filter((problem) => drafts.delete(blame(problem).id ?? '')).length === 0) break;
  }
  return { ...plain, drafted: [] };
}

export function warnOfLostDrafts(before: Target, after: Target, rows: Merged[], remark: Remark): void {
  for (const { id, from } of rows) {
    if (!before.cards.get(id)?.effect || after.cards.get(id)?.effect || from.values.get('effect') !== undefined)
      continue;
    if (draftIn(after.assembled, id)) continue;
    const message = `The new text of ${quoted(id)} cannot be read, so the effect drafted from the old one is gone. Write one in the pack.`;
    remark('sheet-doubt', placeOf(from, 'text'), message);
  }
}
