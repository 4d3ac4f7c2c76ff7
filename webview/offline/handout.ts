// What an exported page holds.
import { basePackOf, type Source } from '../../engine/content/files';
import { firstError, type Problem } from '../../engine/content/problem';
import { openTarget } from '../../engine/content/targets';
import type { Mapping } from '../../engine/core/data';
import { filesOf } from '../../engine/lab/request';
import type { Stamp } from '../../engine/reports/handout';
import { playtestText } from '../../engine/reports/write';

export const HANDOUT_ID = 'handout';
export const TABLE_PATH = '/table.playtest.yaml';
export const TABLE_KEY = 'Game';

export interface Handout {
  stamp: Stamp;
  /** The designer's own deal, which is the first. */
  seed: number;
  /** The scenario with its packs in place; and the same with no pictures, as a report holds it. */
  shown: Mapping;
  reported: Mapping;
  /** The text of the game's base pack. */
  base: string;
  /** By path, as `data:` addresses. */
  art: Record<string, string>;
}

/** The table is set from a file like a report, so that a report cannot play another game than the page did. */
export function tableFiles({ shown, base }: Handout, seed: number): Record<string, Source> {
  const playtests = [{ name: TABLE_KEY, with: { seed }, steps: [] }];
  return { [TABLE_PATH]: playtestText({ playtests }, shown), [basePackOf(String(shown.game))]: base };
}

/** Why the table cannot be set with this deal, if it cannot. */
export function faultOfDeal(handout: Handout, seed: number): Problem | undefined {
  const files = filesOf({ path: TABLE_PATH, sources: tableFiles(handout, seed) });
  return firstError(openTarget(files, { path: TABLE_PATH }).problems);
}
