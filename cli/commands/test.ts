import { runPlaytests } from '../../engine/content/playtests';
import { filesAgainst, tableHint } from '../../engine/reports/against';
import { fileNamed, filesIn, readFromDisk, shownPath } from '../../node/disk';
import { print, printJson, where } from '../output';

export function test(paths: string[], { against, json }: { against?: string; json?: boolean }): number {
  const other = against && fileNamed(against, ['scenario', 'pack']);
  const files = filesAgainst(readFromDisk, other);
  const results = filesIn(paths, ['playtest']).flatMap((file) => {
    const inFile = runPlaytests(files, file);
    if (!json) {
      print(shownPath(file));
      for (const { ok, name, message, source } of inFile) {
        print(ok ? `  ok    ${name}` : `  FAIL  ${name}\n        ${where(source)}: ${message}`);
      }
    }
    return inFile.map(({ name, covers, ok, message, source }) => ({
      file: shownPath(file),
      name,
      covers,
      ok,
      message: ok ? '' : `${where(source)}: ${message}`,
    }));
  });
  const passed = results.filter(({ ok }) => ok).length;
  const failed = results.length - passed;
  if (json) printJson({ passed, failed, results });
  else print(`${passed} passed, ${failed} failed`);
  const hint = failed > 0 && tableHint(other);
  if (hint) print(hint, process.stderr);
  if (results.length === 0) {
    print('No playtests found. They are in files whose names end in .playtest.yaml.', process.stderr);
  }
  return failed > 0 || passed === 0 ? 1 : 0;
}
