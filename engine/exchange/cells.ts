// A key of a card as the text of a cell, and back.

import { validate } from '../content/checks/validate';
import type { GameDefinition } from '../content/definition';
import { changed } from '../content/editing/changes';
import { oneLine } from '../content/editing/splicing/style';
import { isFreeKey } from '../content/yaml/convert';
import { parse } from '../content/yaml/parse';
import { isMapping, type Json, type Mapping, valueAt } from '../core/data';
import { LIMITS } from '../core/limits';
import { joined, quoted } from '../core/words';
import { DEFINITIONS, kindsBesideCards } from './definitions';
import { entriesUnder, type Form, pathOf, schemaOf } from './keys';
import { SheetError } from './sheet';

/** After the header of a designer's own column whose cells are not just text. */
export const TYPED = ' (yaml)';

/** Says that a card has no effect, where a blank would keep one or draft one. */
export const NONE = 'none';

/** A column of the export that keeps a card of no copies, for an effect to bring in. */
export const SET_ASIDE = 'set-aside';

/** What a spreadsheet would take for a formula, even after spaces, or for its error; and what would be mistaken for the guard on that. */
const NEEDS_GUARD = /^'*([=+\-@＝＋－＠\s]|#(N\/A|[A-Z/0]+[!?])$)/;

export function guarded(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** Stray spaces go. A text under `|` ends in a line break, which stays. */
export function unguarded(cell: string): string {
  const text = cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell.trimStart();
  return text.endsWith('\n') ? text : text.trimEnd();
}

function wordsIn(text: string): string[] {
  return text.split(/[,;\n]/).flatMap((word) => word.trim() || []);
}

export function cellFor(form: Form, value: Json): string {
  if (form === 'text' || form === 'plain') return String(value);
  const listed = form === 'words' && Array.isArray(value) && value.join(', ');
  const readsBack = listed && !listed.startsWith('[') && JSON.stringify(wordsIn(listed)) === JSON.stringify(value);
  return readsBack ? listed : oneLine(value);
}

export interface Reading {
  /** `null` takes the key away. */
  value?: Json;
  mistake?: string;
}

/** `2,0` and `2.00E+00` are 2, but `2,000` may be either 2 or two thousand. */
function withoutZeros(text: string): string {
  if (/^\d([.,]\d+)?e[-+]?\d\d?$/i.test(text)) return String(Number(text.replace(',', '.')));
  return text.normalize('NFKC').replace(/^([-+]?\d+)[.,]0{1,2}$/, '$1');
}

/** As a card prints a price. Beside a sign that is written first, a comma can only mark thousands. */
function withoutCurrency(text: string): string {
  const [, grouped] = /^[$£] ?(\d{1,3}(,\d{3})+)(\.00)?$/.exec(text) ?? [];
  return grouped?.replaceAll(',', '') ?? text.replace(/^\p{Sc}\s?(?=\d)|(?<=\d)\s?\p{Sc}$/u, '');
}

/** `2 cargo, 1 contraband`, `Tech 2` or `tech: 2, fight: 1`. */
function amountsIn(text: string, entries: string[]): Mapping | undefined {
  const amounts: Mapping = {};
  for (const part of wordsIn(text.toLowerCase())) {
    const [, before, word, after] = /^(?:(\d+) )?([a-z-]+)(?::? (\d+))?$/.exec(part) ?? [];
    const name = entries.map((entry) => pathOf(entry)[1]).find((each) => each === word || each === `${word}s`);
    if (!name || name in amounts || (before === undefined) === (after === undefined)) return undefined;
    amounts[name] = Number(before ?? after);
  }
  return Object.keys(amounts).length > 0 ? amounts : undefined;
}

function countIn(text: string): Reading {
  const digits = withoutZeros(text);
  if (!/^\+?\d+$/.test(digits)) {
    return { mistake: `${quoted(text)} is not a count. Write a whole number: blank is 1, and 0 leaves the card out.` };
  }
  if (Number(digits) <= LIMITS.cards) return { value: Number(digits) };
  return {
    mistake: `${quoted(text)} copies are over the limit of ${LIMITS.cards.toLocaleString('en')} cards. Lower it.`,
  };
}

function yamlIn(text: string): Reading {
  const { value, problems } = parse('', text);
  const [problem] = problems;
  if (problem?.code === 'limit') throw new SheetError(problem.message, {}, 'limit');
  return problem ? { mistake: `${quoted(text)} is not YAML. ${problem.message}` } : { value };
}

function definitionsIn(definition: GameDefinition, text: string): Reading {
  const { value, mistake } = yamlIn(text);
  const kinds = kindsBesideCards(definition);
  if (!isMapping(value) || Object.keys(value).some((key) => !kinds.includes(key))) {
    return { mistake: mistake ?? `Definitions are written as in a pack, under ${joined(kinds.map(quoted), 'or')}.` };
  }
  const [wrong] = validate(definition, 'pack', '', { ...value, game: definition.game.id });
  return wrong ? { mistake: wrong.problem.message } : { value };
}

/** A cell that is not blank, checked as a pack's own value would be. */
export function readCell(definition: GameDefinition, key: string, form: Form, cell: string): Reading {
  const text = form === 'plain' && key !== 'count' ? withoutCurrency(cell.trim()) : cell.trim();
  if (key === 'count') return countIn(text);
  if (key === DEFINITIONS) return definitionsIn(definition, text);
  if (isFreeKey(key)) return form === 'yaml' ? yamlIn(text) : { value: cell };
  if (form === 'yaml' && [NONE, 'null'].includes(text.toLowerCase())) return { value: null };
  const schema = schemaOf(definition, key);
  if (form === 'text' && !schema?.pattern) return { value: schema?.['x-names'] ? text : cell };
  if (form === 'plain' && /^[-+]?\d{1,3}[.,]\d{3}$/.test(text)) {
    return { mistake: `${quoted(text)} may be a decimal or thousands. Write it with digits only.` };
  }
  const amounts = form === 'yaml' && amountsIn(text, entriesUnder(definition, key));
  const read: Reading = amounts
    ? { value: amounts }
    : form === 'yaml' || (form === 'words' && text.startsWith('['))
      ? yamlIn(text)
      : { value: form === 'words' ? wordsIn(text) : form === 'plain' ? withoutZeros(text) : text };
  if (read.value === undefined) return read;
  if (key === 'play' && !isMapping(read.value) && text.toLowerCase() !== 'never') {
    return { mistake: 'Write `never`, or when it is played, as in `when: turn-start`.' };
  }
  // One step needs no brackets.
  const value = schema?.type === 'array' && isMapping(read.value) ? [read.value] : read.value;
  const card = changed({}, { path: pathOf(key), value }) as Mapping;
  const [mistake] = validate(definition, 'pack', '', { game: definition.game.id, cards: { card } });
  return mistake ? { mistake: mistake.problem.message } : { value: valueAt(card, pathOf(key)) };
}
