// A designer's own picture on a card. It plays no part in the game, so it is read apart from the table's files.
import { baseName, type Files, isPicture, resolvePath, type Source } from '../content/files';
import { error, type Problem } from '../content/problem';
import { LIMITS } from '../core/limits';
import { quoted } from '../core/words';
import type { Art } from '../effects/program';

export function pathOfArt({ written, span }: Art): string {
  return resolvePath(span.file, written, 'pack');
}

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
