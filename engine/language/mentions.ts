// Where something is defined, and everywhere that it is named.
import { type Files, resolvePath } from '../content/files';
import { startOf } from '../content/problem';
import { distinct } from '../core/data';
import type { Span } from '../core/source';
import { asId } from '../core/words';
import { type Focus, focusOn, type Position, type Project } from './focus';
import { playtestsIn, stackOf, treeAt } from './layers';
import { child } from './nodes';
import { Scope, type Site, type Thing, thingDefinedBy } from './scope';
import { type Slot, slotsOf } from './slots';
import { type Term, termsOf } from './terms';
import { spanIn, type Tree } from './tree';

export interface Mention extends Site {
  term: Term;
}

/** The mentions of one thing, and the scopes in which they are loaded. */
export interface Usage {
  mentions: Mention[];
  scopes: Scope[];
}

/** A pirate card that is named after its tile counts as that tile. */
function principal(scope: Scope, thing: Thing): string {
  const entry = scope.entry(thing);
  const kind = entry && scope.definition.namedAfter?.(thing.kind, entry);
  return kind && scope.defines({ kind, id: thing.id }) ? kind : thing.kind;
}

/** Each file as it is loaded, and each playtest that has a patch of its own. */
function scopesIn({ files, paths }: Project, first: string): Scope[] {
  return distinct([first, ...paths]).flatMap((path) => {
    const tree = treeAt(files, path);
    if (!tree) return [];
    const patched = playtestsIn(tree).flatMap((playtest, index) => (child(playtest, 'with') ? [index] : []));
    return [undefined, ...patched].map((playtest) => new Scope(stackOf(files, tree, playtest)));
  });
}

/** With no patch, a playtest is played on the file's scenario as it stands. */
function covers(scope: Scope, slot: Slot): boolean {
  const { playtest } = slot.spot.setting;
  if (playtest === undefined || scope.stack.playtest !== undefined) return scope.holds(slot);
  return !child(playtestsIn(scope.stack.head)[playtest], 'with');
}

function keyOf({ tree, term }: Mention): string {
  return `${term.start} ${tree.file}`;
}

function once(mentions: Mention[]): Mention[] {
  return [...new Map(mentions.map((mention) => [keyOf(mention), mention])).values()].sort(
    (a, b) => a.tree.file.localeCompare(b.tree.file) || a.term.start - b.term.start,
  );
}

function usageOfName({ tree, scope }: Focus, { id, given }: Term): Usage {
  const mentions = slotsOf(tree, scope.definition)
    .filter(({ word }) => word.text.includes(id))
    .flatMap((slot) => termsOf(scope, slot).map((term) => ({ tree, slot, term })))
    .filter(({ term }) => given && term.given === given);
  return { mentions: once(mentions), scopes: [scope] };
}

/**
 * Two scopes mean the same thing by an id if they share a mention of it, such as its definition in a pack
 * that both load. A pack that merely uses the same id shares none.
 */
export function usageOf(project: Project, focus: Focus, sought: Term): Usage {
  if (sought.kind === 'name') return usageOfName(focus, sought);
  const { id } = sought;
  const kind = principal(focus.scope, sought);
  const mayName = (text: string): boolean => text.includes(id) || asId(text).includes(id);
  const candidates = new Map<Tree, Slot[]>();
  const mentionsIn = (scope: Scope): Mention[] =>
    scope.trees.flatMap((tree) => {
      const slots =
        candidates.get(tree) ??
        (mayName(tree.text) ? slotsOf(tree, scope.definition).filter(({ word }) => mayName(word.text)) : []);
      candidates.set(tree, slots);
      return slots
        .filter((slot) => covers(scope, slot))
        .flatMap((slot) => termsOf(scope, slot).map((term) => ({ tree, slot, term })))
        .filter(({ term }) => term.id === id && principal(scope, term) === kind);
    });
  const apart = new Map(
    scopesIn(project, focus.tree.file)
      .filter((scope) => scope.definition === focus.scope.definition && scope.defines({ kind, id }))
      .map((scope) => [scope, mentionsIn(scope)]),
  );
  const found = new Map<string, Mention>();
  const start = keyOf({ ...focus, term: sought });
  const scopes: Scope[] = [];
  for (let before = -1; before < scopes.length; ) {
    before = scopes.length;
    for (const [scope, mentions] of apart) {
      if (!mentions.map(keyOf).some((key) => key === start || found.has(key))) continue;
      for (const mention of mentions) found.set(keyOf(mention), mention);
      scopes.push(scope);
      apart.delete(scope);
    }
  }
  return { mentions: once([...found.values()]), scopes };
}

export function referencesAt(project: Project, position: Position): { span: Span; defines: boolean }[] {
  const focus = focusOn(project.files, position);
  if (!focus?.term) return [];
  return usageOf(project, focus, focus.term).mentions.map(({ tree, slot, term }) => ({
    span: spanIn(tree, term),
    defines: thingDefinedBy(slot) !== undefined || term.given === slot.word,
  }));
}

interface Link {
  from: Span;
  to: Span;
}

/** From a use, the first definition. From a definition, what it patches or is named after. */
function definitionOf(files: Files, { tree, scope, slot }: Focus, term: Term): Span | undefined {
  const { kind, id, given } = term;
  if (given) return spanIn(tree, given);
  if (kind === 'pack' || kind === 'scenario') {
    const path = resolvePath(tree.file, id, kind);
    return treeAt(files, path) && startOf(path);
  }
  const [first] = scope.sitesOf(term);
  const [site] = first?.slot.word === slot.word ? scope.sitesOf({ kind: principal(scope, term), id }) : [first];
  return site && spanIn(site.tree, site.slot.word);
}

export function definitionAt(files: Files, position: Position): Link | undefined {
  const focus = focusOn(files, position);
  if (!focus) return undefined;
  const { tree, scope, slot, term } = focus;
  if (term && term.kind !== 'setting' && term.kind !== 'number-setting') {
    const to = definitionOf(files, focus, term);
    return to && { from: spanIn(tree, term), to };
  }
  if (!term && slot.spot.name !== 'Rules') return undefined;
  const [site] = scope.trees.flatMap((each) =>
    slotsOf(each, scope.definition)
      .filter(({ word, spot, value }) => value && spot.name === 'Rules' && word.text === slot.word.text)
      .map(({ word }) => spanIn(each, word)),
  );
  return site && { from: spanIn(tree, slot.word), to: site };
}
