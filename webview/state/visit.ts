// A game that the table shows for a while in place of the file's own, which is kept meanwhile.

import type { Files, Source } from '../../engine/content/files';
import { firstError, type Problem } from '../../engine/content/problem';
import { type Opened, openTarget } from '../../engine/content/targets';
import { hashOf } from '../../engine/core/random';
import type { ScriptStep } from '../../engine/core/script';

export interface Visit {
  title: string;
  /** A playtest file and one of its playtests, which sets the table. */
  path: string;
  index: number;
  /** The texts that the open file does not load. For those that it does, the visit follows each edit. */
  sources: Record<string, Source>;
  /** In place of the playtest's own. */
  steps?: ScriptStep[];
  /** Of a game from the lab: a digest of each text that it was played on. */
  playedOn?: Record<string, number>;
  /** It is a tester's game, and not one of the lab's. */
  isReport?: boolean;
}

const PREFIX = 'visit:';

export function isVisit(key: string): boolean {
  return key.startsWith(PREFIX);
}

export function digestsOf(sources: Record<string, Source>): Record<string, number> {
  return Object.fromEntries(Object.entries(sources).map(([path, text]) => [path, hashOf(0, JSON.stringify(text))]));
}

export function changedSincePlayed({ playedOn }: Visit, sources: Record<string, Source>): string[] {
  if (!playedOn) return [];
  const now = digestsOf(sources);
  return Object.keys(playedOn).filter((path) => Object.hasOwn(now, path) && now[path] !== playedOn[path]);
}

function filesOn({ sources }: Visit, files: Files): Files {
  return (path) => sources[path] ?? files(path);
}

export function openVisit(files: Files, visit: Visit): Opened & { steps: ScriptStep[] } {
  const { playtest, ...opened } = openTarget(filesOn(visit, files), visit);
  return { ...opened, key: PREFIX + visit.title, steps: visit.steps ?? playtest?.steps ?? [] };
}

export function faultOf({ scenario, problems }: Opened): Problem | undefined {
  return scenario ? undefined : firstError(problems);
}
