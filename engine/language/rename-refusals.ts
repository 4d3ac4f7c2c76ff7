// The reasons why an id cannot take some other name. Each throws an `EditError` that gives it.
import { parse as parseYaml } from 'yaml';
import { checkFile } from '../content/check';
import { EditError } from '../content/editing/edits';
import { BUNDLED, baseName, type Files } from '../content/files';
import { parse } from '../content/yaml/parse';
import { distinct } from '../core/data';
import { ID_PATTERN } from '../core/schema';
import { quoted } from '../core/words';
import type { Focus } from './focus';
import { isBuiltIn, sourcesOf, wantedAs } from './kinds';
import type { Usage } from './mentions';
import { slotsOf } from './slots';
import type { Term } from './terms';

/** Words that an effect or a fact gives a meaning of its own. */
const RESERVED = ['you', 'here', 'event', 'it', 'die', 'chosen', 'none', 'yes', 'size', 'each-player', 'each-other'];

export function refuseInvalid(id: string): void {
  if (!new RegExp(ID_PATTERN, 'u').test(id)) {
    throw new EditError(
      `${quoted(id)} cannot be an id. Use up to 80 letters, digits and hyphens, as in \`solar-sail\`.`,
    );
  }
  if (parseYaml(id) !== id) throw new EditError(`YAML does not read ${quoted(id)} as a word. Choose another id.`);
  if (RESERVED.includes(id)) throw new EditError(`${quoted(id)} has a meaning of its own. Choose another id.`);
}

export function refuseTaken({ mentions, scopes }: Usage, id: string): void {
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
export function refuseHiding({ tree, scope }: Focus, { given, id: old }: Term, id: string): void {
  const hides = slotsOf(tree, scope.definition).some(
    ({ word, spot: { setting } }) => setting.bound.get(old)?.at === given && word.text.split('.').includes(id),
  );
  if (hides) throw new EditError(`${quoted(id)} already means something in this effect. Choose another name.`);
}

/** In a file that cannot be read through, a mention could be missed. */
export function refuseBroken({ scopes }: Usage, id: string): void {
  for (const { file, text } of distinct(scopes.flatMap(({ trees }) => trees))) {
    const problems = text.includes(id) && !file.startsWith(BUNDLED) ? parse(file, text).problems : [];
    const problem = problems.find(({ code }) => code !== 'schema');
    if (problem) throw new EditError(`Mend line ${problem.span.line} of ${baseName(file)} first. ${problem.message}`);
  }
}

/** The gate has the last word on what an id may be, such as a counter with the name of a fact. */
export function refuseNewErrors(before: Files, after: Files, paths: string[]): void {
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
