// Gives an id another name in every file that means the same thing by it.
import { parse as parseYaml } from 'yaml';
import { checkFile } from '../content/check';
import { EditError } from '../content/edits';
import { BUNDLED, baseName, type Files, kindOf } from '../content/files';
import { parse } from '../content/parse';
import { runPlaytests } from '../content/playtests';
import { distinct } from '../core/data';
import { ID_PATTERN } from '../core/schema';
import type { Span } from '../core/source';
import { quoted } from '../core/words';
import { type Focus, focusOn, type Position, type Project } from './focus';
import { isBuiltIn, sourcesOf, wantedAs } from './kinds';
import { type Usage, usageOf } from './mentions';
import { slotsOf } from './slots';
import type { Term } from './terms';
import { spanIn } from './tree';

export interface Renaming {
  old: string;
  /** Each is to be replaced by the new id. */
  spans: Span[];
  /** The playtests that pass now and would not afterwards. It plays them all twice, so it is asked for apart. */
  upsets(files: Files): string[];
}

/** Words that an effect or a fact gives a meaning of its own. */
const RESERVED = ['you', 'here', 'event', 'it', 'die', 'chosen', 'none', 'yes', 'size', 'each-player', 'each-other'];

function renamable(files: Files, position: Position): { focus: Focus; term: Term } {
  const focus = focusOn(files, position);
  const term = focus?.term;
  const sites = term ? focus.scope.sitesOf(term) : [];
  if (term?.kind === 'name' && !term.given) {
    throw new EditError(`${quoted(term.id)} is one of Orrery's own names. Only a name given by \`as\` can change.`);
  }
  if (!term || (!term.given && sites.length === 0)) {
    throw new EditError('Only an id that your files define can be renamed, such as a card or a counter.');
  }
  const bundled = [...sites, focus].find(({ tree }) => tree.file.startsWith(BUNDLED));
  if (bundled) {
    throw new EditError(
      `${quoted(term.id)} is bundled with Orrery, in ${baseName(bundled.tree.file)}, so it keeps its id.`,
    );
  }
  if (isBuiltIn(focus.scope.definition, term.kind, term.id)) {
    throw new EditError(`${quoted(term.id)} is a ${term.kind} that the rules know, so it keeps its id.`);
  }
  return { focus, term };
}

/** The characters that a rename would start from. Throws an `EditError` that says why there are none. */
export function renameRange(files: Files, position: Position): Span {
  const { focus, term } = renamable(files, position);
  return spanIn(focus.tree, term);
}

function refuseInvalid(id: string): void {
  if (!new RegExp(ID_PATTERN, 'u').test(id)) {
    throw new EditError(
      `${quoted(id)} cannot be an id. Use up to 80 letters, digits and hyphens, as in \`solar-sail\`.`,
    );
  }
  if (parseYaml(id) !== id) throw new EditError(`YAML does not read ${quoted(id)} as a word. Choose another id.`);
  if (RESERVED.includes(id)) throw new EditError(`${quoted(id)} has a meaning of its own. Choose another id.`);
}

function refuseTaken({ mentions, scopes }: Usage, id: string): void {
  const taken = (what: string): EditError => new EditError(`${quoted(id)} is already ${what}. Choose another id.`);
  if (mentions.some(({ slot }) => slot.spot.setting.bound.has(id))) throw taken('a name in an effect that uses this');
  for (const scope of scopes) {
    const { definition } = scope;
    for (const kind of distinct(mentions.map(({ term }) => term.kind))) {
      // A picked name hides whatever else an effect could mean by that word.
      const wanted =
        kind === 'name' ? ['place', 'token', 'player', 'card', 'game-counter'] : wantedAs(definition, kind);
      const [rival] = distinct([kind, ...wanted.flatMap((each) => sourcesOf(definition, each))]).flatMap((each) =>
        scope.sitesOf({ kind: each, id }).map(({ tree }) => `the id of a ${each} in ${baseName(tree.file)}`),
      );
      if (rival) throw taken(rival);
      if (wanted.some((each) => isBuiltIn(definition, each, id))) throw taken('a word of the game');
    }
    // `use` takes the id of an ability or of its piece.
    const isUsed = mentions.some(
      ({ term, slot }) => term.kind === 'ability' || slot.spot.schema['x-names'] === 'ability',
    );
    if (isUsed && scope.names(false).ids.get('ability')?.has(id)) throw taken('the id of an ability');
  }
}

