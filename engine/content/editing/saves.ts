// A game written out as a playtest, or its position as a scenario.

import { isMap, isScalar, isSeq, type Node } from 'yaml';
import { distinct, isMapping, type Json, type Mapping, own, sure } from '../../core/data';
import { sameValue } from '../../core/fact-types';
import { factNames, requireFact, setFact } from '../../core/facts';
import type { Scenario, Table } from '../../core/game';
import { openTable, viewFor } from '../../core/table';
import type { Document } from '../documents';
import { baseName, kindOf, noteOf, relativePath, resolvePath, type Source } from '../files';
import { tooNew } from '../format';
import { merged } from '../merging';
import type { Opened } from '../targets';
import { parse } from '../yaml/parse';
import { appendEntry } from './changes';
import { EditError, type Splice, toYaml } from './edits';

/** Facts about one place of many only repeat what a fact about all of them says. */
export function mainFacts(scenario: Scenario): string[] {
  return factNames(
    scenario,
    scenario.game.facts.filter(({ name }) => !name.includes('PLACE')),
  );
}

/** What a playtest might expect after a step: the facts that it changed, with their new values. */
export function changedFacts(before: Table, after: Table): Mapping {
  const changes = mainFacts(after.scenario).flatMap((name): [string, Json][] => {
    const fact = requireFact(after.scenario, name);
    const [old, now] = [fact.get(before), fact.get(after)];
    if (sameValue(after, fact.type, old, now)) return [];
    // The whole of a deck would fail on any edit to it.
    return Array.isArray(now) && now.length > 12 ? [[`${name}.size`, now.length]] : [[name, now]];
  });
  return Object.fromEntries(changes);
}

/** The same, but only what every player may know. */
export function openlyChangedFacts(before: Table, after: Table): Mapping {
  const seen = changedFacts(viewFor(before, ''), viewFor(after, ''));
  const isSeen = ([name, value]: [string, Json]): boolean => JSON.stringify(own(seen, name)) === JSON.stringify(value);
  return Object.fromEntries(Object.entries(changedFacts(before, after)).filter(isSeen));
}

/** How the file at `to` names another. A backslash in a file parts folders, so a name that holds one cannot be written. */
function nameFrom(to: string, path: string): string {
  const name = relativePath(to, path);
  if (!name.includes('\\')) return name;
  throw new EditError(`No file can name ${name}, since it has a backslash in it. Rename it, or save beside it.`);
}

/** A layer's keys, with the packs that it names found from another file. */
function moved({ file, root }: Document, to: string): Mapping {
  if (!Array.isArray(root.packs)) return { ...root };
  const found = (pack: Json): Json =>
    isMapping(pack) ? moved({ file, root: pack }, to) : nameFrom(to, resolvePath(file, String(pack), 'pack'));
  return { ...root, packs: root.packs.map(found) };
}

/** The `scenario` and `with` that give this table again from a file at `to`. */
function tableFrom({ layers, unlocked = [] }: Opened, to: string): { scenario: string | Mapping; patch: Mapping } {
  const [head, layer] = sure(layers, 'the scenario');
  const patch = layer ? moved(layer, to) : {};
  if (unlocked.length > 0) patch.packs = [head, ...unlocked].flatMap((each) => (moved(each, to).packs ?? []) as Json[]);
  const kind = kindOf(head.file);
  if (kind === 'pack') {
    return { scenario: { game: head.root.game ?? null, packs: [nameFrom(to, head.file)] }, patch };
  }
  return { scenario: kind === 'scenario' && !noteOf(head.file) ? nameFrom(to, head.file) : moved(head, to), patch };
}

function isFlat(node: Node): boolean {
  const values = isMap(node) ? node.items.map(({ value }) => value) : isSeq(node) ? node.items : [];
  return values.every((value) => isScalar(value) || (isSeq(value) && value.items.every(isScalar)));
}

/** One step to a line, and whatever is short on one line too. */
export function inPlaytest(path: string[], node: Node): boolean {
  const steps = path.indexOf('steps');
  if (steps < 0) {
    return path.length > 0 && path.at(-1) !== 'playtests' && !isMap(node)
      ? isFlat(node)
      : path.at(-1) === '-' && path.length > 2 && isFlat(node);
  }
  return path.length > steps + 2 || (path.length === steps + 2 && isMap(node) && node.items.length > 1);
}

