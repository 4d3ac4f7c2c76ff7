// A setting and the values to try for it, as in `rules.hand-limit=6,7,8`.

import { readDocument, schemaMistakes } from '../content/documents';
import { kindsOf, ownKeysOf } from '../content/file-schemas';
import type { Problem } from '../content/problem';
import { parse } from '../content/yaml/parse';
import { isMapping, type Json, type Mapping, own, range, valueAt } from '../core/data';
import { written } from '../core/script';
import { counted, didYouMean, joined, kindUnder, nearest, quoted, unknown } from '../core/words';
import { LabError, type LabRequest, MOST_VALUES } from './request';
import { playAlike } from './sameness';
import { allUnlocked, hasPiece, tablesOf } from './unlocks';
import { LABELS, type Ready, readied, type Version } from './version';

/** The gate reads files, so a value is put to it as one. */
const FILE = '/vary.scenario.yaml';

function spelledOut(value: Json): Json[] {
  const [, from, to] = (typeof value === 'string' && /^(-?\d+)\.\.(-?\d+)$/.exec(value)) || [];
  if (from === undefined || Number(to) < Number(from)) return [value];
  return range(Math.min(Number(to) - Number(from), MOST_VALUES) + 1).map((step) => Number(from) + step);
}

/** The values are YAML, so they may be flags, words or lists. `6..9` is every whole number from 6 to 9. */
export function readVary(text: string): NonNullable<LabRequest['vary']> {
  const [, path, list] = /^\s*([^=\s]+)\s*=(.+)$/.exec(text) ?? [];
  const { value, problems } = parse(FILE, `values: [${list}]`);
  if (
    !path ||
    path.split('.').includes('') ||
    problems.length > 0 ||
    !isMapping(value) ||
    !Array.isArray(value.values) ||
    value.values.length === 0
  ) {
    throw new LabError(
      `${quoted(text)} is not a setting and its values. Write it like \`rules.hand-limit=6,7,8\`, with any list in brackets.`,
    );
  }
  const values = [...new Set(value.values.flatMap(spelledOut).map((each) => JSON.stringify(each)))];
  if (values.length > MOST_VALUES) throw new LabError(`A sweep takes at most ${MOST_VALUES} values. Give fewer.`);
  return { path, values: values.map((each) => JSON.parse(each)) };
}

/** A fact's name has dots of its own, so each key is the longest that is written there. */
function keysIn(version: Version, path: string): string[] {
  if (path.startsWith('given.')) return ['given', path.slice('given.'.length)];
  const content = patchable(version);
  const keys: string[] = [];
  for (const words = path.split('.'); words.length > 0; ) {
    const parent = valueAt(content, keys);
    const isWritten = (last: number): boolean =>
      isMapping(parent) && own(parent, words.slice(0, last + 1).join('.')) !== undefined;
    keys.push(words.splice(0, 1 + (range(words.length).findLast(isWritten) ?? 0)).join('.'));
  }
  return keys;
}

/** The path of every number, word and flag in a value. */
function pathsIn(value: Json | undefined, path: string): string[] {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`));
}

/** For a path that goes astray deep inside a piece, where the gate's advice would be about YAML that nobody wrote. */
function wayBack(version: Version, keys: string[]): string | undefined {
  const content = patchable(version);
  const at = (length: number): Json | undefined => valueAt(content, keys.slice(0, length));
  const known = range(keys.length + 1).findLast((length) => at(length) !== undefined) ?? 0;
  const inList = range(known).some((length) => Array.isArray(at(length)));
  if (known === keys.length || !(inList || known > 2)) return undefined;
  const parent = keys.slice(0, known).join('.');
  const rest = keys.slice(known).join('.');
  const paths = pathsIn(at(known), parent);
  const meant =
    paths.find((path) => path.endsWith(`.${keys.at(-1)}`)) ??
    paths.find((path) => nearest(rest, [path.slice(parent.length + 1)]));
  const way = meant ? didYouMean(meant) : `Vary ${joined(paths.slice(0, 3).map(quoted), 'or')}.`;
  return `${quoted(parent)} has no ${quoted(rest)}. ${way}`;
}

/** Whoever varies a token, or its supply, most likely wants more or fewer of it on the board. */
function placedByGiven(version: Version, [kind, id, key = 'supply']: string[]): string {
  const path = `given.tokens.${id}`;
  const places = kind === 'tokens' && key === 'supply' && valueAsWritten(version, path);
  if (!Array.isArray(places) || places.length === 0) return '';
  return ` To vary how many start on the board, write ${quoted(`${path}=[],[${places[0]}]`)}.`;
}

/** Each file's own abilities stand beside the others', and a patch replaces only the scenario's. */
function patchable({ ready, head }: Version): Json {
  return { ...ready.content, abilities: head.root.abilities ?? [] } as unknown as Json;
}

/** What holds where the files say nothing. */
function unstated({ definition, ready }: Version, [top, id = '', key, ...rest]: string[]): Json | undefined {
  if (top === 'cards' && key === 'count' && rest.length === 0) return ready.scenario.program.cards.get(id)?.count;
  return id === '' ? definition.overlays.find(({ scenarioKey }) => scenarioKey === top)?.fallback : undefined;
}

/** It names a piece that the scenario lacks until a pack is unlocked. */
function isLocked({ definition, ready }: Version, [kind = '', id]: string[]): boolean {
  return own(kindsOf(definition), kind) !== undefined && id !== undefined && !hasPiece(ready, kind, id);
}

/** The tables at which a sweep of this path would hold. */
function tablesFor(version: Version, keys: string[]): Ready[] {
  const [kind = '', id = ''] = keys;
  return tablesOf(version).filter((ready) => !isLocked(version, keys) || hasPiece(ready, kind, id));
}

/** The version as a path is read in it: in a campaign, at the first table that has its piece. */
function readFor(version: Version, path: string): Version {
  return { ...version, ready: tablesFor(version, path.split('.'))[0] ?? allUnlocked(version) };
}

export function valueAsWritten(version: Version, path: string): Json | undefined {
  const read = readFor(version, path);
  const keys = keysIn(read, path);
  return valueAt(patchable(read), keys) ?? unstated(read, keys);
}

const RULE_NUMBER = /^[A-Z]+-[A-Z]+-\d+$/;

function checkPath({ definition, ready }: Version, [top = '', id]: string[]): void {
  if (top === 'game' || LABELS.includes(top))
    throw new LabError(`${quoted(top)} cannot be varied. Compare two files instead.`);
  const rule = [top, id ?? ''].find((key) => RULE_NUMBER.test(key));
  if (rule) {
    const setting = own(definition.ruleSettings, rule);
    const way = setting
      ? `Vary ${quoted(`rules.${setting}`)}.`
      : 'If its text names a setting, vary that as `rules.NAME`.';
    throw new LabError(`${quoted(rule)} is written as a rule's number, and only a setting can be varied. ${way}`);
  }
  if (own(definition.vocabulary.settings, top) && id === undefined && !ownKeysOf(definition).includes(top)) {
    throw new LabError(`A setting is under \`rules\`. Did you mean ${quoted(`rules.${top}`)}?`);
  }
  // To the gate, a mistyped id would be a new piece.
  const known = Object.keys((ready.content as unknown as Mapping)[top] ?? {});
  if (own(kindsOf(definition), top) && id !== undefined && !known.includes(id)) {
    throw new LabError(unknown(kindUnder(top), id, known));
  }
}

