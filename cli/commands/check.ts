import { checkFile } from '../../engine/content/check';
import { FILE_KINDS } from '../../engine/content/files';
import { tidied } from '../../engine/content/problem';
import { counted } from '../../engine/core/words';
import { filesIn, readFromDisk } from '../disk';
import { print, printJson, printProblems, problemJson } from '../output';

export function check(paths: string[], { strict, json }: { strict?: boolean; json?: boolean }): number {
  const files = filesIn(paths, FILE_KINDS);
  const problems = tidied(files.flatMap((file) => checkFile(readFromDisk, file)));
  if (json) printJson({ problems: problems.map(problemJson) });
  else printProblems(problems);
  if (files.length === 0) {
    print(
      `No files found. Their names end in ${FILE_KINDS.map((kind) => `.${kind}.yaml`).join(', ')}.`,
      process.stderr,
    );
    return 1;
  }
  if (!json)
    print(
      `${problems.length > 0 ? counted(problems.length, 'problem') : 'No problems'} in ${counted(files.length, 'file')}.`,
    );
  return problems.some(({ severity }) => severity === 'error' || (strict && severity === 'warning')) ? 1 : 0;
}
