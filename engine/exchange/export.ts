// Cards as a CSV that the import reads back the same.
import Papa from 'papaparse';
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { isFreeKey } from '../content/yaml/convert';
import { distinct, type Json, type Mapping, own, valueAt } from '../core/data';
import { titled } from '../core/words';
import { draftOf } from '../text/proof';
import { cellFor, guarded, NONE, SET_ASIDE, TYPED, unguarded } from './cells';
import { DEFINITIONS, definer } from './definitions';
import { draftIn } from './drafts';
import { type Form, formOf } from './keys';
import { byKey, holdsEffect, outlivesBlank } from './merge';

/** With `null` where a blank would let the import draft an effect, or bring back one that a patch removed. */
function rowFor(assembled: Assembled, id: string, card: Mapping): Map<string, Json | undefined> {
  const row = new Map<string, Json | undefined>([['name', titled(id)], ['count', 1], ...Object.entries(card)]);
  for (const { root } of assembled.owners) {
    for (const [key, value] of Object.entries(valueAt(root, ['cards', id]) ?? {})) {
      // A key that a patch removed needs its column, even if every cell is blank.
      if (!row.has(key)) row.set(key, outlivesBlank(key, value) ? null : undefined);
    }
  }
  const draft = draftIn(assembled, id);
  if (!draft && !holdsEffect(card) && !card.abilities && draftOf(assembled, 'cards', id)) row.set('effect', null);
  // A draft is left for the import to make again, so that it follows an edit of the text.
  for (const key of Object.keys(draft ?? {})) row.delete(key);
  return row.get('count') === 0 ? row.set(SET_ASIDE, 'yes') : row;
}

function isPlainText(value: Json | undefined): boolean {
  return (
    value === undefined || (typeof value === 'string' && value.trim() !== '' && unguarded(guarded(value)) === value)
  );
}

export function csvOf(assembled: Assembled, ids: string[]): string {
  const define = definer(assembled);
  const rows = ids.map((id) => {
    const card = own(entriesOf(assembled, 'cards'), id) as Mapping;
    const [row, definitions] = [rowFor(assembled, id, card).set('id', id), define(card)];
    return definitions ? row.set(DEFINITIONS, definitions) : row;
  });
  const keys = distinct(['name', 'deck', 'count', 'text', ...rows.flatMap((row) => [...row.keys()])]);
  const rank = (key: string): number => (key === 'id' ? -1 : Number(key === DEFINITIONS));
  const columns = keys
    .sort((a, b) => rank(a) - rank(b) || byKey(a, b))
    .map((key) => {
      const typed = isFreeKey(key) && !rows.every((row) => isPlainText(row.get(key)));
      const form: Form = typed ? 'yaml' : formOf(assembled.effects.definition, key);
      return { key, form, heading: typed ? key + TYPED : key };
    });
  const cells = rows.map((row) =>
    columns.map(({ key, form }) => {
      const value = row.get(key);
      if (value === undefined || value === null) return value === null ? NONE : '';
      return typeof value === 'number' ? value : guarded(cellFor(form, value));
    }),
  );
  // Where semicolons or tabs part the columns, a formula could start after one that is not in quotes.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  return `\uFEFF${Papa.unparse([columns.map(({ heading }) => heading), ...cells], { quotes })}\r\n`;
}
