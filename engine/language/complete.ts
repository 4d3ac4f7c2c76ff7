// What can be typed at a cursor.

import { definitionsOf } from '../content/file-schemas';
import { type Files, kindOf } from '../content/files';
import { resolved } from '../content/schema-paths';
import { own } from '../core/data';
import type { TSchema } from '../core/schema';
import { summaryOf } from './about';
import { type Cursor, cursorAt, STAND_IN } from './cursor';
import { factNamed } from './fact-names';
import { type Focus, glanceAt, type Position } from './focus';
import type { Library } from './library';
import { allows, child, entriesOf, type Range } from './nodes';
import { type Offer, offersFor } from './offers';
import { kindDefinedIn, type Spot } from './slots';
import { entrySnippet, keySnippet, literal, neededIn, type Style } from './snippets';

export interface Completion extends Offer {
  /** What replaces the word. Its lines after the first are indented in full. */
  snippet: string;
}

interface Completions extends Range {
  /** The likeliest first. */
  items: Completion[];
}

interface Request {
  library: Library;
  focus: Focus;
  cursor: Cursor;
  style: Style;
}

const STEPS = ['Step', 'PlaytestStep', 'Move'];
/** The keys of a playtest's step that only go with another. */
const EXTRAS = ['by', 'question', 'because', 'card'];

function wrapped(items: Completion[], before: string, after: string = ''): Completion[] {
  return items.map((item) => ({ ...item, snippet: before + item.snippet + after }));
}

/** `bare` allows a verb or a move as a word with no colon. */
function shapeKeys({ focus: { scope }, cursor, style }: Request, spot: Spot, bare: boolean): Completion[] {
  const present = entriesOf(spot.node).map(({ key }) => key.text);
  const properties = Object.entries<TSchema>(spot.schema.properties ?? {});
  const { verbs } = scope.definition.vocabulary;
  const isAction = (key: string): boolean =>
    spot.name === 'Step' ? Object.hasOwn(verbs, key) : STEPS.includes(spot.name ?? '') && !EXTRAS.includes(key);
  // A step does one thing, so once it has its verb only what goes with that is left.
  const action = present.find((key) => key !== STAND_IN && isAction(key));
  const besides = spot.name === 'Step' ? Object.keys(own(verbs, action ?? '')?.beside ?? {}) : EXTRAS;
  const fits = (key: string): boolean =>
    !STEPS.includes(spot.name ?? '') || (action ? besides.includes(key) : isAction(key));
  const needed = spot.name === 'Rules' ? [] : neededIn(spot.schema);
  return properties
    .filter(([key]) => !present.includes(key) && fits(key))
    .sort(([a], [b]) => Number(needed.includes(b)) - Number(needed.includes(a)))
    .map(([key, outer]) => {
      const { schema } = resolved(definitionsOf(scope.definition), outer);
      const isWord = cursor.wordOnly || (bare && schema['x-bare']);
      return {
        label: key,
        sort: isAction(key) ? 'verb' : 'key',
        about: outer.description ?? schema.description,
        ...(spot.name === 'Rules' && summaryOf(scope, spot.setting, 'setting', key)),
        snippet: isWord ? key : keySnippet(style, key, outer, spot.name === 'Step'),
      };
    });
}

/** A new entry, or the id of one from an earlier layer to patch. */
function entryKeys({ focus: { scope, slot }, cursor, style }: Request, spot: Spot, kind: string): Completion[] {
  const present = new Set(entriesOf(spot.node).map(({ key }) => key.text));
  const patches = Object.keys(scope.table(spot.key))
    .filter((id) => !present.has(id))
    .map((id): Completion => {
      const snippet = cursor.wordOnly ? literal(id) : `${literal(id)}: { $1 }`;
      return { label: id, sort: 'id', ...summaryOf(scope, spot.setting, kind, id), snippet };
    });
  // An entry with a name is being given a new id, which a stray Tab must not turn into an old one.
  if (cursor.wordOnly) return child(slot.value?.node, 'name') ? [] : patches;
  const snippet = entrySnippet(style, kind, spot.schema.additionalProperties, scope.names());
  return [{ label: `new ${kind}`, sort: 'snippet', about: `Adds a ${kind} of your own.`, snippet }, ...patches];
}

