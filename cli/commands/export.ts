import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Source } from '../../engine/content/files';
import { enginePath, fileNamed, readFromDisk, UsageError } from '../../node/disk';
import { EXPORTS, type ExportName, exported, filesOf, refuseOwnFiles, versionOf } from '../../node/exports';
import { type Choices, ExportError } from '../../node/exports/exporter';
import { checkWritable, Refusal } from '../../node/lab/files';
import { writeTogether } from '../../node/writing';
import { print, printJson, printProblems, problemJson, refuse, refuseFile } from '../output';

interface Flags extends Omit<Choices, 'against'> {
  as: ExportName;
  out: string;
  against?: string;
  force?: boolean;
  json?: boolean;
}

const read = async (path: string): Promise<Source> => readFromDisk(path);

export async function exportFile(file: string, { as, out, force, json, ...choices }: Flags): Promise<number> {
  const kind = EXPORTS[as];
  const stray = Object.keys(choices).find((name) => !(kind.choices as string[]).includes(name));
  if (stray) throw new UsageError(`--${stray.replace('S', '-s')} does not go with --as ${as}.`);
  if (choices.offset && (choices.backs ?? 'none') === 'none') {
    throw new UsageError('--offset moves the backs. Add --backs long-edge, or short-edge.');
  }
  if (out === '') throw new UsageError('--out is empty. Name where to write.');
  const { version, problems } = await versionOf(read, fileNamed(file, ['scenario', 'pack']));
  if (!version) return refuseFile(problems, json);
  const other = choices.against && (await versionOf(read, fileNamed(choices.against, ['scenario', 'pack'])));
  if (other && !other.version) return refuseFile(other.problems, json);
  try {
    if (!kind.isFolder) checkWritable(out, force);
    const against = other ? other.version : undefined;
    const made = await exported(as, version, { url: pathToFileURL(out).href, ...choices, against }, async () => {});
    const files = filesOf(made, out);
    refuseOwnFiles(version, [...files.keys()].map(enginePath));
    if (kind.isFolder && !force && [...files.keys()].some(existsSync)) {
      throw new Refusal(`${out} has files of this export. Name another folder, or overwrite them with --force.`);
    }
    for (const path of files.keys()) checkWritable(path, force);
    writeTogether(files);
    if (json) printJson({ files: [...files.keys()], problems: made.problems.map(problemJson) });
    else {
      printProblems(made.problems, process.stderr);
      print(`Wrote ${out}: ${made.said}.`);
    }
    return 0;
  } catch (thrown) {
    if (thrown instanceof ExportError || thrown instanceof Refusal) return refuse(thrown.message, json);
    throw thrown;
  }
}
