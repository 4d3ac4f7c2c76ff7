// What a host asks of the lab. It is plain data, so it can go to a worker or into a shard's file.
import type { Files, Source } from '../content/files';
import type { Problem } from '../content/problem';
import { type Json, own } from '../core/data';

/** A scenario, a pack or a campaign, with the text of every file that it loads. `touchFiles` asks for them all. */
export interface Texts {
  path: string;
  sources: Record<string, Source>;
}

export interface LabRequest extends Texts {
  games: number;
  /** The scenario's own unless stated. */
  seed?: number;
  /** The game's usual skill unless stated. */
  bot?: string;
  /** The other version, and what to call it. Its path may be the same, as for the last commit. */
  against?: Texts & { name: string };
  /** Files of playtests to try under both versions. Their texts are in `sources`. */
  playtests?: string[];
  /** A setting and its values, as `readVary` gives them. */
  vary?: { path: string; values: Json[] };
  /** A win rate from 0 to 1, for which to pick the nearest of those values. */
  target?: number;
  /** The games that each simulated campaign adds to those on record. */
  length?: number;
  /** Only this share of the games. `index` counts from 1. */
  shard?: { index: number; count: number };
}

export const USUAL_GAMES = 1000;
export const MOST_GAMES = 100_000_000;
export const MOST_SEED = 2 ** 32 - 1;
export const MOST_VALUES = 50;
export const USUAL_LENGTH = 8;
export const MOST_LENGTH = 100;

/** A run that cannot start. Without `problems` the request is wrong, and with them a file is. */
export class LabError extends Error {
  constructor(
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

export function filesOf({ sources }: Texts): Files {
  return (path) => own(sources, path) ?? { unreadable: 'missing' };
}
