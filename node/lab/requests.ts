// The Lab view's controls as a request: the texts as they are now, and those to compare them with.

import { setImmediate as breathe } from 'node:timers/promises';
import { BUNDLED, type Source, withFiles } from '../../engine/content/files';
import { openTarget, playedFile } from '../../engine/content/targets';
import { baseGameOf } from '../../engine/lab/base-game';
import { filesOf, LabError, type LabRequest, type Texts, USUAL_GAMES } from '../../engine/lab/request';
import { contentKeyOf } from '../../engine/lab/sameness';
import { readVary } from '../../engine/lab/vary';
import { loadVersion, touchFiles } from '../../engine/lab/version';
import { type Ask, BASELINES, type Baseline, sweepIn, targetOf } from '../../webview/lab/messages';
import type { Commit } from '../committed';

type Read = (path: string) => Promise<Source>;

/** Where a host's texts come from. */
export interface Shelf {
  /** With unsaved changes, in an editor. */
  read: Read;
  /** The playtest files that might load this file. */
  playtests(path: string): Promise<string[]>;
  /** The commit for a file that is not bundled, or why it cannot be read. */
  lastCommit(path: string): Promise<Commit | string>;
}

/** A file's own texts, without its playtests, and what tells their content from another version's. */
export interface Draft {
  texts: Texts;
  key: string;
}

function draftOf(texts: Texts): Draft {
  return { texts, key: contentKeyOf(loadVersion(filesOf(texts), texts.path)) };
}

async function textsOf(read: Read, path: string): Promise<Texts> {
  const { result, sources } = await withFiles(read, (files) => openTarget(files, { path }));
  const played = playedFile(path, result);
  return played === path ? { path, sources } : textsOf(read, played);
}

function draftOrFault(texts: Texts): Draft | string {
  try {
    return draftOf(texts);
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
    return thrown.problems[0]?.message ?? thrown.message;
  }
}

/** The committed version, or why there is none. */
async function committed(shelf: Shelf, path: string): Promise<Draft | string> {
  const commit = path.startsWith(BUNDLED) ? 'A bundled file has no commits.' : await shelf.lastCommit(path);
  if (typeof commit === 'string') return commit;
  const read: Read = async (each) => (each.startsWith(BUNDLED) ? undefined : await commit(each)) ?? shelf.read(each);
  const draft = draftOrFault(await textsOf(read, path));
  return typeof draft === 'string' ? `The committed version has errors: ${draft}` : draft;
}

/** The base game at the same table, or why there is none. */
export async function baseGame(read: Read, texts: Texts): Promise<LabRequest['against'] | string> {
  const version = loadVersion(filesOf(texts), texts.path);
  const { path, text } = baseGameOf(version, texts.path);
  const base = draftOrFault(await textsOf(async (each) => (each === path ? text : read(each)), path));
  if (typeof base !== 'string') return { ...base.texts, name: BASELINES.base };
  return `It cannot be set up at this table, so run ${version.campaign ? "the campaign's scenario" : 'the pack itself'}. ${base}`;
}

/** Adds the playtest files that load a text which has changed. */
async function withPlaytests(
  shelf: Shelf,
  now: Texts,
  before: Texts,
): Promise<Pick<LabRequest, 'sources' | 'playtests'>> {
  const changed = Object.keys(now.sources).filter((path) => now.sources[path] !== before.sources[path]);
  const [sources, playtests] = [{ ...now.sources }, [] as string[]];
  for (const file of changed.length > 0 ? await shelf.playtests(now.path) : []) {
    // One file at a time, since an editor's other work shares this thread.
    await breathe();
    const read: Read = async (path) => sources[path] ?? shelf.read(path);
    const { sources: loaded } = await withFiles(read, (files) => touchFiles(files, file, [file]), [
      file,
      ...Object.keys(now.sources),
    ]);
    if (!changed.some((path) => Object.hasOwn(loaded, path))) continue;
    Object.assign(sources, loaded);
    playtests.push(file);
  }
  return { sources, playtests };
}

/** The version to compare with, if there is one, or why the one that was asked for cannot be had. */
async function baselineFor(
  shelf: Shelf,
  baseline: Baseline,
  { texts, key }: Draft,
  earlier: Draft[],
): Promise<LabRequest['against'] | string> {
  if (baseline === 'none') return undefined;
  if (baseline === 'base') return baseGame(shelf.read, texts);
  // Running again with more games, to settle a doubt, must not lose the version that was in doubt.
  const previous = baseline === 'previous' && earlier.find((each) => each.key !== key);
  if (previous) return { ...previous.texts, name: BASELINES.previous };
  const commit = await committed(shelf, texts.path);
  // The first run often comes after the edit, and then only the commit can say what the edit did.
  if (baseline === 'previous' && (typeof commit === 'string' || commit.key === key)) return undefined;
  return typeof commit === 'string' ? commit : { ...commit.texts, name: BASELINES.commit };
}

interface Asked {
  request: LabRequest;
  draft: Draft;
  note?: string;
}

/** `earlier` holds the versions that have been run, latest first. Throws a `LabError` if the controls are wrong. */
export async function requestFor(shelf: Shelf, path: string, ask: Ask, earlier: Draft[]): Promise<Asked> {
  const { games = USUAL_GAMES, seed, bot } = ask;
  const vary = ask.vary.trim() === '' ? undefined : readVary(sweepIn(ask));
  const target = vary && targetOf(ask);
  const texts = await textsOf(shelf.read, path);
  const request: LabRequest = { ...texts, games, seed, bot, vary, target };
  const draft = draftOf(texts);
  const against = await baselineFor(shelf, ask.against, draft, earlier);
  if (typeof against === 'string')
    return { request, draft, note: `Not compared with ${BASELINES[ask.against]}. ${against}` };
  if (!against) return { request, draft };
  // A saved playtest is of these files, and says nothing of the base game.
  const playtests = ask.against === 'base' ? {} : await withPlaytests(shelf, texts, against);
  return { request: { ...request, ...playtests, against }, draft };
}