/** The edit that adds a playtest to the file at `to`, whose text is `old`; or that makes the file. */
export function savePlaytest(
  opened: Opened,
  to: string,
  old: Source,
  { name, steps }: { name: string; steps: Json[] },
): Splice {
  const { scenario, patch } = tableFrom(opened, to);
  const entry = { name, ...(Object.keys(patch).length > 0 && { with: patch }), steps };
  if (typeof old !== 'string') {
    if (old.unreadable !== 'missing') {
      throw new EditError(`${baseName(to)} is there, but cannot be read. Choose another name.`);
    }
    return { start: 0, end: 0, text: toYaml({ format: 1, scenario, playtests: [entry] }, inPlaytest) };
  }
  const { value } = parse(to, old);
  if (!isMapping(value)) throw new EditError(`${baseName(to)} has errors. Fix them, or choose another name.`);
  const newer = tooNew(value);
  if (newer) throw new EditError(`${baseName(to)}: ${newer.message}`);
  const spelling = (each: Json | undefined): string =>
    typeof each === 'string' ? resolvePath(to, each, 'scenario') : JSON.stringify(each);
  if (opened.layers?.[0].file !== to && spelling(value.scenario) !== spelling(scenario)) {
    throw new EditError(`${baseName(to)} holds playtests of another scenario. Choose another name.`);
  }
  return appendEntry(old, 'playtests', entry, toYaml(entry, inPlaytest));
}

/** The facts that turn `fresh` into the position on `table`, as far as facts can. They are set on it as they are found. */
export function factsBetween(fresh: Table, table: Table): Mapping {
  const facts: Mapping = {};
  for (const name of distinct(['turn', ...mainFacts(table.scenario)])) {
    const fact = requireFact(table.scenario, name);
    const value = fact.get(table);
    if (!fact.set || sameValue(table, fact.type, fact.get(fresh), value)) continue;
    const whole = fact.family.partOf?.(name) ?? name;
    facts[whole] = requireFact(table.scenario, whole).get(table);
    setFact(fresh, whole, facts[whole]);
  }
  return facts;
}

/** What fires as a turn starts would fire again on opening. Where that would change a fact, the turn is marked as begun. */
function positionOf(table: Table): { given: Mapping; begun?: number } {
  const { turn, turnNumber } = table.state;
  const open = (given: Mapping, begun?: number): Table =>
    openTable({ ...table.scenario, begun, given: Object.entries(given).map(([fact, value]) => ({ fact, value })) });
  // With no `turn-number` given yet, the table that it starts from is in turn 1.
  const givenWith = (begun?: number): Mapping => ({ turn, ...factsBetween(open({ turn }, begun && 1), table) });
  const misses = (given: Mapping, begun?: number): number =>
    Object.keys(factsBetween(open(given, begun), table)).length;
  const plain = givenWith();
  const missed = misses(plain);
  const given = missed > 0 && turnNumber > 0 ? givenWith(turnNumber) : undefined;
  return given && misses(given, turnNumber) < missed ? { given, begun: turnNumber } : { given: plain };
}

export const POSITION_CAVEAT =
  'A position holds facts only: whatever was under way, spent abilities and changes made by effects start afresh, and flicked ships are centred.';

export function savePosition(opened: Opened, to: string, name: string, table: Table): string {
  const [head] = sure(opened.layers, 'the scenario');
  const { scenario, patch } = tableFrom(opened, to);
  const base = typeof scenario === 'string' ? moved(head, to) : scenario;
  const { begun: _, ...kept } = merged(base, patch, 'keep-nulls');
  if (Array.isArray(kept.packs) && kept.packs.some(isMapping)) {
    throw new EditError(
      'A scenario cannot hold its packs as a report does. Save a playtest, or open the report `--against` your own scenario.',
    );
  }
  const content = { format: 1, ...kept, name, ...positionOf(table) };
  return `# ${POSITION_CAVEAT}\n${toYaml(content, (path, node) => path.length > 0 && (path.length > 1 || isSeq(node)) && isFlat(node))}`;
}
