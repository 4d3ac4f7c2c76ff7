// A share of a run as a file, and the shares put together again. A shard holds the texts that it played,
// so a merge needs nothing else and can tell when two were played on different content.

import { Check } from '@sinclair/typebox/value';
import { BUNDLED, type Files } from '../content/files';
import { NEWEST, tooNew } from '../content/format';
import { type Json, range, sum, sure } from '../core/data';
import { hashOf } from '../core/random';
import { joined } from '../core/words';
import { merge, noTotals, type Totals } from './counting/tally';
import { many } from './figures';
import type { Gathered } from './findings/findings';
import { gamesIn, type Plan, planOf, seriesOf } from './plan';
import { LabError, type LabRequest, type Texts } from './request';
import { atHome, renameFaults, renaming } from './shard-paths';
import { ShardSchema } from './shard-schema';

export interface Shard {
  format: number;
  /** The version that played it. Bots differ between versions, so the shards of a run must share one. */
  orrery: string;
  seconds: number;
  request: LabRequest & Required<Pick<LabRequest, 'shard'>>;
  totals: Totals;
  checksum: number;
}

/** A shard, and what to call its file. */
export type NamedShard = Shard & { name: string };

/** A changed count is as well formed as the true one. Shards of format 1 hold this sum, whatever their order of keys. */
function checksumOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return hashOf(0, String(value));
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return entries.reduce((total, [key, inner]) => (total + hashOf(checksumOf(inner), key)) >>> 0, 0);
}

export function shardText({ request, seed, bot, version, length }: Plan, played: Gathered, orrery: string): string {
  const settled = { ...request, seed, bot, length: version.campaign && length };
  const { seconds, totals } = played;
  return `${JSON.stringify({ format: NEWEST.format, orrery, seconds, request: settled, totals, checksum: checksumOf(totals) })}\n`;
}

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readShard(name: string, text: string): NamedShard {
  const value = parsed(text);
  if (tooNew(value)) throw new LabError(`${name} was written by a later Orrery. Update Orrery to merge it.`);
  if (Check(ShardSchema, value)) return { ...(value as unknown as Shard), name };
  throw new LabError(
    /"(orrery|totals)"\s*:/.test(text)
      ? `${name} is damaged or cut short. Play that shard again.`
      : `${name} is not a shard. \`orrery simulate --shard I/N --out FILE\` writes one.`,
  );
}

/** Paths differ between machines, and so may line endings and, after a tool such as `jq`, the order of keys. */
function contentOf(texts: Texts | undefined): string[] {
  return Object.values(texts?.sources ?? {})
    .map((text) => String(text).replaceAll('\r\n', '\n'))
    .sort();
}

/** All that shards must agree on, by what to call it. */
function termsOf({ request, orrery }: Shard): Record<string, unknown> {
  return {
    'the version of Orrery': orrery,
    'the number of shards': request.shard.count,
    '--games': request.games,
    '--seed': request.seed,
    '--bot': request.bot,
    '--length': request.length,
    '--vary': request.vary && [request.vary.path, request.vary.values],
    '--target': request.target,
    '--against': contentOf(request.against),
    'the text of their files': contentOf(request),
  };
}

function checkAgreement(first: NamedShard, shard: NamedShard): void {
  const theirs = termsOf(shard);
  for (const [term, value] of Object.entries(termsOf(first))) {
    if (JSON.stringify(value) === JSON.stringify(theirs[term])) continue;
    const values = typeof value === 'object' || typeof theirs[term] === 'object' ? '' : ` (${value}, ${theirs[term]})`;
    throw new LabError(
      `${first.name} and ${shard.name} are not of one run: they differ in ${term}${values}. Play every shard with the same files, flags and Orrery.`,
    );
  }
}

function checkComplete(shards: NamedShard[], count: number): void {
  const byIndex = new Map<number, NamedShard>();
  for (const shard of shards) {
    const { index } = shard.request.shard;
    const twin = byIndex.get(index);
    if (twin) throw new LabError(`${twin.name} and ${shard.name} are both shard ${index}/${count}. Leave one out.`);
    byIndex.set(index, shard);
  }
  const missing = range(Math.min(count, shards.length + 5)).filter((at) => !byIndex.has(at + 1));
  if (missing.length === 0) return;
  const [named, more] = [missing.slice(0, 5).map((at) => `${at + 1}/${count}`), count - shards.length - 5];
  const list = joined([...named, ...(more > 0 ? [`${more} more`] : [])]);
  throw new LabError(
    `${missing.length === 1 ? `Shard ${list} is` : `Shards ${list} are`} missing. A merge needs them all.`,
  );
}

/** An earlier Orrery's base pack may lack a setting that this one needs. Its edition makes today's play alike. */
function withTodays<T extends Texts>(texts: T, bundled: Files): T {
  const sources = Object.entries(texts.sources).map(([path, text]) => [
    path,
    path.startsWith(BUNDLED) ? bundled(path) : text,
  ]);
  return { ...texts, sources: Object.fromEntries(sources) };
}

/** The whole run's request, and its games. `folder` may hold a checkout of its files. */
export function mergeShards(
  shards: NamedShard[],
  files: Files,
  folder: string = '',
): { request: LabRequest; played: Gathered } {
  const first = sure(shards[0], 'a shard');
  for (const shard of shards) checkAgreement(first, shard);
  checkComplete(shards, first.request.shard.count);
  const against = first.request.against && withTodays(first.request.against, files);
  const request = atHome({ ...withTodays(first.request, files), against, shard: undefined }, files, folder);
  const plan = planOf(request);
  const totals = noTotals();
  for (const shard of shards) {
    const { from, to } = seriesOf(shard.request, plan.length);
    const [due, held] = [gamesIn(plan, from, to), shard.totals.versions.main?.games ?? 0];
    if (held !== due) throw new LabError(`${shard.name} holds ${many(held, 'game')}, not ${due}. Play it again.`);
    if (checksumOf(shard.totals) !== shard.checksum) {
      throw new LabError(`${shard.name} is damaged: its counts are not those that were played. Play it again.`);
    }
    renameFaults(shard.totals, renaming(shard.request.path, request.path));
    merge(totals, shard.totals);
  }
  return { request, played: { totals, seconds: sum(shards.map(({ seconds }) => seconds)) } };
}
