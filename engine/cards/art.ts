// A designer's own picture on a card. It plays no part in the game, so it is read apart from the table's files.
import { baseName, type Files, isPicture, resolvePath, type Source } from '../content/files';
import { error, type Problem } from '../content/problem';
import { parse } from '../content/yaml/parse';
import type { Json } from '../core/data';
import { LIMITS } from '../core/limits';
import { oncePer } from '../core/once';
import { quoted } from '../core/words';
import type { Art } from '../effects/program';

export function pathOfArt({ written, span }: Art): string {
  return resolvePath(span.file, written, 'pack');
}

/** The path of every picture that these texts name, whichever of their playtests or games is on the table. */
export const artNamedIn = oncePer((sources: Record<string, Source>): Set<string> => {
  const below = (file: string, value: Json | undefined): string[] =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
      key === 'art' && typeof inner === 'string' ? resolvePath(file, inner, 'pack') : below(file, inner),
    );
  const inFile = ([file, text]: [string, Source]): string[] =>
    typeof text === 'string' ? below(file, parse(file, text).value) : [];
  return new Set(Object.entries(sources).flatMap(inFile));
});

/** Why a file cannot be drawn, if it cannot. */
export function faultOfArt(source: Source): string | undefined {
  if (typeof source === 'string') return isPicture(source) ? undefined : 'is not a PNG or a JPEG. Save it as one';
  return {
    missing: 'is missing. A path starts from the folder of the file that names it',
    'too-large': `is larger than ${LIMITS.fileBytes / 2 ** 20} MB. Make it smaller: 750 pixels across is enough for print`,
    'not-a-file': 'is not a file. Name a PNG or a JPEG',
    denied: 'may not be read. Check its permissions',
  }[source.unreadable];
}

export function artWarning(art: Art, fault: string): Problem {
  const isAddress = /^https?:/i.test(art.written.trim());
  const why = isAddress ? 'is on the web, and Orrery fetches nothing. Save it beside this file, and name that' : fault;
  return error('art', `The picture ${quoted(baseName(pathOfArt(art)))} ${why}.`, art.span);
}

export function artProblems(all: Art[], files: Files): Problem[] {
  return all.flatMap((art) => {
    const fault = faultOfArt(files(pathOfArt(art)));
    return fault ? [artWarning(art, fault)] : [];
  });
}
