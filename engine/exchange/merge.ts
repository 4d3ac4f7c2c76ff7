// What a row changes in its card's entry.
import type { Change } from '../content/editing/changes';
import { emptyMapping } from '../content/yaml/convert';
import { isMapping, type Json, type Mapping, own, same, valueAt } from '../core/data';
import { joined, quoted, titled } from '../core/words';
import { MECHANICS } from '../text/draft';
import { guarded, unguarded } from './cells';
import { ownKeyFor } from './columns';
import { draftIn } from './drafts';
import { pathOf } from './keys';
import type { Match } from './matching';
import { placeOf } from './rows';
import type { Remark } from './sheet';
import type { Target } from './target';

interface Merging {
  /** Every row is written in full, even where it only repeats a card of the game. */
  whole: boolean;
  /** The sheet's effects replace those that were written by hand, and its blanks remove values. */
  force: boolean;
}

export interface Merged extends Match {
  /** From the card's entry down. */
  changes: Change[];
}

const FIRST_KEYS = ['name', 'deck', 'count', 'text', 'flavor'];

/** The order in which a card's keys are written. */
export function byKey(a: string, b: string): number {
  const rank = (key: string): number =>
    FIRST_KEYS.includes(key) ? FIRST_KEYS.indexOf(key) : key.startsWith('x-') ? 9 : 8;
  return rank(a) - rank(b);
}

export function holdsEffect(value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.hasOwn(value, 'effect') || Object.values(value).some(holdsEffect);
}

/** What a card does is mostly written in the pack, so a blank cell says nothing about it. */
export function outlivesBlank(key: string, value: Json | undefined): boolean {
  return key === 'waiver' || (MECHANICS as readonly string[]).includes(key) || holdsEffect(value);
}

/** Mappings merge with those beneath, so what the sheet leaves out of one has to be removed. */
function over(base: Json | undefined, wanted: Json, key: string): Json {
  if (!isMapping(base) || !isMapping(wanted) || key === 'if') return wanted;
  const patch = emptyMapping();
  for (const [name, value] of Object.entries(wanted)) patch[name] = over(own(base, name), value, name);
  for (const name of Object.keys(base)) if (!Object.hasOwn(wanted, name)) patch[name] = null;
  return patch;
}

/** A cell cannot tell 3 from "3", or keep every space. */
function agree(old: Json | undefined, wanted: Json | undefined): boolean {
  if (old === undefined || typeof old === 'object' || typeof (wanted ?? '') !== 'string') return same(old, wanted);
  const asRead = (value: Json): string => unguarded(guarded(String(value).replace(/\r\n?/g, '\n'))).trim();
  return asRead(old) === asRead(wanted ?? '');
}

/** What an earlier import kept as the designer's own, from a column that is now mapped. */
function superseded({ columns, row }: Match['from'], written: Mapping | undefined): Change[] {
  return columns.flatMap(({ heading, index, mapped }) => {
    const key = ownKeyFor(heading, index);
    const old = mapped && !columns.some((column) => column.key === key) ? own(written, key) : undefined;
    return old !== undefined && agree(old, row.cells[index]) ? [{ path: [key], value: undefined }] : [];
  });
}

export function mergeRow(target: Target, match: Match, { whole, force }: Merging, remark: Remark): Merged {
  const { from, id, deck } = match;
  const base: Mapping = target.beneath.get(id) ?? {};
  const card = target.cards.get(id) ?? base;
  const written = target.written.get(id);
  const full = !written && (whole || !target.cards.has(id));
  const unstated: Mapping = { count: 1, name: titled(id) };
  const changes = superseded(from, written);
  // The keys in which a hand-written effect wins over the sheet's.
  const kept: string[] = [];
  // Those in which any value wins over a blank.
  const spared: string[] = [];
  const values = new Map(from.values).set('deck', deck);
  for (const key of [...values.keys()].sort(byKey)) {
    const path = pathOf(key);
    const [stated, old, under] = [values.get(key), valueAt(card, path), valueAt(base, path)];
    if (stated === undefined && (key === 'name' || outlivesBlank(key, old))) continue;
    const wanted = stated ?? own(unstated, key);
    const differs = !agree(old ?? own(unstated, key), wanted);
    if (!differs && !(full && wanted !== undefined && !(key === 'count' && wanted === 1))) continue;
    const isOwn = old !== undefined && valueAt(written, path) !== undefined;
    const isDrafted = (): boolean => own(draftIn(target.assembled, id), key) !== undefined;
    if (isOwn && wanted === undefined && isDrafted()) continue;
    const isRule = outlivesBlank(key, old) && !['cost', 'waiver'].includes(key);
    if (isOwn && !force && isRule && !isDrafted()) kept.push(key);
    else if (isOwn && !force && wanted === undefined) spared.push(key);
    else if (wanted === undefined) changes.push({ path, value: under === undefined ? undefined : null });
    else changes.push({ path, value: over(under, wanted, key) });
  }
  if (target.beneath.has(id) && !target.cards.has(id)) {
    const message = `The pack had removed ${quoted(id)}, and this row brings it back. To leave it out, give it a count of 0.`;
    remark('sheet-doubt', placeOf(from, 'id'), message);
  }
  if (kept.length > 0) {
    remark(
      'effect-kept',
      placeOf(from, kept[0]),
      `The pack has another ${joined(kept.map(quoted))} for ${quoted(id)}, which was kept. Clear the cell, or take the sheet's with \`--force\`.`,
    );
  }
  if (spared.length > 0) {
    remark(
      'value-kept',
      placeOf(from, spared[0]),
      `The sheet is blank where the pack has ${joined(spared.map(quoted))} for ${quoted(id)}, which was kept. Copy it to the sheet, or remove it with \`--force\`.`,
    );
  }
  return { ...match, changes };
}
