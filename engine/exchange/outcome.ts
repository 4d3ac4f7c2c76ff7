// What an import did, as data and in words.
import { oneLine } from '../content/editing/splicing/style';
import { distinct, type Json, type Mapping, own, same, sum } from '../core/data';
import { counted, titled } from '../core/words';
import { proofOf } from '../text/proof';
import { isLeftOut } from './matching';
import { holdsEffect, type Merged } from './merge';
import type { CardRow } from './rows';
import type { Target } from './target';

/** Cards are given by id. */
export interface Outcome {
  form: string;
  columns: { sheet?: string; header: string; key: string }[];
  /** The copies of all the sheet's cards. */
  copies: number;
  added: string[];
  changed: { id: string; keys: string[] }[];
  /** The values that a change replaced. `new` is missing for one that it removed. */
  overwritten: { id: string; key: string; old: Json; new?: Json }[];
  unchanged: string[];
  /** In the pack but not in the sheet. They stay. */
  missing: string[];
  /** The rows with a count of 0, by name. */
  leftOut: string[];
  /** Cards of the game, or of a pack beneath, that this pack now patches. */
  patched: string[];
  drafted: string[];
  /** What was added beside cards, such as `decks.relics`. */
  defined: string[];
  /** With a text and no effect. */
  byHand: string[];
}

export function outcomeOf(
  before: Target,
  after: Target,
  rows: CardRow[],
  merged: Merged[],
  isNew: boolean,
): Omit<Outcome, 'form' | 'drafted' | 'defined'> {
  const cardOf = (id: string): Mapping => after.cards.get(id) ?? {};
  const ids = merged.map(({ id }) => id);
  const inSheet = new Set(ids);
  const isAdded = (id: string): boolean => isNew || !before.cards.has(id);
  const differences = ids
    .filter((id) => !isAdded(id))
    .map((id) => {
      const [old, now] = [before.cards.get(id) ?? {}, cardOf(id)];
      const keys = distinct([...Object.keys(now), ...Object.keys(old)]).filter(
        (key) => !same(own(old, key), own(now, key)),
      );
      return { id, keys: keys.filter((key) => key !== 'name' || old.name !== undefined || now.name !== titled(id)) };
    });
  // A text may only state other keys, as "Full Stop." does. Only a game that has such texts pays for the proof.
  const isAllData = (id: string): boolean =>
    after.assembled.effects.definition.vocabulary.wording.restated !== undefined &&
    proofOf(after.assembled, 'cards', id).verdict === 'agrees';
  const firsts = new Map(rows.map(({ tab, columns }) => [tab, columns]));
  return {
    columns: [...firsts].flatMap(([tab, columns]) =>
      columns.map(({ heading, key }) => ({ sheet: tab.name, header: heading, key })),
    ),
    copies: sum(ids.map((id) => Number(cardOf(id).count ?? 1))),
    added: ids.filter(isAdded),
    changed: differences.filter(({ keys }) => keys.length > 0),
    overwritten: differences.flatMap(({ id, keys }) =>
      keys.flatMap((key) => {
        const old = own(before.cards.get(id), key);
        return old === undefined ? [] : [{ id, key, old, new: own(cardOf(id), key) }];
      }),
    ),
    unchanged: differences.filter(({ keys }) => keys.length === 0).map(({ id }) => id),
    missing: [...before.written.keys()].filter((id) => !inSheet.has(id)),
    leftOut: rows.filter(isLeftOut).map(({ name, id }) => String(name ?? id)),
    patched: ids.filter((id) => before.beneath.has(id) && !before.written.has(id) && after.written.has(id)),
    byHand: ids
      .filter((id) => after.written.has(id) && cardOf(id).text && !cardOf(id).abilities && !holdsEffect(cardOf(id)))
      .filter((id) => !isAllData(id)),
  };
}

const MOST_NAMED = 12;

function line(title: string, items: string[]): string[] {
  const more = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
  return items.length > 0 ? [`${title} (${items.length}): ${items.slice(0, MOST_NAMED).join(', ')}${more}`] : [];
}

const MOST_SHOWN = 100;

function oldAndNew({ overwritten }: Outcome): string[] {
  const shown = (value: Json | undefined): string =>
    value === undefined ? 'nothing' : typeof value === 'string' ? JSON.stringify(value) : oneLine(value);
  const lines = overwritten
    .slice(0, MOST_SHOWN)
    .map((each) => `  ${each.id} ${each.key}: ${shown(each.old)} -> ${shown(each.new)}`);
  return overwritten.length > MOST_SHOWN ? [...lines, `  and ${overwritten.length - MOST_SHOWN} more`] : lines;
}

/** A new pack does nothing until a scenario loads it. */
export function howToPlay(path: string): string {
  return `To play with it, add ${path} to a scenario's \`packs\`.`;
}

/** "3 cards, 7 with copies: 2 added, 1 changed". */
export function inBrief({ added, changed, unchanged, copies }: Outcome): string {
  const parts = Object.entries({ added, changed, 'left alone': unchanged }).filter(([, ids]) => ids.length > 0);
  const total = `${counted(added.length + changed.length + unchanged.length, 'card')}, ${copies} with copies`;
  return [total, parts.map(([word, ids]) => `${ids.length} ${word}`).join(', ')].filter(Boolean).join(': ');
}

export function inFull(outcome: Outcome): string[] {
  const { form, columns, changed } = outcome;
  const read = columns.map(({ header, key }) =>
    header.toLowerCase() === key ? key : `${header.replace(/\s+/g, ' ')} as ${key}`,
  );
  return [
    `Read as ${form}.`,
    ...line('Sheets', distinct(columns.flatMap(({ sheet }) => sheet ?? []))),
    `Columns: ${distinct(read).join(', ')}`,
    ...line('Added', outcome.added),
    ...line(
      'Changed',
      changed.map(({ id, keys }) => `${id} (${keys.join(', ')})`),
    ),
    ...oldAndNew(outcome),
    ...line('Left alone', outcome.unchanged),
    ...line('Now patched by the pack', outcome.patched),
    ...line('Left out by a count of 0', outcome.leftOut),
    ...line('In the pack but not in the sheet, and kept', outcome.missing),
    ...line('Added for the cards to use', outcome.defined),
    ...line('Effects drafted', outcome.drafted),
    ...line('No effect yet, so played by hand', outcome.byHand),
  ];
}
