import { checkFile } from '../../engine/content/check';
import { FILE_KINDS, suffixes } from '../../engine/content/files';
import { tidied } from '../../engine/content/problem';
import { LIMITS } from '../../engine/core/limits';
import { counted } from '../../engine/core/words';
import { filesIn, readFromDisk } from '../../node/disk';
import { print, printJson, printProblems, problemJson } from '../output';

export function check(paths: string[], { strict, json }: { strict?: boolean; json?: boolean }): number {
  const files = filesIn(paths, FILE_KINDS);
  const problems = tidied(files.flatMap((file) => checkFile(readFromDisk, file, readFromDisk)));
  if (json) printJson({ problems: problems.map(problemJson) });
  else printProblems(problems);
  if (files.length === 0) {
    print(`No files found. Their names end in ${suffixes(FILE_KINDS)}.`, process.stderr);
    return 1;
  }
  if (!json) {
    print(
      `${problems.length > 0 ? counted(problems.length, 'problem') : 'No problems'} in ${counted(files.length, 'file')}.`,
    );
  }
  if (problems.length >= LIMITS.problems) {
    print(`At most ${LIMITS.problems} are shown for a file. Fix these to see the rest.`, process.stderr);
  }
  return problems.some(({ severity }) => severity === 'error' || (strict && severity === 'warning')) ? 1 : 0;
}
