import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../engine/content/files';
import { sure } from '../../engine/core/data';
import { LabError } from '../../engine/lab/request';
import { mergeShards, type NamedShard, readShard } from '../../engine/lab/shards';
import { enginePath, readFromDisk, UsageError } from '../../node/disk';
import { Refusal } from '../../node/lab/files';
import { version } from '../../package.json';
import { checkOutputs, deliver, type ReportFlags, refusing, runWatched } from '../lab/run';
import { print } from '../output';

/** A shard holds the texts of its files, so it may be larger than any one of them. */
const MOST_MEGABYTES = 100;

function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  if (!statSync(path).isDirectory()) return [path];
  // A CI service unpacks each job's file into a folder of its own.
  const inside = (folder: string, depth: number): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return depth > 0 ? inside(join(folder, entry.name), depth - 1) : [];
      return entry.name.endsWith('.json') ? [join(folder, entry.name)] : [];
    });
  return inside(path, 1).sort();
}

function shardIn(file: string): NamedShard {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Refusal(`${file} is not a regular file.`);
  if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal(`${file} is past the limit of ${MOST_MEGABYTES} MB.`);
  const bytes = readFileSync(file);
  const text = decode(bytes);
  return readShard(file, typeof text === 'string' ? text : bytes.toString());
}

function merged(files: string[]): ReturnType<typeof mergeShards> {
  if (files.length === 0) throw new Refusal('No shards found. In a folder, their names must end in .json.');
  try {
    const shards = files.map(shardIn);
    const whole = mergeShards(shards, readFromDisk, enginePath('.'));
    const { orrery } = sure(shards[0], 'a shard');
    if (orrery !== version) {
      print(
        `Orrery ${orrery} played these games, and this is ${version}. The figures stand, but an example is played again by today's bots, and may go otherwise.`,
        process.stderr,
      );
    }
    return whole;
  } catch (thrown) {
    // It is the files that are wrong, and not the call.
    throw thrown instanceof LabError ? new Refusal(thrown.message) : thrown;
  }
}

export function merge(paths: string[], flags: ReportFlags): Promise<number> {
  return refusing(flags.json, async () => {
    checkOutputs(flags);
    const { request, played } = merged(paths.flatMap(filesAt));
    return deliver(await runWatched(request, { workers: flags.workers, played }), flags);
  });
}