function keysOf(request: Request, spot: Spot, bare: boolean): Completion[] {
  const { library, focus, cursor } = request;
  const kind = kindDefinedIn(spot);
  if (kind) return entryKeys(request, spot, kind);
  if (spot.schema.properties) return shapeKeys(request, spot, bare);
  const present = new Set(entriesOf(spot.node).map(({ key }) => key.text));
  return offersFor(library, { ...focus, slot: { word: focus.slot.word, spot, value: spot } }, cursor.typed)
    .filter(({ label }) => !present.has(label))
    .map((offer) => ({ ...offer, snippet: literal(offer.label) + (cursor.wordOnly || offer.partial ? '' : ': $1') }));
}

/** `opens` is for a spot where a mapping needs no braces: after `- `, or on a line of its own. */
function valuesOf(request: Request, spot: Spot, opens: boolean): Completion[] {
  const { library, focus, cursor, style } = request;
  const { schema, setting, fact } = spot;
  const inFlow = { ...request, style: { ...style, flow: true } };
  const isItem = spot.parent?.node.type === 'list';
  const type =
    fact === undefined || isItem || spot.key === 'has' ? undefined : factNamed(focus.scope, setting, fact)?.type;
  if (schema.type === 'array') {
    const { schema: inner, name } = resolved(definitionsOf(style.definition), schema.items);
    const item: Spot = { ...spot, schema: inner, name: inner['x-check'] ?? name };
    if (!opens) return wrapped(valuesOf(inFlow, item, false), '[', ']');
    return wrapped(valuesOf({ ...request, style: { ...style, indent: `${style.indent}  ` } }, item, true), '- ');
  }
  if (type?.kind === 'counts')
    return opens ? keysOf(request, spot, false) : wrapped(keysOf(inFlow, spot, false), '{ ', ' }');
  const words = offersFor(library, { ...focus, slot: { word: focus.slot.word, spot } }, cursor.typed).map(
    (offer): Completion => ({
      ...offer,
      snippet: literal(/[,#[\]{}]|: /.test(offer.label) ? JSON.stringify(offer.label) : offer.label),
    }),
  );
  if (type?.kind === 'list') return opens ? wrapped(words, '- ') : wrapped(words, '[', '$1]');
  if (!allows(schema, 'object')) return words;
  const keys = keysOf(opens ? request : inFlow, spot, STEPS.includes(spot.name ?? ''));
  const braced = (item: Completion): Completion =>
    opens || !item.snippet.includes(':') ? item : { ...item, snippet: `{ ${item.snippet} }` };
  return [...words, ...keys.map(braced)];
}

export function completionsAt(library: Library, { path, offset }: Position): Completions | undefined {
  const text = kindOf(path) && library.files(path);
  const cursor = typeof text === 'string' ? cursorAt(text, offset) : undefined;
  if (!cursor) return undefined;
  const files: Files = (each) => (each === path ? cursor.mended : library.files(each));
  const focus = glanceAt(files, { path, offset: cursor.start + cursor.gap.length });
  // In the middle of a sentence there is nothing to offer.
  if (focus?.slot.word.text !== STAND_IN) return undefined;
  const { spot, value } = focus.slot;
  const style = { definition: focus.scope.definition, flow: cursor.flow, indent: cursor.indent };
  const request = { library, focus, cursor, style };
  // A first key in block style may as well be the start of a word or a list.
  const isOpen = !cursor.flow && !cursor.wordOnly && entriesOf(spot.node).length === 1;
  const items = value && !isOpen ? keysOf(request, spot, false) : valuesOf(request, spot, value !== undefined);
  const seen = new Set<string>();
  const unique = items.filter(({ label }) => !label.includes(STAND_IN) && !seen.has(label) && seen.add(label));
  return { start: cursor.start, end: cursor.end, items: wrapped(unique, cursor.gap) };
}