/** A value that an unlock changes has no one value as written, and a patch would undo that change. */
function checkSteady(version: Version, keys: string[]): void {
  // A patch on a piece repeats whatever list or condition it reaches into.
  const path = own(kindsOf(version.definition), keys[0] ?? '') ? keys.slice(0, 3) : keys;
  const values = tablesFor(version, keys).map((ready) => {
    const content = patchable({ ...version, ready });
    return JSON.stringify([valueAt(content, path.slice(0, 2)) !== undefined, valueAt(content, path)]);
  });
  if (new Set(values).size <= 1) return;
  throw new LabError(
    `An unlock changes ${quoted(path.join('.'))} in mid-campaign, so it has no one value to vary. Edit a file, and compare.`,
  );
}

/** A patch replaces a list or a condition whole, so from there on it must repeat all that it leaves alone. */
function patchFor(old: Json | undefined, keys: string[], value: Json, depth: number = 0, whole: boolean = false): Json {
  const key = keys[depth];
  if (key === undefined) return value;
  if (!Array.isArray(old)) {
    const around = isMapping(old) ? old : {};
    return { ...(whole && around), [key]: patchFor(own(around, key), keys, value, depth + 1, whole || key === 'if') };
  }
  if (!/^\d+$/.test(key) || Number(key) >= old.length) {
    const list = keys.slice(0, depth).join('.');
    const way = old.length > 0 ? `Name one by its place from 0, as in ${quoted(`${list}.0`)}.` : 'Vary the whole list.';
    throw new LabError(`${quoted(list)} is a list of ${counted(old.length, 'entry', 'entries')}. ${way}`);
  }
  return old.with(Number(key), patchFor(old[Number(key)], keys, value, depth + 1, true));
}

function patched(version: Version, root: Mapping, keys: string[]): Version {
  const [kind = '', id = ''] = keys;
  const patch = Object.fromEntries(Object.entries(root).filter(([key]) => key !== 'game'));
  const campaign = version.campaign && { ...version.campaign, tables: new Map() };
  return campaign && isLocked(version, keys)
    ? { ...version, campaign: { ...campaign, late: { kind, id, patch } } }
    : { ...version, patch, ready: readied(version, root), campaign };
}

/** The version with one value changed, or the version itself if that changes nothing. */
export function varied(version: Version, path: string, value: Json): Version {
  const { definition, campaign } = version;
  const read = readFor(version, path);
  const keys = keysIn(read, path);
  checkPath(read, keys);
  checkSteady(version, keys);
  if (campaign && keys[0] === 'players') throw new LabError('A campaign names its own players, so they cannot vary.');
  if (JSON.stringify(value) === JSON.stringify(valueAsWritten(version, path))) return version;
  const patch = patchFor(patchable(read), keys, value) as Mapping;
  const problems: Problem[] = [];
  const reading = { files: () => JSON.stringify({ game: definition.game.id, ...patch }), problems };
  const document = readDocument(reading, FILE, 'scenario');
  if (document) schemaMistakes(reading, definition, 'scenario', document);
  try {
    if (!document || problems.length > 0) throw new LabError('', problems);
    const changed = patched(version, document.root, keys);
    return playAlike(changed, version) ? version : changed;
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
    const [, from, to] = /^(\d+) ?[-–] ?(\d+)$/.exec(String(value)) ?? [];
    const [problem] = thrown.problems;
    const astray = problem?.message.startsWith('Unknown') ? wayBack(read, keys) : undefined;
    const why = from ? `A range has two dots: ${quoted(`${path}=${from}..${to}`)}.` : (astray ?? problem?.message);
    throw new LabError(`${quoted(`${path}=${written(value)}`)} will not do. ${why}${placedByGiven(version, keys)}`);
  }
}