/** A picked name must not take the place of another that is read while it holds. */
function refuseHiding({ tree, scope }: Focus, { given, id: old }: Term, id: string): void {
  const hides = slotsOf(tree, scope.definition).some(
    ({ word, spot: { setting } }) => setting.bound.get(old)?.at === given && word.text.split('.').includes(id),
  );
  if (hides) throw new EditError(`${quoted(id)} already means something in this effect. Choose another name.`);
}

/** In a file that cannot be read through, a mention could be missed. */
function refuseBroken({ scopes }: Usage, id: string): void {
  for (const { file, text } of distinct(scopes.flatMap(({ trees }) => trees))) {
    const problems = text.includes(id) && !file.startsWith(BUNDLED) ? parse(file, text).problems : [];
    const problem = problems.find(({ code }) => code !== 'schema');
    if (problem) throw new EditError(`Mend line ${problem.span.line} of ${baseName(file)} first. ${problem.message}`);
  }
}

export function withRenamed(files: Files, spans: Span[], id: string): Files {
  return (path) => {
    const text = files(path);
    if (typeof text !== 'string') return text;
    const own = spans.filter(({ file }) => file === path);
    return [...own, undefined].map((span, at) => text.slice(own[at - 1]?.end ?? 0, span?.start)).join(id);
  };
}

/** The gate has the last word on what an id may be, such as a counter with the name of a fact. */
function refuseNewErrors(before: Files, after: Files, paths: string[]): void {
  const errors = (files: Files, path: string): Map<string, string> =>
    new Map(
      checkFile(files, path)
        .filter(({ severity }) => severity === 'error')
        .map(({ span, message }) => [`${span.line} ${span.file}`, message]),
    );
  for (const path of paths) {
    const found = errors(after, path);
    const known = found.size > 0 ? errors(before, path) : found;
    const [, message] = [...found].find(([where]) => !known.has(where)) ?? [];
    if (message) throw new EditError(`That would break ${baseName(path)}: ${message}`);
  }
}

/** Throws an `EditError` with the reason if it cannot be done safely. */
export function renameAt(project: Project, position: Position, id: string): Renaming {
  const { files } = project;
  const { focus, term } = renamable(files, position);
  if (id === term.id) return { old: id, spans: [], upsets: () => [] };
  refuseInvalid(id);
  const usage = usageOf(project, focus, term);
  const bundled = usage.mentions.find(({ tree }) => tree.file.startsWith(BUNDLED));
  if (bundled) {
    throw new EditError(
      `${quoted(term.id)} is also named by the bundled ${baseName(bundled.tree.file)}, so it keeps its id.`,
    );
  }
  refuseBroken(usage, term.id);
  refuseTaken(usage, id);
  if (term.given) refuseHiding(focus, term, id);
  const spans = usage.mentions.map((mention) => spanIn(mention.tree, mention.term));
  const heads = distinct(usage.scopes.map(({ stack }) => stack.head.file));
  const content = heads.filter((path) => kindOf(path) === 'pack' || kindOf(path) === 'scenario');
  refuseNewErrors(files, withRenamed(files, spans, id), content.length > 0 ? content : heads);
  const upsets = (texts: Files): string[] =>
    heads
      .filter((path) => kindOf(path) === 'playtest')
      .flatMap((path) => {
        const after = runPlaytests(withRenamed(texts, spans, id), path);
        const before = after.every(({ ok }) => ok) ? [] : runPlaytests(texts, path);
        return before.filter(({ ok }, index) => ok && !after[index]?.ok).map(({ name }) => name);
      });
  return { old: term.id, spans, upsets };
}
