// Which of the things that files define can stand where some kind of id is wanted: a tile for a `place`.

import type { Content, GameDefinition } from '../content/definition';
import { kindsOf } from '../content/file-schemas';
import { namesIn } from '../content/names';
import type { Names } from '../core/facts';
import { oncePer } from '../core/once';
import { kindUnder } from '../core/words';

/** Not an id, so no file can hold it. */
const PROBE = '?';

interface Survey {
  /** The ids that the game has with no content at all. */
  builtIn: Names;
  sources: Map<string, string[]>;
}

/** Asks the game: with one entry of each kind added to an empty pack, where does its id turn up? */
const survey = oncePer((definition: GameDefinition): Survey => {
  const namesWith = (content: object): Names => namesIn(definition, { rules: {}, ...content } as Content, [], true);
  const sources = new Map(Object.entries(definition.subsets ?? {}).map(([wanted, kind]) => [wanted, [kind]]));
  for (const key of Object.keys(kindsOf(definition))) {
    for (const [wanted, ids] of namesWith({ [key]: { [PROBE]: {} } }).ids) {
      if (ids.has(PROBE)) sources.set(wanted, [...(sources.get(wanted) ?? []), kindUnder(key)]);
    }
  }
  return { builtIn: namesWith({}), sources };
});

export function sourcesOf(definition: GameDefinition, wanted: string): string[] {
  return wanted.endsWith('-counter') ? ['counter'] : (survey(definition).sources.get(wanted) ?? [wanted]);
}

/** The kinds of id under which a thing of this kind can be named. */
export function wantedAs(definition: GameDefinition, kind: string): string[] {
  return [...survey(definition).builtIn.ids.keys()].filter((wanted) => sourcesOf(definition, wanted).includes(kind));
}

export function isBuiltIn(definition: GameDefinition, kind: string, id: string): boolean {
  return survey(definition).builtIn.ids.get(kind)?.has(id) ?? false;
}

/** The kinds that have a table in a pack, such as `card`. */
export function pieceKinds(definition: GameDefinition): string[] {
  return Object.keys(kindsOf(definition)).map((key) => kindUnder(key));
}
